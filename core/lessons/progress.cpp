#include "lessons/progress.hpp"

#include "lessons/controls.hpp"

#include <utility>

namespace knn::inline lessons {

std::optional<std::size_t> tries_left(const Challenge& challenge, const StepProgress& result) {
  const std::size_t most = challenge.most_tries;
  return most == 0 ? std::nullopt : std::optional(most - std::min(most, result.tries));
}

HandIn hand_in(Progress progress, const Scene& on_screen) {
  std::optional<Scene>& shown = progress.steps[progress.shown_step()].scene;
  shown = on_screen;
  for (StepProgress& step : progress.steps) {
    if (step.marked) {
      step.scene = std::exchange(step.marked, std::nullopt);
    }
  }
  Scene scene = seen_as(*std::exchange(shown, std::nullopt), on_screen);
  return {std::move(progress), std::move(scene)};
}

void restore_marked(Progress& progress, const Lesson& lesson, const Scene& on_screen) {
  for (std::size_t step = 0; step < progress.steps.size(); ++step) {
    StepProgress& result = progress.steps[step];
    if (result.tries > 0 && !result.marked && !result.elsewhere &&
        lesson.steps[step].challenge.kind != ChallengeKind::open) {
      result.marked = step == progress.shown_step() ? for_others(on_screen) : result.scene;
    }
  }
}

} // namespace knn::inline lessons
