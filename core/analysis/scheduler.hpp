// Shares a frame's time among the results that are on screen. What nobody shows is not computed.
#pragma once

#include "analysis/derived.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline analysis {

/// How what is on show stands to the scene, from best to worst.
enum class Freshness : std::uint8_t {
  current,
  behind, ///< of an earlier scene, but for too short a time to be read
  late,   ///< of an earlier scene for long enough to mislead, or for good
};

class Scheduler {
public:
  /// Forgets what the last frame needed. `time` is in seconds, from any moment.
  void begin_frame(double time);
  double time() const { return time_; }
  /// Grows by one with each frame.
  std::uint64_t frame() const { return frame_; }

  /// Records how fresh a result is that has been handed to a view.
  void report(Freshness freshness) { worst_ = std::max(worst_, freshness); }
  /// The worst that was reported in this frame since the last call.
  Freshness take_worst() { return std::exchange(worst_, Freshness::current); }

  /// Asks for time in this frame. `doing` is for the progress bar: "Scoring". The work
  /// stays alive until the next `begin_frame`.
  void need(Pending& work, std::string_view doing);

  /// Steps what is needed, in the order asked. True if anything was stepped, so that another frame
  /// is due to show the result.
  bool run(const Budget& budget);

  struct Activity {
    std::string_view doing;
    double progress = 0;
  };
  /// The first unfinished work, if any.
  std::optional<Activity> activity() const;

  void cancel();
  void resume();
  /// Whether anything on screen is out of date because it was cancelled or ran out of memory.
  bool stopped() const;
  bool out_of_memory() const;

private:
  struct Need {
    Pending* work;
    std::string doing;
  };
  std::vector<Need> needs_;
  double time_ = 0;
  std::uint64_t frame_ = 0;
  Freshness worst_ = Freshness::current;
};

/// Times how long one result has trailed the scene.
class Lag {
public:
  /// Call in each frame that shows the result of `work`.
  Freshness judge(const Pending& work, double time, bool in_gesture);
  /// A newer result has come, though perhaps not yet the one that is wanted.
  void restart() { since_.reset(); }

private:
  std::optional<double> since_;
};

} // namespace knn::inline analysis
