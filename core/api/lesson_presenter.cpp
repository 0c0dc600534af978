#include "api/lesson_presenter.hpp"

#include "lessons/controls.hpp"
#include "lessons/marking.hpp"
#include "lessons/revision.hpp"
#include "text/language.hpp"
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
bool is_outdated(const StepProgress& result, const Challenge& challenge, const Scene& scene,
                 const LessonVariables& variables) {
  if (result.tries == 0 || result.answer.empty() || result.marked == for_others(scene)) {
    return false;
  }
  const InEnglish english;
  const auto again = mark(challenge, result.answer, variables);
  return !again ||
         *again != Mark{result.done, std::string(trimmed(result.answer)), result.feedback};
}

bool has_changed(const StepResult& result, const Scene& scene) {
  return result.kind == ChallengeKind::goal && result.tries > 0 && !result.answer.empty() &&
         !(result.marked && same_scene(*result.marked, scene));
}

/// The text, and apart from it a goal's last paragraph if that is a line with figures.
std::pair<std::string_view, std::string_view> split_readout(const Step& step) {
  constexpr std::size_t most_bytes = 160;
  const std::string_view text = step.text;
  const std::size_t end = text.rfind("\n\n");
  if (step.challenge.kind != ChallengeKind::goal || end == std::string_view::npos ||
      text.size() - end > most_bytes || variables_in(text.substr(end)).empty()) {
    return {text, {}};
  }
  return {text.substr(0, end), text.substr(end + 2)};
}

/// A try is stored in English. This words it for the reader, from the variables it was marked on.
void reword(StepProgress& result, const Challenge& challenge, Marking marking,
            const LessonVariables& variables) {
  const auto again =
      respond(marking, challenge, answer_now(challenge, result.answer, result.choice, variables),
              variables);
  if (again && again->right == result.done) {
    result.feedback = again->feedback;
    result.answer = again->answer;
  }
}

void reword_goals(std::vector<StepResult>& results, const Lesson& lesson) {
  for (std::size_t step = 0; step < results.size(); ++step) {
    const Challenge& challenge = lesson.steps[step].challenge;
    if (challenge.kind == ChallengeKind::goal) {
      results[step].answer = shown_goal_answer(lesson.marking, challenge, results[step].answer);
      for (Try& each : results[step].earlier) {
        each.answer = shown_goal_answer(lesson.marking, challenge, each.answer);
      }
    }
  }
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
  if (const auto key = try_to_reword()) {
    as_marked_.want(*key, [key] { return measure_scene(key->first, key->second); });
    as_marked_.step(budget);
    return !variables_.busy() && !as_marked_.busy();
  }
  return !variables_.busy();
}

std::optional<LessonPresenter::MarkedKey> LessonPresenter::try_to_reword() const {
  const std::size_t step = player_->shown_step();
  const StepProgress& result = player_->progress().steps[step];
  if (!is_translating() || !result.marked || result.answer.empty()) {
    return std::nullopt;
  }
  return MarkedKey{*result.marked, variables_of(player_->lesson()->steps[step])};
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
  const LessonVariables& variables = *variables_.value();
  KNN_CHECK(respond(marking, challenge, given, variables)); // refuses in the reader's language
  const auto choice = choice_of(challenge, given, variables);

  const InEnglish english;
  const Challenge& original = player_->lesson()->steps[player_->shown_step()].challenge;
  KNN_TRY(result, respond(marking, original,
                          answer_now(original, std::string(given), choice, variables), variables));
  player_->record(std::move(result.answer), result.right, std::move(result.feedback), choice);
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
  auto results = results_of<StepResult>(lesson, progress);
  const std::size_t shown = player_->shown_step();
  bool outdated = false;
  if (lesson.marking == Marking::later) {
    for (StepResult& result : results) {
      result.changed = result.scene && has_changed(result, *result.scene);
    }
    outdated = results[shown].changed = has_changed(results[shown], workspace_->scene());
  } else if (of_this_step) {
    outdated = is_outdated(results[shown], player_->lesson()->steps[shown].challenge,
                           workspace_->scene(), variables);
  }
  const auto [text, readout] = split_readout(step);
  reword_goals(results, lesson);
  if (const auto key = try_to_reword();
      key && as_marked_.value() && as_marked_.value_key() == key) {
    reword(results[shown], step.challenge, lesson.marking, *as_marked_.value());
  }
  return LessonView{{lesson.key, lesson.title, lesson.summary},
                    player_->runs(),
                    progress.step,
                    filled(text, variables),
                    filled(readout, variables),
                    filled(step.challenge.text, variables),
                    options_of(step.challenge, workspace_->scene(), variables),
                    std::move(results),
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
