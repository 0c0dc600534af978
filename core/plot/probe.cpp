#include "plot/probe.hpp"

#include "knn/outline.hpp"
#include "knn/search.hpp"
#include "plot/backdrop.hpp"

#include <algorithm>

namespace knn::inline plot {
namespace {

/// More lines than this would be a solid blot.
constexpr std::size_t most_ranked = 300;

std::string stage_sentence(Stage stage, const Fitted& fitted, const Explanation& explanation) {
  const std::size_t rows = fitted.model->rows();
  switch (stage) {
  case Stage::measure:
    return "Measure the distance to " +
           (rows == 1 ? "the only training point."
                      : "each of the " + count_text(rows) + " training points.");
  case Stage::rank:
    return "Rank them, nearest first. Number 1 is at distance " +
           distance_text(fitted, explanation.neighbours.front().distance) + ".";
  case Stage::keep:
    return "Keep the " + count_text(explanation.neighbours.size()) +
           " nearest. The others have no say.";
  case Stage::decide:
    break;
  }
  const bool votes = fitted.examples->task == Task::classification;
  const bool median = fitted.model->options().aggregate == Aggregate::median;
  if (fitted.scene.hides(page_part.verdict)) {
    return votes    ? "They vote. Which class wins?"
           : median ? "Take the median of their values. What do you get?"
                    : "Average their values. What do you get?";
  }
  const std::string action = votes ? "Vote. " : median ? "Take the median. " : "Average. ";
  return action + verdict_text(*fitted.examples, explanation) + ".";
}

} // namespace

ProbeReading read_probe(const Fitted& fitted, Point at, const Box& shown, bool with_ranks) {
  at = fitted.plane.snapped(at);
  at.y = fitted.plane.layout == Layout::strip ? 0 : at.y;
  ProbeReading reading{at, explain(fitted, fitted.plane.query_at(at)), {}, {}};
  if (!fitted.plane.is_slice()) {
    reading.outline = neighbourhood_outline(*fitted.model, slice_of(fitted.plane), at,
                                            reading.explanation.neighbours.back().distance, shown);
  }
  if (with_ranks) {
    Search search(*fitted.model);
    for (const Neighbour& neighbour : search.nearest(reading.explanation.query, most_ranked)) {
      reading.ranked.push_back(fitted.examples->train[neighbour.row]);
    }
  }
  return reading;
}

std::string verdict_text(const Examples& examples, const Explanation& explanation) {
  const std::vector<std::size_t>& tied = explanation.tied_classes;
  if (tied.empty()) {
    return explanation.sentence;
  }
  const auto name = [&](std::size_t position) {
    return label_text(examples.classes[position].label);
  };
  return (tied.size() == 2 ? name(tied[0]) + " and " + name(tied[1])
                           : count_text(tied.size()) + " classes") +
         " tie. The tie rule picks " + target_text(examples, explanation.prediction);
}

std::string stage_text(Stage stage, const Fitted& fitted, const Explanation& explanation) {
  return "Step " + std::to_string(static_cast<int>(stage) + 1) + " of " +
         std::to_string(stage_count) + ". " + stage_sentence(stage, fitted, explanation);
}

std::vector<VoteBar> vote_bars(const Fitted& fitted, const Explanation& explanation) {
  const bool counts = fitted.model->options().weights == Weights::uniform;
  std::vector<VoteBar> bars;
  for (std::size_t position = 0; position < explanation.counts.size(); ++position) {
    if (const double share = explanation.shares[position]; explanation.counts[position] > 0) {
      bars.push_back({position, share,
                      counts ? count_text(explanation.counts[position]) : percent_text(share)});
    }
  }
  std::ranges::sort(bars, {}, [&](const VoteBar& bar) {
    return std::tuple(static_cast<double>(bar.position) != explanation.prediction, -bar.share,
                      bar.position);
  });
  return bars;
}

} // namespace knn::inline plot
