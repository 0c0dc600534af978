// Tells a job when to yield. The core has no clock, so it counts work instead.
#pragma once

#include <cstddef>
#include <cstdint>

namespace knn::inline base {

class WorkMeter {
public:
  /// A step is about a nanosecond: one feature of one row, say.
  void spend(std::size_t steps) { spent_ += steps; }

  /// True once for about each millisecond spent.
  bool due() {
    if (spent_ < 1'000'000) {
      return false;
    }
    spent_ = 0;
    return true;
  }

  bool due_after(std::size_t steps) {
    spend(steps);
    return due();
  }

private:
  std::uint64_t spent_ = 0;
};

inline double share_of(std::size_t done, std::size_t all) {
  return static_cast<double>(done) / static_cast<double>(all);
}

} // namespace knn::inline base
