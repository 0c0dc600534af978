// Undo and redo steps. Scenes share their unchanged cells, so a step costs what it changed.
#pragma once

#include "scene/scene.hpp"

#include <deque>

namespace knn::inline scene {

class History {
public:
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  /// Adds a step, unless only the view, the probe or display settings differ.
  void record(Scene before, const Scene& after);

  /// The scene one step back or forwards, seen as `current` is seen wherever that makes sense.
  Scene peek(bool backwards, const Scene& current) const;
  /// Takes that step, leaving `current` to return to.
  void step(bool backwards, Scene current);

private:
  struct Step {
    Scene scene;
    std::size_t bytes = 0;
    /// Whether this step brought other data, axes or example, and with them another view or probe.
    bool reframes = false;
  };

  std::deque<Step> past_;
  std::deque<Step> future_;
  std::size_t bytes_ = 0;
};

} // namespace knn::inline scene
