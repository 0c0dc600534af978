#pragma once

#include <memory>

namespace knn::inline ui {

/// The one `State` that the panel and the stage both use, so that a result which both show is
/// computed once. It is freed with the last view that holds it.
template <class State> std::shared_ptr<State> shared_state() {
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it starts empty, and there is one thread
  static std::weak_ptr<State> held;
  std::shared_ptr<State> state = held.lock();
  if (!state) {
    held = state = std::make_shared<State>();
  }
  return state;
}

} // namespace knn::inline ui
