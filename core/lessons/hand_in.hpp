// What a teacher is handed: each mark beside the scene that earned it.
#pragma once

#include "lessons/progress.hpp"

namespace knn::inline lessons {

struct HandIn {
  /// No step has a `marked`, so its JSON holds only what format version 1 knows.
  Progress progress;
  /// Of the step on screen.
  Scene scene;
};

/// A step that was marked shows the scene it was marked on; any other, the scene as it was left.
HandIn hand_in(Progress progress, const Scene& on_screen);

} // namespace knn::inline lessons
