#include "api/lesson_presenter.hpp"

#include "lessons/controls.hpp"
#include "lessons/marking.hpp"
#include "lessons/revision.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline api {
namespace {

std::optional<LessonInfo> lesson_after(const Lesson& lesson) {
  const auto all = builtin_lessons();
  const auto found = std::ranges::find(all, lesson.key, &LessonInfo::key);
  return all.end() - found > 1 ? std::optional(found[1]) : std::nullopt;
}

template <class Row> std::vector<Row> results_of(const Lesson& lesson, const Progress& progress) {
  std::vector<Row> results;
  for (const StepProgress& result : progress.steps) {
    const Step& step = lesson.steps[results.size()];
    results.push_back(
        {StepResult{result, step.title, step.challenge.kind, worth(step),
                    tries_left(step.challenge, result), is_settled(step.challenge, result)}});
  }
  return results;
}

/// Whether the mark, or what was said with it, would be another on the scene as it is now.
bool is_outdated(const StepProgress& result, const Challenge& challenge, Marking marking,
                 const Scene& scene, const LessonVariables& variables) {
  if (result.tries == 0 || result.answer.empty() || result.marked == for_others(scene)) {
    return false;
  }
  if (marking == Marking::later) {
    return challenge.kind == ChallengeKind::goal &&
           !(result.marked && same_scene(*result.marked, scene));
  }
  const auto again = mark(challenge, result.answer, variables);
  return !again ||
         *again != Mark{result.done, std::string(trimmed(result.answer)), result.feedback};
}

} // namespace

bool LessonPresenter::refresh(const Budget& budget) {
  if (player_->lesson() == nullptr) {
    return true;
  }
  const VariableNames names = variables_of(player_->lesson()->steps[player_->shown_step()]);
  variables_.want({workspace_->session().revision(), names},
                  [scene = workspace_->scene(), previous = workspace_->fitted(), names] {
                    return measure_scene(scene, names, previous);
                  });
  variables_.step(budget);
  return !variables_.busy();
}

Status LessonPresenter::answer(std::string_view given) {
  if (!player_->can_answer()) {
    return {};
  }
  const Challenge challenge = translated(*player_->lesson()).steps[player_->shown_step()].challenge;
  const Marking marking = player_->lesson()->marking;
  refresh([] { return true; });
  Status markable;
  if (!variables_.current()) {
    markable = Error{tr("There is not enough memory to check this.")};
  } else if (marking == Marking::at_once) {
    markable = check_markable(challenge, *variables_.value());
  }
  if (!markable) {
    player_->allow_skipping();
    return Error{markable.error().message + " " +
                 (player_->is_changed()
                      ? tr("Reset brings back the scene that the step began with.")
                      : tr("You may skip this step."))};
  }
  KNN_TRY(result, respond(marking, challenge, given, *variables_.value()));
  player_->record(std::move(result.answer), result.right, std::move(result.feedback),
                  choice_of(challenge, given, *variables_.value()));
  return {};
}

std::optional<LessonView> LessonPresenter::view() const {
  if (player_->lesson() == nullptr) {
    return std::nullopt;
  }
  const Lesson lesson = translated(*player_->lesson());
  const Progress& progress = player_->progress();
  const Step& step = lesson.steps[player_->shown_step()];
  const bool of_this_step =
      variables_.value() && variables_.value_key()->second ==
                                variables_of(player_->lesson()->steps[player_->shown_step()]);
  const LessonVariables variables = of_this_step ? *variables_.value() : LessonVariables();
  const bool outdated =
      of_this_step && is_outdated(progress.steps[player_->shown_step()], step.challenge,
                                  lesson.marking, workspace_->scene(), variables);
  return LessonView{{lesson.key, lesson.title, lesson.summary},
                    player_->runs(),
                    progress.step,
                    filled(step.text, variables),
                    filled(step.challenge.text, variables),
                    options_of(step.challenge, workspace_->scene(), variables),
                    results_of<StepResult>(lesson, progress),
                    outdated,
                    player_->can_go_to(progress.step + 1),
                    player_->is_changed(),
                    lesson_after(lesson),
                    player_->can_answer(),
                    {progress.student, lesson.marking, lesson.own_samples, is_homework(lesson),
                     player_->needs_name(), player_->can_rename()}};
}

std::optional<LessonReport> progress_report(const LessonPlayer& player) {
  const Lesson* lesson = player.lesson();
  if (lesson == nullptr) {
    return std::nullopt;
  }
  const auto& steps = player.progress().steps;
  return LessonReport{.key = lesson->key,
                      .title = lesson->title,
                      .step = player.shown_step() + 1,
                      .steps = steps.size(),
                      .complete = std::ranges::all_of(steps, &StepProgress::done),
                      .results = results_of<ReportedStep>(*lesson, player.progress())};
}

Status start_lesson(Desk& desk, std::string_view key) {
  KNN_TRY(lesson, builtin_lesson(key));
  return desk.receive(lesson_document(std::move(lesson)), Sender::address);
}

} // namespace knn::inline api
