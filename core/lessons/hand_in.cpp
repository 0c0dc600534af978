#include "lessons/controls.hpp"
#include "lessons/progress.hpp"

#include <utility>

namespace knn::inline lessons {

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

} // namespace knn::inline lessons
