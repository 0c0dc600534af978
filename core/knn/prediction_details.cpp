#include "knn/prediction_details.hpp"

#include "knn/search.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline neighbours {
namespace {

/// Scaled to add up to 1. Empty if they add up to nothing.
std::vector<double> as_shares(Row parts) {
  const double total = std::accumulate(parts.begin(), parts.end(), 0.0);
  std::vector<double> shares;
  if (total > 0) {
    for (const double part : parts) {
      shares.push_back(part / total);
    }
  }
  return shares;
}

/// A positive class that has missed its threshold ties with none.
std::vector<std::size_t> leaders(Row shares, double lead, const ModelOptions& options) {
  std::vector<std::size_t> found;
  for (std::size_t position = 0; position < shares.size(); ++position) {
    if (shares[position] == lead && !(options.has_threshold() && position == options.positive)) {
      found.push_back(position);
    }
  }
  return found;
}

} // namespace

PredictionDetails predict_in_detail(const Model& model, Row query, WeightFunction weight_function) {
  const std::size_t k = model.k();
  Search search(model);
  const auto found = search.nearest(query, k + 1);
  PredictionDetails details;
  details.neighbours.assign(found.begin(), found.begin() + static_cast<std::ptrdiff_t>(k));
  if (found.size() > k && found[k].distance == found[k - 1].distance) {
    details.passed_over = found[k].row;
  }
  Voter voter(model.training(), model.options(), std::move(weight_function));
  const Prediction prediction = voter.decide(details.neighbours, query);
  details.prediction = prediction.value;
  details.weights = as_shares(voter.weights());
  const Row shares = voter.shares();
  details.shares.assign(shares.begin(), shares.end());
  if (prediction.tied) {
    details.tied_classes = leaders(shares, prediction.share, model.options());
  }
  return details;
}

std::vector<double> mean_feature_shares(const Model& model, Row query) {
  constexpr std::size_t most_rows = 256;
  const std::size_t count = std::min(model.rows(), most_rows);
  std::vector<double> sums(model.features());
  for (std::size_t index = 0; index < count; ++index) {
    const std::vector<double> shares = model.feature_shares(query, index * model.rows() / count);
    std::ranges::transform(sums, shares, sums.begin(), std::plus{});
  }
  return as_shares(sums);
}

} // namespace knn::inline neighbours
