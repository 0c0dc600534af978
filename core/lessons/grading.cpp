#include "lessons/grading.hpp"

#include "base/await.hpp"
#include "data/columns.hpp"
#include "lessons/marking.hpp"
#include "scene/edits/split.hpp"
#include "scene/locks.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline lessons {
namespace {

/// A file does not keep the order of a text column's levels, so those are compared as texts.
bool same_cells(const Column& one, const Column& other) {
  if (one == other) {
    return true;
  }
  bool same = one.name == other.name && one.kind == ColumnKind::text && one.kind == other.kind &&
              one.cells.size() == other.cells.size();
  for (std::size_t row = 0; same && row < one.cells.size(); ++row) {
    same = cell_text(one, one.cells[row]) == cell_text(other, other.cells[row]);
  }
  return same;
}

/// Gives `theirs` the very table of `start` if it holds the same cells.
void adopt_table(Dataset& theirs, const Dataset& start) {
  if (!std::ranges::equal(theirs.table.columns, start.table.columns, same_cells)) {
    return;
  }
  for (std::size_t column = 0; column < start.slice.size(); ++column) {
    const Column& ours = start.table.columns[column];
    if (ours.kind == ColumnKind::text) {
      const auto level = std::ranges::find(
          *ours.levels, cell_text(theirs.table.columns[column], theirs.slice[column]));
      theirs.slice[column] = level == ours.levels->end()
                                 ? start.slice[column]
                                 : static_cast<double>(level - ours.levels->begin());
    }
  }
  theirs.table = start.table;
}

/// No control moves a row between the training and the test rows: only the settings do.
bool has_forged_split(const Scene& theirs, const Scene& start) {
  if (theirs.data.table != start.data.table || theirs.data.features != start.data.features ||
      theirs.data.target != start.data.target || theirs.data.split == start.data.split) {
    return false;
  }
  Scene fresh = theirs;
  return !split_rows(fresh) || fresh.data.split != theirs.data.split;
}

/// `start`, with each setting of `theirs` and its probe, as far as a student could have set them.
Scene with_allowed_changes(const Scene& start, const Scene& theirs) {
  Session session(start);
  for (const Setting& row : all_settings()) {
    if (const Value value = row.get(theirs.settings); value != row.get(session.scene().settings)) {
      static_cast<void>(session.dispatch(SetSetting{std::string(row.key), value}));
    }
  }
  static_cast<void>(session.dispatch(SetProbe{theirs.probe}));
  return session.scene();
}

/// The scene to mark in place of `theirs`. `step` is as it was set for the student.
Scene lawful(Scene theirs, const Step& step, bool own_sample, Flags& flags) {
  const Scene& start = step.scene;
  flags.raise(Flag::locks, !std::ranges::includes(theirs.lock, start.lock) ||
                               std::ranges::any_of(start.hide, [&](const std::string& part) {
                                 return !theirs.hide.contains(part) &&
                                        !step.challenge.reveal.contains(part);
                               }));
  theirs.lock = start.lock;
  adopt_table(theirs.data, start.data);
  const bool is_forged = has_forged_split(theirs, start);
  // Of all commands, this one is allowed the most.
  if (!is_forged && check_locks(start, theirs, ClearPoints{})) {
    return theirs;
  }
  if (own_sample && theirs.settings.model.seed != start.settings.model.seed) {
    flags.raise(Flag::sample);
  } else if (is_forged ||
             (start.locks(page_part.points) && theirs.data.table != start.data.table)) {
    flags.raise(Flag::points);
  } else {
    flags.raise(Flag::locks);
  }
  return with_allowed_changes(start, theirs);
}

VariableNames variables_to_grade(const Challenge& challenge) {
  VariableNames names = variables_to_mark(challenge);
  for (const Option& option : challenge.options) {
    names.merge(variables_in(option.text));
  }
  return names;
}

/// The tries that count, with their choices numbered as the teacher's are.
std::vector<Try> counted_tries(const StepProgress& result, const Challenge& theirs,
                               const Challenge& challenge, Marking marking) {
  std::vector<Try> tries = result.earlier;
  const std::size_t limit = challenge.most_tries;
  if (limit > 0 && std::max(result.tries, tries.size() + 1) > limit) {
    tries.resize(std::min(tries.size(), limit));
  } else {
    tries.push_back({result.answer, result.choice, result.marked});
  }
  if (marking == Marking::later && !tries.empty()) {
    tries.erase(tries.begin(), tries.end() - 1);
  }
  for (Try& each : tries) {
    if (each.choice) {
      each.answer = theirs.options[*each.choice].text;
      each.choice = match_choice(theirs, *each.choice, challenge);
    }
  }
  return tries;
}

/// "testScore=0.92 k=11"
std::string goal_value(const Challenge& challenge, const LessonVariables& variables) {
  std::string text;
  VariableNames told;
  for (const Condition& condition : challenge.conditions) {
    const auto& variable = variables.at(condition.variable);
    if (variable && told.insert(condition.variable).second) {
      const auto number = number_of(*variable);
      text += (text.empty() ? "" : " ") + condition.variable + "=" +
              (number ? exact_text(*number) : label_text(variable->value));
    }
  }
  return text;
}

void note_try(StepGrade& graded, const Challenge& challenge, const Try& made,
              const LessonVariables& variables, bool is_builtin) {
  // An answer that was stored without its choice is matched as it was stored: in English.
  const auto choice = [&] {
    const InEnglish english;
    return made.choice ? made.choice : choice_of(challenge, made.answer, variables);
  }();
  const std::string given = answer_now(challenge, made.answer, choice, variables);
  const auto result = mark(challenge, given, variables);
  Answer answer{given, given};
  if (challenge.kind == ChallengeKind::goal) {
    answer = {goal_value(challenge, variables), result ? result->answer : result.error().message};
  } else if (choice) {
    // With its figures unfilled, so that it is one answer whatever the sample.
    answer.value = challenge.options[*choice].text;
    answer.shown = is_builtin ? tr_builtin(answer.value) : answer.value;
  }
  graded.right = result && result->right;
  if (!graded.right && std::ranges::count(graded.wrong, answer.value, &Answer::value) == 0) {
    graded.wrong.push_back(answer);
  }
  graded.answer = std::move(answer);
}

/// Without a key, nothing told the student that the question needs the probe they unpinned, or that
/// the number they read off has changed with a setting since.
bool is_judged_at_start(const Challenge& challenge, Marking marking, const Try& made,
                        const LessonVariables& variables) {
  if (challenge.kind == ChallengeKind::number && marking == Marking::later) {
    const auto result = mark(challenge, made.answer, variables);
    return !result || !result->right;
  }
  return challenge.kind != ChallengeKind::goal && !check_markable(challenge, variables);
}

/// The scenes of `tries` are lawful.
Job<StepGrade> grade_step(Step step, std::vector<Try> tries, Marking marking, bool is_builtin) {
  const Challenge& challenge = step.challenge;
  const VariableNames names = variables_to_grade(challenge);
  StepGrade graded;
  for (std::size_t place = 0; place < tries.size() && !graded.right; ++place) {
    const Try& made = tries[place];
    if (!made.marked && !names.empty() && place + 1 < tries.size()) {
      continue;
    }
    KNN_AWAIT(variables, measure_scene(made.marked.value_or(step.scene), names), 0, 1);
    if (made.marked != step.scene && is_judged_at_start(challenge, marking, made, variables)) {
      KNN_AWAIT(at_start, measure_scene(step.scene, names), 0, 1);
      variables = std::move(at_start);
    }
    note_try(graded, challenge, made, variables, is_builtin);
  }
  graded.mark = graded.right ? worth(step) : 0;
  co_return graded;
}

} // namespace

