#include "plot/probe.hpp"

#include "analysis/worked/distance.hpp"
#include "analysis/worked/vote.hpp"
#include "base/sorting.hpp"
#include "knn/outline.hpp"
#include "knn/search.hpp"
#include "plot/backdrop.hpp"
#include "plot/hit_test.hpp"
#include "text/message.hpp"

#include <algorithm>

namespace knn::inline plot {
namespace {

/// More lines than this would be a solid blot.
constexpr std::size_t most_ranked = 300;

std::string stage_sentence(Stage stage, const Fitted& fitted, const Explanation& explanation) {
  const std::size_t rows = fitted.model->rows();
  switch (stage) {
  case Stage::measure:
    return rows == 1
               ? tr("Measure the distance to the only training point.")
               : tr_count("Measure the distance to {count} training point.",
                          "Measure the distance to each of the {count} training points.", rows);
  case Stage::rank:
    return tr("Rank them, nearest first. Number 1 is at distance {distance}.",
              distance_text(fitted, explanation.neighbours.front().distance));
  case Stage::keep:
    return tr("Keep the {k} nearest. The others have no say.", explanation.neighbours.size());
  case Stage::decide:
    break;
  }
  const bool votes = fitted.examples->task == Task::classification;
  const bool median = fitted.model->options().aggregate == Aggregate::median;
  if (fitted.scene.hides(page_part.verdict)) {
    return votes    ? tr("They vote. Which class wins?")
           : median ? tr("Take the median of their values. What do you get?")
                    : tr("Average their values. What do you get?");
  }
  const std::string action = votes ? tr("Vote.") : median ? tr("Take the median.") : tr("Average.");
  return action + " " + with_full_stop(verdict_text(fitted, explanation));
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

std::optional<std::size_t> neighbour_at(const Fitted& fitted, const Viewport& viewport,
                                        Point screen, double reach) {
  const Scene& scene = fitted.scene;
  if (!fitted.model || !scene.probe || scene.hides(page_part.probe) ||
      scene.hides(page_part.neighbours)) {
    return std::nullopt;
  }
  const Explanation why = explain(fitted, fitted.plane.query_at(*scene.probe));
  Point pin = fitted.plane.snapped(*scene.probe);
  if (fitted.plane.across == fitted.plane.upwards) {
    pin.y = fitted.plane.layout == Layout::curve ? why.prediction : 0;
  }
  const auto how_far = [&](std::size_t example) {
    return length_between(viewport.to_screen(fitted.plane.position_of(*fitted.examples, example)),
                          screen);
  };
  const auto pressed = example_at(fitted, viewport, screen, reach);
  const auto nearest = std::ranges::min_element(
      why.neighbours, {}, [&](const ExplainedNeighbour& it) { return how_far(it.example); });
  if (!pressed || how_far(nearest->example) > how_far(*pressed) ||
      how_far(*pressed) >= length_between(viewport.to_screen(pin), screen)) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(nearest - why.neighbours.begin());
}

std::string verdict_text(const Fitted& fitted, const Explanation& explanation) {
  const std::vector<std::size_t>& tied = explanation.tied_classes;
  if (tied.empty()) {
    return vote_sentence(fitted, explanation);
  }
  const auto name = [&](std::size_t position) {
    return label_text(fitted.examples->classes[position].label);
  };
  const std::string winner = target_text(*fitted.examples, explanation.prediction);
  return tied.size() == 2
             ? tr("{first} and {second} tie. The tie rule picks {winner}", name(tied[0]),
                  name(tied[1]), winner)
             : tr_count("{count} class ties. The tie rule picks {winner}",
                        "{count} classes tie. The tie rule picks {winner}", tied.size(), winner);
}

std::string stage_text(Stage stage, const Fitted& fitted, const Explanation& explanation) {
  return tr("Step {step} of {steps}.", static_cast<int>(stage) + 1, stage_count) + " " +
         stage_sentence(stage, fitted, explanation);
}

std::string distance_sentence(const Fitted& fitted, const Explanation& explanation,
                              std::size_t rank) {
  const std::size_t example = listed_at(*fitted.examples, explanation, rank).value().example;
  const std::vector<WorkedStep> steps = work_out_distance(fitted, explanation.query, example);
  return tr("Distance to row {row}: {sum}", fitted.examples->rows[example] + 1,
            steps.back().lines.back().short_equation());
}

std::string stage_arithmetic(Stage stage, const Fitted& fitted, const Explanation& explanation,
                             std::size_t rank) {
  if (stage == Stage::measure) {
    return distance_sentence(fitted, explanation, rank);
  }
  if (stage == Stage::rank) {
    constexpr std::size_t most_listed = 5;
    const auto& neighbours = explanation.neighbours;
    std::string order;
    for (std::size_t at = 0; at < std::min(neighbours.size(), most_listed); ++at) {
      order += written(neighbours[at].distance, 3).text + " ≤ ";
    }
    return order + "…";
  }
  const WorkedVote vote = work_out_vote(fitted, explanation, rank);
  if (stage == Stage::keep) {
    return vote.weight.lines.empty() ? vote.weight.rule
                                     : tr("Weight of number {rank}: {sum}", rank + 1,
                                          vote.weight.lines.back().equation());
  }
  const WorkedLine& last = vote.answer.lines.back();
  return fitted.scene.hides(page_part.verdict)
             ? ""
             : tr("{label}: {value}", last.label, last.equation());
}

std::vector<VoteBar> vote_bars(const Explanation& explanation) {
  std::vector<VoteBar> bars;
  for (std::size_t position = 0; position < explanation.counts.size(); ++position) {
    if (explanation.counts[position] > 0) {
      bars.push_back({position, explanation.shares[position]});
    }
  }
  sort_by(bars, [&](const VoteBar& bar) {
    return std::tuple(static_cast<double>(bar.position) != explanation.prediction, -bar.share,
                      bar.position);
  });
  return bars;
}

std::string vote_amount(const Fitted& fitted, const Explanation& explanation, const VoteBar& bar) {
  return fitted.model->options().weights == Weights::uniform
             ? count_text(explanation.counts[bar.position])
             : percent_text(bar.share);
}

} // namespace knn::inline plot
