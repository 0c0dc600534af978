// Between a gradebook and the shell: its dialog, and the `mark` command.
#pragma once

#include "api/lesson_presenter.hpp"
#include "api/sharing.hpp"
#include "api/stepped_job.hpp"
#include "documents/gradebook.hpp"

namespace knn::inline api {

/// A step that asks something.
struct BookColumn : StepSummary {
  /// From 0.
  std::size_t step;
  std::string question;
  double marks;
  bool is_written;
};

struct BookCell {
  std::optional<double> mark;
  bool right;
  std::size_t tries;
  std::string answer;
};

struct BookRow : Student {
  std::string file;
  std::size_t number;
  /// One for each of the lesson's steps.
  std::vector<BookCell> cells;
  double total;
  std::vector<std::string> flags;
};

/// A gradebook, and the hand-in that is being marked.
struct Book {
  Gradebook marks;
  SteppedJob<Entry> marking{};

  /// The error says why the file cannot be marked.
  Status begin(std::string file, const ByteString& bytes);
  /// Gives the progress. At 1, the hand-in has been added.
  Result<double> step(const Budget& budget);

  std::vector<BookColumn> columns() const;
  BookRow row(std::size_t position) const;
  /// `typed` is a number, or blank to take the mark back.
  Status set_mark(std::size_t row, std::size_t step, const std::string& typed);
  ByteString csv() const;
};

Result<Book> open_book(const Snapshot& teachers);

/// Shows a hand-in at the step that matches one of the teacher's, or else at its summary.
Status show_hand_in(const Book& book, Desk& desk, const ByteString& bytes,
                    std::optional<std::size_t> step);

KNN_HANDLE(Book)
KNN_MEMBERS(WrongAnswer, shown, count)
KNN_MEMBERS(BookColumn, step, question, marks, is_written, right, unmarked, wrong)
KNN_MEMBERS(BookCell, mark, right, tries, answer)
KNN_MEMBERS(BookRow, name, id, file, number, cells, total, flags)

} // namespace knn::inline api
