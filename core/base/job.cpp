#include "base/job.hpp"

#include <algorithm>

namespace knn::inline base {

std::suspend_always JobState::yield_value(double share) noexcept {
  progress = std::clamp(share, 0.0, 1.0);
  return {};
}

void JobState::unhandled_exception() noexcept { failure = std::current_exception(); }

AnyJob::~AnyJob() {
  if (handle_) {
    handle_.destroy();
  }
}

double AnyJob::progress() const noexcept { return done() ? 1 : state_->progress; }

bool AnyJob::advance() {
  if (!done()) {
    handle_.resume();
  }
  if (state_->failure) {
    std::rethrow_exception(state_->failure);
  }
  return done();
}

bool AnyJob::step(const Budget& budget) {
  while (!advance()) {
    if (!budget()) {
      return false;
    }
  }
  return true;
}

JobState& AnyJob::run_to_end() {
  while (!advance()) {
  }
  return *state_;
}

} // namespace knn::inline base