Job<Grade> grade(std::shared_ptr<const Edition> edition, Progress progress) {
  const Lesson& lesson = edition->teachers;
  Grade graded{std::vector<StepGrade>(lesson.steps.size())};
  Flags& flags = graded.flags;
  flags.raise(Flag::lesson, edition->is_changed);
  flags.raise(Flag::sample, lesson.own_samples && !progress.student.is_known());
  for (std::size_t old = 0; old < progress.steps.size(); ++old) {
    const double share = static_cast<double>(old) / static_cast<double>(progress.steps.size());
    co_yield share;
    const StepProgress& result = progress.steps[old];
    const auto place = edition->places[old];
    if (!place || !(result.scene || result.tries > 0 || !result.answer.empty())) {
      continue;
    }
    Step step = lesson.steps[*place];
    step.scene = start_scene(lesson, *place, progress.student);
    const Challenge& challenge = step.challenge;
    StepGrade& here = graded.steps[*place];
    flags.raise(Flag::elsewhere, result.elsewhere);
    if (result.scene) {
      lawful(*result.scene, step, lesson.own_samples, flags);
    }
    const std::string answer(trimmed(result.answer));
    if (challenge.kind == ChallengeKind::open && !answer.empty()) {
      here = {.mark = worth(step) > 0 ? std::nullopt : std::optional(0.0),
              .tries = 1,
              .answer = {answer, answer}};
    }
    if (challenge.kind == ChallengeKind::open || challenge.kind == ChallengeKind::none ||
        (result.tries == 0 && answer.empty())) {
      continue;
    }
    auto tries =
        counted_tries(result, edition->theirs.steps[old].challenge, challenge, lesson.marking);
    for (Try& each : tries) {
      if (each.marked) {
        each.marked = lawful(*std::move(each.marked), step, lesson.own_samples, flags);
      }
    }
    KNN_AWAIT(marked, grade_step(step, std::move(tries), lesson.marking, !lesson.key.empty()),
              share, share);
    here = std::move(marked);
    here.tries = std::max(result.tries, result.earlier.size() + 1);
    flags.raise(Flag::tries, challenge.most_tries > 0 && here.tries > challenge.most_tries);
    flags.raise(Flag::claim, result.done && !here.right && !result.elsewhere &&
                                 edition->theirs.marking == Marking::at_once);
  }
  co_return graded;
}

} // namespace knn::inline lessons
