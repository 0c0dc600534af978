// The one way in which a view gets a result that takes time, so that none shows a result of an
// earlier scene as if it were of this one.
#pragma once

#include "analysis/workspace.hpp"
#include "text/language.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace knn::inline analysis {

/// What becomes of a result once it is `Freshness::late`.
enum class WhenLate : std::uint8_t {
  clear, ///< the view gets null
  mark,  ///< the view still gets it, and its part of the page is faded: for what would leave a hole
};

/// A result that follows `Workspace::fitted`. `Key` is whatever it depends on, with `==`.
template <class Key, class T> class Live {
public:
  explicit Live(WhenLate when_late = WhenLate::clear) : when_late_(when_late) {}

  /// Call in each frame that shows the result. While a new one is computed this gives the one
  /// before, so that a drag does not flicker, unless that is of another data set, target or
  /// language, or was not on show in the last frame. Otherwise it gives null.
  ///
  /// `make` returns the `Job<T>`, and captures by value. It may take the result before, or null, to
  /// reuse parts of it. `doing` is as for `Scheduler::need`. With a `budget`, the work starts at
  /// once, so that it can show in this frame.
  template <class Make>
  std::shared_ptr<const T> show(Workspace& workspace, std::string_view doing, const Key& key,
                                Make make, const Budget& budget = nullptr) {
    const Subject subject = subject_of(workspace.fitted().scene);
    if constexpr (std::is_invocable_v<Make>) {
      derived_.want({subject, key}, std::move(make));
    } else {
      derived_.want({subject, key},
                    [this, make = std::move(make)] { return make(derived_.value_); });
    }
    if (budget) {
      derived_.step(budget);
    }
    workspace.scheduler().need(derived_, doing);
    return may_show(workspace, subject) ? derived_.value_ : nullptr;
  }

  /// Whether the last `show` gave the result for its own key.
  bool current() const { return derived_.current(); }

private:
  using Subject = std::tuple<Task, std::string, std::size_t, std::uint32_t>;

  static Subject subject_of(const Scene& scene) {
    return {scene.settings.task, scene.data.name, scene.data.target, language_changes()};
  }

  bool may_show(Workspace& workspace, const Subject& subject) {
    Scheduler& scheduler = workspace.scheduler();
    if (seen_.lock() != derived_.value_) {
      seen_ = derived_.value_;
      lag_.restart();
      withdrawn_ = false;
    }
    const Freshness freshness =
        lag_.judge(derived_, scheduler.time(), workspace.session().in_gesture());
    const bool was_away = std::exchange(frame_, scheduler.frame()) + 1 < scheduler.frame();
    withdrawn_ =
        freshness != Freshness::current &&
        (withdrawn_ || was_away || !derived_.value_ || derived_.value_key_->first != subject ||
         (freshness == Freshness::late && when_late_ == WhenLate::clear));
    if (!withdrawn_) {
      scheduler.report(freshness);
    }
    return !withdrawn_;
  }

  WhenLate when_late_;
  Derived<std::pair<Subject, Key>, T> derived_;
  Lag lag_;
  /// The result that `lag_` and `withdrawn_` are about, and the frame of the last `show`.
  std::weak_ptr<const T> seen_;
  std::uint64_t frame_ = 0;
  bool withdrawn_ = false;
};

} // namespace knn::inline analysis
