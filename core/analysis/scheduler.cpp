#include "analysis/scheduler.hpp"

#include <algorithm>
#include <limits>

namespace knn::inline analysis {
namespace {

constexpr double patience_seconds = 0.25;
/// In a drag every result trails a little, and marking it would flicker.
constexpr double patience_in_gesture_seconds = 1;

} // namespace

Freshness Lag::judge(const Pending& work, double time, bool in_gesture) {
  if (work.stopped()) {
    // So that it is still late when it is resumed.
    since_ = -std::numeric_limits<double>::infinity();
  } else if (!work.busy()) {
    since_.reset();
    return Freshness::current;
  } else if (!since_) {
    since_ = time;
  }
  const double patience = in_gesture ? patience_in_gesture_seconds : patience_seconds;
  return time - *since_ < patience ? Freshness::behind : Freshness::late;
}

void Scheduler::begin_frame(double time) {
  needs_.clear();
  time_ = time;
  ++frame_;
  worst_ = Freshness::current;
}

void Scheduler::need(Pending& work, std::string_view doing) {
  if (std::ranges::find(needs_, &work, &Need::work) == needs_.end()) {
    needs_.push_back({&work, std::string(doing)});
  }
}

bool Scheduler::run(const Budget& budget) {
  bool stepped = false;
  for (const Need& need : needs_) {
    if (need.work->busy() && (!stepped || budget())) {
      need.work->step(budget);
      stepped = true;
    }
  }
  return stepped;
}

std::optional<Scheduler::Activity> Scheduler::activity() const {
  for (const Need& need : needs_) {
    if (need.work->busy()) {
      return Activity{need.doing, need.work->progress()};
    }
  }
  return std::nullopt;
}

void Scheduler::cancel() {
  for (const Need& need : needs_) {
    need.work->cancel();
  }
}

void Scheduler::resume() {
  for (const Need& need : needs_) {
    need.work->resume();
  }
}

bool Scheduler::stopped() const {
  return std::ranges::any_of(needs_, [](const Need& need) { return need.work->stopped(); });
}

bool Scheduler::out_of_memory() const {
  return std::ranges::any_of(needs_, [](const Need& need) { return need.work->out_of_memory(); });
}

} // namespace knn::inline analysis
