#include "analysis/explanation.hpp"

#include "knn/distance/space.hpp"
#include "knn/prediction_details.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knn::inline analysis {
namespace {

std::string vote_sentence(const Examples& examples, const ModelOptions& options,
                          const Explanation& why) {
  const auto position = static_cast<std::size_t>(why.prediction);
  // "3 of the 5 nearest are 4" would read as a sum.
  const bool is_number = std::holds_alternative<double>(examples.classes[position].label);
  const std::string winner = (is_number ? "class " : "") + target_text(examples, why.prediction);
  if (why.neighbours.size() == 1) {
    return "The nearest point is " + winner;
  }
  const std::size_t count = why.counts[position];
  std::string sentence = count_text(count) + " of the " + count_text(why.neighbours.size()) +
                         " nearest " + (count == 1 ? "is " : "are ") + winner;
  if (options.weights != Weights::uniform) {
    sentence += ", with " + percent_text(why.shares[position]) + " of the weight";
  }
  return sentence;
}

std::string average_sentence(const Examples& examples, const ModelOptions& options,
                             const Explanation& why) {
  const std::string value = target_text(examples, why.prediction);
  if (why.neighbours.size() == 1) {
    return "The nearest point has the value " + value;
  }
  return std::string(options.weights == Weights::uniform ? "The " : "The weighted ") +
         (options.aggregate == Aggregate::mean ? "mean" : "median") + " of the " +
         count_text(why.neighbours.size()) + " nearest is " + value;
}

std::string vote_tie_text(const Examples& examples, Ties rule, const Explanation& why) {
  std::vector<std::string> names;
  names.reserve(why.tied_classes.size());
  for (const std::size_t position : why.tied_classes) {
    names.push_back(label_text(examples.classes[position].label));
  }
  const std::string winner = target_text(examples, why.prediction);
  const std::string tie = "Tied vote between " + listed(names);
  switch (rule) {
  case Ties::first:
    return tie + ": " + winner + " wins because it comes first in sorted order.";
  case Ties::nearest:
    return tie + ": " + winner + " wins because it has the nearest point.";
  case Ties::random:
    break;
  }
  return tie + ": a coin flip picks " + winner + ".";
}

std::string distance_tie_text(const Examples& examples, const Explanation& why) {
  return "Tied distance: a point that was left out (" +
         target_text(examples, examples.y[*why.passed_over]) + ") is just as near as neighbour " +
         count_text(why.neighbours.size()) + ". The earlier training row counts as nearer.";
}

} // namespace

Explanation explain(const Fitted& fitted, Row query) {
  const Examples& examples = *fitted.examples;
  const Model& model = *fitted.model;
  PredictionDetails details = predict_in_detail(model, query);
  Explanation why{.query = {query.begin(), query.end()},
                  .prediction = details.prediction,
                  .shares = std::move(details.shares),
                  .counts = std::vector<std::size_t>(model.class_count()),
                  .tied_classes = std::move(details.tied_classes)};
  const bool classifies = examples.task == Task::classification;
  for (std::size_t rank = 0; rank < details.neighbours.size(); ++rank) {
    const auto [distance, row] = details.neighbours[rank];
    const double target = model.training().y[row];
    why.neighbours.push_back({examples.train[row], distance, details.weights[rank], target});
    if (classifies) {
      ++why.counts[static_cast<std::size_t>(target)];
    }
  }
  why.sentence = (classifies ? vote_sentence : average_sentence)(examples, model.options(), why);
  if (!why.tied_classes.empty()) {
    why.vote_tie = vote_tie_text(examples, model.options().ties, why);
  }
  if (details.passed_over) {
    why.passed_over = examples.train[*details.passed_over];
    why.distance_tie = distance_tie_text(examples, why);
  }
  return why;
}

std::string target_text(const Examples& examples, double target) {
  return examples.task == Task::classification
             ? label_text(examples.classes[static_cast<std::size_t>(target)].label)
             : rounded_text(target, 4);
}

std::string distance_text(const Fitted& fitted, double distance, double largest) {
  const auto* hamming = std::get_if<Hamming>(&fitted.model->space().metric());
  if (hamming == nullptr) {
    if (largest < 1e-4 || largest > 1e9) {
      return rounded_text(distance);
    }
    return fixed_text(distance, std::max(2 - static_cast<int>(std::floor(std::log10(largest))), 0));
  }
  const auto features = static_cast<double>(hamming->features);
  const double differing = std::round(distance * features);
  return exact_text(differing) + " of " + exact_text(features) +
         (differing == 1 ? " differs" : " differ");
}

std::vector<std::size_t> largest_shares(Row shares, std::size_t most) {
  std::vector<std::size_t> positions(shares.size());
  std::iota(positions.begin(), positions.end(), std::size_t{0});
  std::ranges::sort(positions, {}, [&](std::size_t at) { return std::pair(-shares[at], at); });
  positions.resize(std::min(most, positions.size()));
  std::ranges::sort(positions);
  return positions;
}

std::string percent_text(double share) {
  const double percent = share * 100;
  if (percent > 0 && percent < 0.5) {
    return "<1 %";
  }
  return percent >= 99.5 && percent < 100 - 1e-9 ? ">99 %" : fixed_text(percent, 0) + " %";
}

} // namespace knn::inline analysis
