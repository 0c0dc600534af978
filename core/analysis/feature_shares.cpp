#include "analysis/feature_shares.hpp"

#include "data/columns.hpp"
#include "knn/prediction_details.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

/// Over some hundreds of rows, spread evenly.
double range_of(const FeatureMatrix& x, std::size_t feature) {
  double low = x(0, feature);
  double high = low;
  for (std::size_t row = 0; row < x.rows(); row += x.rows() / 512 + 1) {
    low = std::min(low, x(row, feature));
    high = std::max(high, x(row, feature));
  }
  return high - low;
}

/// Whether its numbers are several times as big as those of a typical other feature.
bool has_large_units(const FeatureMatrix& x, std::size_t feature) {
  constexpr double several = 5;
  std::size_t dwarfed = 0;
  const double own = range_of(x, feature);
  for (std::size_t other = 0; other < x.columns(); ++other) {
    const double range = range_of(x, other);
    dwarfed += range > 0 && own > several * range ? 1 : 0;
  }
  return dwarfed > 0 && 2 * dwarfed >= x.columns() - 1;
}

} // namespace

FeatureShares feature_shares(const Fitted& fitted, Row query) {
  constexpr double most_of_it = 0.5;
  const Model& model = *fitted.model;
  FeatureShares result{mean_feature_shares(model, query)};
  const ModelOptions& options = model.options();
  const bool units_matter = options.scaling == Scaling::none && options.metric != Metric::hamming &&
                            options.metric != Metric::mahalanobis;
  if (units_matter && !result.shares.empty()) {
    const auto largest = std::ranges::max_element(result.shares);
    const auto feature = static_cast<std::size_t>(largest - result.shares.begin());
    if (*largest > most_of_it && has_large_units(model.training().x, feature)) {
      result.dominant = feature;
    }
  }
  return result;
}

FeatureShares feature_shares(const Fitted& fitted) {
  const FeatureMatrix& x = fitted.model->training().x;
  const std::vector<std::size_t> rows = spread_sample(x.rows(), 256);
  std::vector<double> middle(x.columns());
  for (const std::size_t row : rows) {
    for (std::size_t feature = 0; feature < middle.size(); ++feature) {
      middle[feature] += x(row, feature) / static_cast<double>(rows.size());
    }
  }
  return feature_shares(fitted, middle);
}

} // namespace knn::inline analysis
