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

/// The part of a job's promise that does not depend on its value.
struct JobState {
  std::exception_ptr failure;
  double progress = 0;

  std::suspend_always initial_suspend() noexcept { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  std::suspend_always yield_value(double share) noexcept;
  void unhandled_exception() noexcept;
};

/// Steps a job of any value. It is compiled once, since hundreds of jobs wait for one another.
class AnyJob {
public:
  AnyJob(AnyJob&& other) noexcept
      : handle_(std::exchange(other.handle_, {})), state_(other.state_) {}
  AnyJob& operator=(AnyJob&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(state_, other.state_);
    return *this;
  }
  AnyJob(const AnyJob&) = delete;
  AnyJob& operator=(const AnyJob&) = delete;
  ~AnyJob();

  bool done() const noexcept { return handle_.done(); }
  double progress() const noexcept;

  /// Runs to the next pause. True once the job is done.
  bool advance();
  /// Runs until the budget is spent, and always a little. True once the job is done.
  bool step(const Budget& budget);

protected:
  AnyJob(std::coroutine_handle<> handle, JobState& state) : handle_(handle), state_(&state) {}
  JobState& run_to_end();

private:
  std::coroutine_handle<> handle_;
  JobState* state_;
};

/// A coroutine that says `co_yield share_done;` (0 to 1) about every millisecond of work and ends
/// with `co_return value;`. It does nothing until stepped, and destroying it cancels it.
///
/// A job outlives the call that made it, so it takes its arguments by value or `shared_ptr`, and is
/// never a lambda with captures. One job runs another with KNN_AWAIT, from base/await.hpp.
template <class T> class [[nodiscard]] Job : public AnyJob {
public:
  struct promise_type : JobState { // NOLINT(readability-identifier-naming): the language's name
    std::optional<T> value;

    Job get_return_object() { return Job(*this); }
    void return_value(T result) { value.emplace(std::move(result)); }
  };

  /// Runs whatever is left and hands over the value. Call it once.
  T finish() {
    std::optional<T>& value = static_cast<promise_type&>(run_to_end()).value;
    assert(value);
    return *std::move(value);
  }

private:
  explicit Job(promise_type& promise)
      : AnyJob(std::coroutine_handle<promise_type>::from_promise(promise), promise) {}
};

} // namespace knn::inline base
