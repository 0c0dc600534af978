// Work that can be paused, so that the page never stalls. The core has no clock: whoever steps a
// job says when to stop.
#pragma once

#include <algorithm>
#include <cassert>
#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

namespace knn::inline base {

/// Returns true while there is time left.
using Budget = std::function<bool()>;

/// A coroutine that says `co_yield share_done;` (0 to 1) about every millisecond of work and ends
/// with `co_return value;`. It does nothing until stepped, and destroying it cancels it.
///
/// A job outlives the call that made it, so it takes its arguments by value or `shared_ptr`, and is
/// never a lambda with captures. One job runs another with KNN_AWAIT, from base/await.hpp.
template <class T> class [[nodiscard]] Job {
public:
  struct promise_type { // NOLINT(readability-identifier-naming): the language's name
    std::optional<T> value;
    std::exception_ptr failure;
    double progress = 0;

    Job get_return_object() { return Job(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(double share) noexcept {
      progress = std::clamp(share, 0.0, 1.0);
      return {};
    }
    void return_value(T result) { value.emplace(std::move(result)); }
    void unhandled_exception() { failure = std::current_exception(); }
  };

  Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Job& operator=(Job&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() {
    if (handle_) {
      handle_.destroy();
    }
  }

  bool done() const { return handle_.done(); }
  double progress() const { return done() ? 1 : handle_.promise().progress; }

  /// Runs to the next pause. True once the job is done.
  bool advance() {
    if (!done()) {
      handle_.resume();
    }
    if (handle_.promise().failure) {
      std::rethrow_exception(handle_.promise().failure);
    }
    return done();
  }

  /// Runs until the budget is spent, and always a little. True once the job is done.
  bool step(const Budget& budget) {
    while (!advance()) {
      if (!budget()) {
        return false;
      }
    }
    return true;
  }

  /// Runs whatever is left and hands over the value. Call it once.
  T finish() {
    while (!advance()) {
    }
    return std::move(handle_.promise().value).value();
  }

private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Job(Handle handle) : handle_(handle) {}
  Handle handle_;
};

} // namespace knn::inline base
