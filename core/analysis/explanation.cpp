#include "analysis/explanation.hpp"

#include "base/sorting.hpp"
#include "knn/distance/space.hpp"
#include "knn/prediction_details.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline analysis {
namespace {

std::string average_sentence(const ModelOptions& options, std::size_t k, const std::string& value) {
  if (k == 1) {
    return tr("The nearest point has the value {value}", value);
  }
  const bool mean = options.aggregate == Aggregate::mean;
  if (options.weights == Weights::uniform) {
    return mean ? tr("The mean of the {k} nearest is {value}", k, value)
                : tr("The median of the {k} nearest is {value}", k, value);
  }
  return mean ? tr("The weighted mean of the {k} nearest is {value}", k, value)
              : tr("The weighted median of the {k} nearest is {value}", k, value);
}

std::string threshold_sentence(const Fitted& fitted, const Explanation& why) {
  const ModelOptions& options = fitted.model->options();
  const std::string winner = target_text(*fitted.examples, why.prediction);
  const std::string share = rounded_text(why.shares[options.positive], 3);
  const std::string threshold = local_text(options.threshold);
  if (why.prediction == static_cast<double>(options.positive)) {
    return tr("{class} wins: its share, {share}, is above the threshold {threshold}", winner, share,
              threshold);
  }
  return tr("{winner} wins: the share of {class}, {share}, is not above the threshold {threshold}",
            winner, target_text(*fitted.examples, static_cast<double>(options.positive)), share,
            threshold);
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

  if (details.passed_over) {
    why.passed_over = examples.train[*details.passed_over];
  }
  return why;
}

std::optional<ExplainedNeighbour> listed_at(const Examples& examples, const Explanation& why,
                                            std::size_t rank) {
  if (rank < why.neighbours.size()) {
    return why.neighbours[rank];
  }
  if (rank > why.neighbours.size() || !why.passed_over) {
    return std::nullopt;
  }
  return ExplainedNeighbour{*why.passed_over, why.neighbours.back().distance, 0,
                            examples.y[*why.passed_over]};
}

std::string vote_sentence(const Fitted& fitted, const Explanation& why) {
  const Examples& examples = *fitted.examples;
  const std::size_t k = why.neighbours.size();
  std::string winner = target_text(examples, why.prediction);
  if (examples.task == Task::regression) {
    return average_sentence(fitted.model->options(), k, winner);
  }
  if (fitted.model->options().has_threshold()) {
    return threshold_sentence(fitted, why);
  }
  const auto position = static_cast<std::size_t>(why.prediction);
  if (std::holds_alternative<double>(examples.classes[position].label)) {
    // Translators: names a class that is a number. "3 of the 5 nearest are 4" would read as a sum.
    winner = tr("class {number}", winner);
  }
  if (k == 1) {
    return tr("The nearest point is {class}", winner);
  }
  if (fitted.model->options().weights == Weights::uniform) {
    return tr_count("{count} of the {k} nearest is {class}",
                    "{count} of the {k} nearest are {class}", why.counts[position], k, winner);
  }
  return tr_count("{count} of the {k} nearest is {class}, with {share} of the weight",
                  "{count} of the {k} nearest are {class}, with {share} of the weight",
                  why.counts[position], k, winner, percent_text(why.shares[position]));
}

std::string with_full_stop(std::string_view sentence) { return tr("{sentence}.", sentence); }

std::string vote_tie_sentence(const Fitted& fitted, const Explanation& why) {
  if (why.tied_classes.empty()) {
    return "";
  }
  std::vector<std::string> names;
  names.reserve(why.tied_classes.size());
  for (const std::size_t position : why.tied_classes) {
    names.push_back(label_text(fitted.examples->classes[position].label));
  }
  const std::string winner = target_text(*fitted.examples, why.prediction);
  switch (fitted.model->options().ties) {
  case Ties::first:
    return tr("Tied vote between {classes}: {winner} wins because it comes first in sorted order.",
              listed(names), winner);
  case Ties::nearest:
    return tr("Tied vote between {classes}: {winner} wins because it has the nearest point.",
              listed(names), winner);
  case Ties::random:
    break;
  }
  return tr("Tied vote between {classes}: a coin flip picks {winner}.", listed(names), winner);
}

std::string distance_tie_sentence(const Fitted& fitted, const Explanation& why) {
  if (!why.passed_over) {
    return "";
  }
  return tr("Tied distance: a point that was left out ({target}) is just as near as neighbour "
            "{rank}. The earlier training row counts as nearer.",
            target_text(*fitted.examples, fitted.examples->y[*why.passed_over]),
            why.neighbours.size());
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
  const auto differing = std::lround(distance * static_cast<double>(hamming->features));
  return tr_count("{count} of {features} differs", "{count} of {features} differ",
                  static_cast<std::size_t>(differing), hamming->features);
}

std::vector<std::size_t> largest_shares(Row shares, std::size_t most) {
  auto positions =
      argsort(shares.size(), [&](std::size_t a, std::size_t b) { return shares[a] > shares[b]; });
  positions.resize(std::min(most, positions.size()));
  std::ranges::sort(positions);
  return positions;
}

std::string percent_text(double share) {
  const double percent = share * 100;
  const bool nearly_all = percent >= 99.5 && percent < 100 - 1e-9;
  return tr("{number} %", percent > 0 && percent < 0.5 ? "<1"
                          : nearly_all                 ? ">99"
                                                       : fixed_text(percent, 0));
}

} // namespace knn::inline analysis
