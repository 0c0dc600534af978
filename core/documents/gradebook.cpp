#include "documents/gradebook.hpp"

#include "base/await.hpp"
#include "base/digest.hpp"
#include "data/columns.hpp"
#include "documents/unused_columns.hpp"
#include "format/lesson_json.hpp"
#include "format/scene_file.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace knn::inline documents {
namespace {

constexpr std::array<Choice, flag_count> flags = {{
    {"lesson", tr_later("Its lesson differs from yours.")},
    {"sample", tr_later("It was not done on this student's sample.")},
    {"locks", tr_later("Something locked or hidden was changed.")},
    {"points", tr_later("The points were changed.")},
    {"tries", tr_later("It has more tries than you allow.")},
    {"claim", tr_later("It calls a wrong answer right.")},
    {"elsewhere", tr_later("An answer was left on another computer.")},
    {"twice", tr_later("This student has another hand-in.")},
}};

/// Whether rows count as imported depends on where a lesson was opened.
void forget_origin(Document& document) {
  for_each_scene(document, [](Scene& scene) { scene.data.imported = false; });
}

/// The teacher may have left columns out when sharing.
Lesson with_columns_of(const Lesson& teachers, const Lesson& theirs) {
  std::vector<std::string> kept;
  for (const Step& step : theirs.steps) {
    for (const Column& column : step.scene.data.table.columns) {
      kept.push_back(column.name);
    }
  }
  const Lesson shared = *for_sharing(draft_document(teachers), kept).lesson;
  Lesson lesson = teachers;
  for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
    lesson.steps[step].scene = shared.steps[step].scene;
  }
  return lesson;
}

Result<Edition> edition_of(const Lesson& lesson, const Lesson& theirs) {
  Edition edition{with_columns_of(lesson, theirs), theirs, Places(theirs.steps.size())};
  edition.is_changed = lesson_json(students_copy(edition.teachers)) != lesson_json(theirs);
  if (!edition.is_changed) {
    for (std::size_t step = 0; step < theirs.steps.size(); ++step) {
      edition.places[step] = step;
    }
    return edition;
  }
  edition.places = match_steps(theirs, edition.teachers);
  const auto shared = static_cast<std::size_t>(
      std::ranges::count_if(edition.places, [](const auto& place) { return place.has_value(); }));
  // Next week's homework may well repeat a question or two.
  if (shared == 0 || (theirs.title != lesson.title && shared < theirs.steps.size())) {
    return Error{
        tr("It is a hand-in for another lesson, {title}.", in_quotes(translated(theirs).title))};
  }
  return edition;
}

Job<Result<Entry>> entry_for(std::shared_ptr<const Edition> edition, Progress progress,
                             std::string file) {
  Student student = progress.student;
  KNN_AWAIT(graded, grade(std::move(edition), std::move(progress)), 0, 1);
  co_return Entry{std::move(graded), std::move(student), std::move(file)};
}

/// A hand-in of version 1 has no name, but a platform puts one into the name of its file.
std::string sort_key(const Entry& entry) {
  return student_key({entry.student.name.empty() ? entry.file : entry.student.name}) + '\0' +
         entry.file;
}

std::string flag_words(const Flags& raised) {
  std::string words;
  for (std::size_t flag = 0; flag < flag_count; ++flag) {
    if (raised[flag]) {
      words.append(words.empty() ? "" : " ").append(flags.at(flag).key);
    }
  }
  return words;
}

} // namespace

double total_of(const Grade& grade) {
  // In thousandths, or 0.1 and 0.2 would come to 0.30000000000000004.
  double total = 0;
  for (const StepGrade& step : grade.steps) {
    total += 1000 * step.mark.value_or(0);
  }
  return std::round(total) / 1000;
}

std::span<const Choice> flag_table() { return flags; }

Result<Document> read_lesson_file(std::string_view bytes) {
  if (auto draft = read_draft_file(bytes)) {
    return draft;
  }
  KNN_TRY(document, read_scene_file(bytes));
  if (!document.lesson) {
    return Error{tr("This file holds a scene, not a lesson.")};
  }
  if (document.progress) {
    return Error{tr("This file holds a hand-in, not a lesson.")};
  }
  return std::move(document);
}

Status check_hand_in_count(std::size_t count) {
  if (count > max_hand_ins) {
    return Error{tr("At most {most} hand-ins can be marked at once.", max_hand_ins)};
  }
  return {};
}

Result<Gradebook> Gradebook::open(const Document& teachers) {
  if (!teachers.is_draft && teachers.lesson->marking == Marking::later) {
    return Error{tr("This is the students' copy, which holds no answers. Use your own copy.")};
  }
  if (!teachers.lesson->key.empty()) {
    return Gradebook(*teachers.lesson);
  }
  // Students got it through a file or a link, and their samples follow from what that kept.
  Document own = teachers;
  forget_origin(own);
  KNN_TRY(draft, read_draft(lesson_json(*own.lesson)));
  KNN_TRY(lesson, finished_lesson(std::move(draft)));
  return Gradebook(std::move(lesson));
}

