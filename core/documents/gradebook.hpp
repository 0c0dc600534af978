// The marks of a class for one lesson.
#pragma once

#include "format/document.hpp"
#include "lessons/grading.hpp"

namespace knn::inline documents {

inline constexpr std::size_t max_hand_ins = 2'000;

/// One hand-in.
struct Entry : Grade {
  Student student;
  std::string file;
  /// How many were added before it.
  std::size_t number = 0;
};

struct WrongAnswer {
  std::string shown;
  /// Of hand-ins.
  std::size_t count = 0;
};

struct StepSummary {
  /// Hand-ins with all of the step's marks, and with a written answer that has none yet.
  std::size_t right = 0;
  std::size_t unmarked = 0;
  /// The three commonest, the commonest first.
  std::vector<WrongAnswer> wrong{};
};

/// The sum of the marks so far.
double total_of(const Grade& grade);

/// In the order of `Flag`: its word in the CSV, and its sentence.
std::span<const Choice> flag_table();

/// A draft, a lesson file or a students' copy, with whatever answer key it has.
Result<Document> read_lesson_file(std::string_view bytes);

/// That so many hand-ins are within `max_hand_ins`.
Status check_hand_in_count(std::size_t count);

class Gradebook {
public:
  /// The error is for a lesson that is unfinished, or that lacks its answer key.
  static Result<Gradebook> open(const Document& teachers);

  const Lesson& lesson() const { return lesson_; }
  /// By name, then by file. Two of one student are both here, each with `Flag::twice`.
  const std::vector<Entry>& entries() const { return entries_; }

  /// Reads a hand-in, and gives the job of marking it, whose value is for `add`. The error is for a
  /// damaged or foreign file.
  Result<Job<Result<Entry>>> read(std::string file, std::string_view bytes);
  void add(Entry entry);

  /// The teacher's mark for a written answer, or nothing to take it back. `row` is in `entries`.
  Status set_mark(std::size_t row, std::size_t step, std::optional<double> mark);
  /// A name for that very answer of that student, under which its mark can be stored.
  std::string answer_key(std::size_t row, std::size_t step) const;

  StepSummary summary(std::size_t step) const;
  /// For the CSV. It is the same in every language.
  Table table() const;

private:
  explicit Gradebook(Lesson lesson) : lesson_(std::move(lesson)) {}

  Lesson lesson_;
  /// Of the last hand-in, since the next nearly always has the same.
  std::shared_ptr<const Edition> edition_;
  std::vector<Entry> entries_;
};

} // namespace knn::inline documents
