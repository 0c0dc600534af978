#include "app/lessons/tutor.hpp"

#include "app/lessons/builtin_lessons.hpp"
#include "app/lessons/challenge_form.hpp"
#include "app/lessons/controls.hpp"
#include "app/lessons/marking.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace knn {
namespace {

Json lesson_after(const Lesson& lesson) {
  const auto& all = builtin_lessons();
  const auto found = std::ranges::find(all, lesson.key, &LessonInfo::key);
  return all.end() - found > 1 ? Json{{"key", found[1].key}, {"title", found[1].title}} : Json();
}

Json results_json(const Lesson& lesson, const Progress& progress) {
  Json results = Json::array();
  for (const StepProgress& result : progress.steps) {
    const Step& step = lesson.steps[results.size()];
    results.push_back({{"title", step.title},
                       {"kind", kind_key(step.challenge.kind)},
                       {"done", result.done},
                       {"tries", result.tries},
                       {"answer", result.answer},
                       {"feedback", result.feedback}});
  }
  return results;
}

/// Whether the mark, or what was said with it, would be another on the scene as it is now.
bool is_outdated(const StepProgress& result, const Challenge& challenge, const Scene& scene,
                 const Figures& figures) {
  if (result.tries == 0 || result.answer.empty() || result.marked == for_others(scene)) {
    return false;
  }
  const auto again = mark(challenge, result.answer, figures);
  return !again ||
         *again != Mark{result.done, std::string(trimmed(result.answer)), result.feedback};
}

} // namespace

bool Tutor::refresh(const Budget& budget) {
  if (player_->lesson() == nullptr) {
    return true;
  }
  const FigureNames names = figures_of(player_->lesson()->steps[player_->shown_step()]);
  figures_.want({workspace_->session().revision(), names},
                [scene = workspace_->scene(), previous = workspace_->fitted(), names] {
                  return measure_scene(scene, names, previous);
                });
  figures_.step(budget);
  return !figures_.busy();
}

Status Tutor::answer(std::string_view given) {
  if (player_->lesson() == nullptr) {
    return {};
  }
  const Challenge& challenge = player_->lesson()->steps[player_->shown_step()].challenge;
  if (player_->progress().steps[player_->shown_step()].done) {
    return {};
  }
  refresh([] { return true; });
  const Status markable = figures_.current()
                              ? check_markable(challenge, *figures_.value())
                              : Status(Error{"There is not enough memory to check this."});
  if (!markable) {
    player_->allow_skipping();
    return Error{markable.error().message +
                 (player_->is_changed() ? " Reset brings back the scene that the step began with."
                                        : " You may skip this step.")};
  }
  KNN_TRY(result, mark(challenge, given, *figures_.value()));
  player_->record(std::move(result.answer), result.right, std::move(result.feedback));
  return {};
}

Json Tutor::view() const {
  const Lesson* lesson = player_->lesson();
  if (lesson == nullptr) {
    return nullptr;
  }
  const Progress& progress = player_->progress();
  const Step& step = lesson->steps[player_->shown_step()];
  const bool of_this_step = figures_.value() && figures_.value_key()->second == figures_of(step);
  const Figures figures = of_this_step ? *figures_.value() : Figures();
  const bool changed = player_->is_changed();
  return {{"run", player_->runs()},
          {"key", lesson->key},
          {"title", lesson->title},
          {"summary", lesson->summary},
          {"step", progress.step},
          {"text", filled(step.text, figures)},
          {"question", filled(step.challenge.text, figures)},
          {"options", options_of(step.challenge, workspace_->scene(), figures)},
          {"results", results_json(*lesson, progress)},
          {"outdated", of_this_step && is_outdated(progress.steps[player_->shown_step()],
                                                   step.challenge, workspace_->scene(), figures)},
          {"canGoOn", player_->can_go_to(progress.step + 1)},
          {"canReset", changed},
          {"next", lesson_after(*lesson)}};
}

} // namespace knn