Result<Job<Result<Entry>>> Gradebook::read(std::string file, std::string_view bytes) {
  KNN_CHECK(check_hand_in_count(entries_.size() + 1));
  if (!is_scene_file(bytes)) {
    return Error{tr("It is not a hand-in.")};
  }
  KNN_TRY(document, read_scene_file(bytes));
  if (!document.progress) {
    return Error{tr("It holds no answers.")};
  }
  forget_origin(document);
  if (!edition_ || edition_->theirs != *document.lesson) {
    KNN_TRY(edition, edition_of(lesson_, *document.lesson));
    edition_ = std::make_shared<const Edition>(std::move(edition));
  }
  Progress& progress = *document.progress;
  restore_marked(progress, *document.lesson, document.scene);
  progress.steps[progress.shown_step()].scene = std::move(document.scene);
  return entry_for(edition_, std::move(progress), std::move(file));
}

void Gradebook::add(Entry entry) {
  entry.number = entries_.size();
  const std::string key = student_key(entry.student);
  for (Entry& other : entries_) {
    if (!key.empty() && student_key(other.student) == key) {
      other.flags.raise(Flag::twice);
      entry.flags.raise(Flag::twice);
    }
  }
  const auto place = std::ranges::upper_bound(entries_, sort_key(entry), {}, sort_key);
  entries_.insert(place, std::move(entry));
}

Status Gradebook::set_mark(std::size_t row, std::size_t step, std::optional<double> mark) {
  assert(lesson_.steps[step].challenge.kind == ChallengeKind::open);
  const double most = worth(lesson_.steps[step]);
  if (mark && !(*mark >= 0 && *mark <= most)) {
    return Error{tr("The mark must be a number from 0 to {most}.", local_text(most))};
  }
  StepGrade& graded = entries_[row].steps[step];
  graded.mark = mark;
  graded.right = mark == most;
  return {};
}

std::string Gradebook::answer_key(std::size_t row, std::size_t step) const {
  const Entry& entry = entries_[row];
  return Digest()
      .add(lesson_.title)
      .add(lesson_.steps[step].challenge.text)
      .add(entry.student.is_known() ? student_key(entry.student) : entry.file)
      .add(entry.steps[step].answer.value)
      .text();
}

StepSummary Gradebook::summary(std::size_t step) const {
  StepSummary summary;
  std::map<std::string, WrongAnswer> wrong;
  const bool is_number = lesson_.steps[step].challenge.kind == ChallengeKind::number;
  // By student and mistake, so that one who hands in twice is counted once.
  std::set<std::pair<std::string, std::string>> counted;
  for (const Entry& entry : entries_) {
    const StepGrade& graded = entry.steps[step];
    summary.right += graded.right ? 1 : 0;
    summary.unmarked += graded.mark ? 0 : 1;
    const std::string student =
        entry.student.is_known() ? student_key(entry.student) : std::to_string(entry.number);
    for (const auto& [value, shown] : graded.wrong) {
      // "0.50" and "0,5" are one mistake.
      const auto number = is_number ? parse_typed_number(value) : std::nullopt;
      const std::string mistake = number ? exact_text(*number) : value;
      if (counted.emplace(student, mistake).second) {
        ++wrong.try_emplace(mistake, WrongAnswer{shown}).first->second.count;
      }
    }
  }
  while (summary.wrong.size() < 3 && !wrong.empty()) {
    const auto commonest =
        std::ranges::max_element(wrong, {}, [](const auto& each) { return each.second.count; });
    summary.wrong.push_back(commonest->second);
    wrong.erase(commonest);
  }
  return summary;
}

Table Gradebook::table() const {
  Table table;
  const auto texts = [&](std::string name, const std::function<std::string(const Entry&)>& cell) {
    TextColumnBuilder column;
    for (const Entry& entry : entries_) {
      column.add(cell(entry));
    }
    table.columns.push_back(std::move(column).finish(std::move(name)));
  };
  const auto numbers = [&](std::string name, const std::function<double(const Entry&)>& cell) {
    std::vector<double> cells;
    std::ranges::transform(entries_, std::back_inserter(cells), cell);
    table.columns.push_back(number_column(std::move(name), cells));
  };
  std::vector<std::size_t> asked;
  Grade full;
  for (std::size_t step = 0; step < lesson_.steps.size(); ++step) {
    if (lesson_.steps[step].challenge.kind != ChallengeKind::none) {
      asked.push_back(step);
      full.steps.push_back({worth(lesson_.steps[step])});
    }
  }
  const auto name_of = [](std::size_t step) { return "step " + std::to_string(step + 1); };

  texts("name", [](const Entry& entry) { return entry.student.name; });
  texts("id", [](const Entry& entry) { return entry.student.id; });
  texts("file", [](const Entry& entry) { return entry.file; });
  for (const std::size_t step : asked) {
    numbers(name_of(step),
            [&](const Entry& entry) { return entry.steps[step].mark.value_or(missing_cell); });
  }
  numbers("total", total_of);
  numbers("out of", [&](const Entry& /*entry*/) { return total_of(full); });
  numbers("to mark", [](const Entry& entry) {
    return static_cast<double>(
        std::ranges::count_if(entry.steps, [](const StepGrade& step) { return !step.mark; }));
  });
  texts("flags", [](const Entry& entry) { return flag_words(entry.flags); });
  for (const std::size_t step : asked) {
    texts(name_of(step) + " answer",
          [&](const Entry& entry) { return entry.steps[step].answer.value; });
    numbers(name_of(step) + " tries",
            [&](const Entry& entry) { return static_cast<double>(entry.steps[step].tries); });
  }
  return table;
}

} // namespace knn::inline documents
