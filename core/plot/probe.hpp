// What the probe shows of one prediction, at once or step by step.
#pragma once

#include "analysis/explanation.hpp"
#include "plot/polyline.hpp"
#include "plot/viewport.hpp"

#include <optional>
#include <string>
#include <vector>

namespace knn::inline plot {

/// The steps of a prediction. Outside a walk through them, the probe shows `decide`.
enum class Stage : std::uint8_t { measure, rank, keep, decide };
inline constexpr int stage_count = 4;

struct ProbeReading {
  /// In a strip, y is 0.
  Point at;
  Explanation explanation;
  /// The neighbourhood in the metric's shape. Empty on a slice, where points that seem to lie
  /// inside it need not be neighbours.
  Polyline outline;
  /// For a walk through the stages: the nearest examples in order, well beyond the k-th.
  std::vector<std::size_t> ranked;
};

/// `fitted.model` is not null. `shown` is what the plot shows.
ProbeReading read_probe(const Fitted& fitted, Point at, const Box& shown, bool with_ranks = false);

/// The rank, from 0, of the pinned probe's neighbour that a press at `screen` means: the nearest
/// within `reach` pixels. Nothing if neighbours are hidden, or if the pin or another point is
/// nearer.
std::optional<std::size_t> neighbour_at(const Fitted& fitted, const Viewport& viewport,
                                        Point screen, double reach);

/// The `vote_sentence`, or for a tied vote "apple and lemon tie. The tie rule picks apple".
std::string verdict_text(const Fitted& fitted, const Explanation& explanation);

/// "Step 2 of 4. Rank the points, nearest first."
std::string stage_text(Stage stage, const Fitted& fitted, const Explanation& explanation);

/// "Distance to row 17: √(0.3² + 0.4²) = 0.5". `listed_at` has a neighbour for `rank`.
std::string distance_sentence(const Fitted& fitted, const Explanation& explanation,
                              std::size_t rank);

/// The sum behind a step, in one line: for the neighbour of this rank its distance, then its
/// weight, and at last the vote or average, unless the scene hides that.
std::string stage_arithmetic(Stage stage, const Fitted& fitted, const Explanation& explanation,
                             std::size_t rank);

struct VoteBar {
  /// A position in `Examples::classes`.
  std::size_t position = 0;
  double share = 0;
};

/// The classes that have a vote: the winner, then by falling share.
std::vector<VoteBar> vote_bars(const Explanation& explanation);

/// "3" when all neighbours count the same, or else "61 %".
std::string vote_amount(const Fitted& fitted, const Explanation& explanation, const VoteBar& bar);

} // namespace knn::inline plot
