#include "api/gradebook_view.hpp"

#include "analysis/exports/csv.hpp"
#include "format/scene_file.hpp"
#include "text/local_numbers.hpp"
#include "text/words.hpp"

namespace knn::inline api {

Status Book::begin(std::string file, const ByteString& bytes) {
  marking = {};
  KNN_TRY(job, marks.read(std::move(file), bytes));
  marking.job = std::move(job);
  return {};
}

Result<double> Book::step(const Budget& budget) {
  KNN_TRY(share, marking.step(budget));
  if (auto entry = std::exchange(marking.value, std::nullopt)) {
    marks.add(*std::move(entry));
  }
  return share;
}

std::vector<BookColumn> Book::columns() const {
  std::vector<BookColumn> columns;
  const Lesson lesson = translated(marks.lesson());
  for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
    const Challenge& challenge = lesson.steps[place].challenge;
    if (challenge.kind != ChallengeKind::none) {
      columns.push_back({marks.summary(place), place, filled(challenge.text, {}), challenge.marks,
                         challenge.kind == ChallengeKind::open});
    }
  }
  return columns;
}

BookRow Book::row(std::size_t position) const {
  const Entry& entry = marks.entries()[position];
  BookRow made{entry.student, entry.file, entry.number, {}, total_of(entry), {}};
  for (const StepGrade& graded : entry.steps) {
    made.cells.push_back({graded.mark, graded.right, graded.tries, graded.answer.shown});
  }
  for (std::size_t flag = 0; flag < flag_count; ++flag) {
    if (entry.flags[flag]) {
      made.flags.push_back(tr(flag_table()[flag].label));
    }
  }
  return made;
}

Status Book::set_mark(std::size_t row, std::size_t step, const std::string& typed) {
  return marks.set_mark(row, step,
                        trimmed(typed).empty()
                            ? std::nullopt
                            : std::optional(parse_local_number(typed).value_or(-1)));
}

ByteString Book::csv() const { return {csv_of(marks.table()).finish()}; }

Result<Book> open_book(const Snapshot& teachers) {
  KNN_TRY(marks, Gradebook::open(teachers.document));
  return Book{std::move(marks)};
}

Status show_hand_in(const Book& book, Desk& desk, const ByteString& bytes,
                    std::optional<std::size_t> step) {
  KNN_TRY(document, read_scene_file(bytes));
  Progress& progress = *document.progress;
  const Places places = match_steps(*document.lesson, book.marks.lesson());
  progress.steps[progress.shown_step()].scene = document.scene;
  progress.step = step ? static_cast<std::size_t>(std::ranges::find(places, step) - places.begin())
                       : places.size();
  progress.furthest = places.size();
  const std::size_t shown = progress.shown_step();
  document.scene = std::exchange(progress.steps[shown].scene, std::nullopt)
                       .value_or(start_scene(*document.lesson, shown, progress.student));
  return desk.receive(std::move(document), Sender::address);
}

} // namespace knn::inline api
