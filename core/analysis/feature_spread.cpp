#include "analysis/feature_spread.hpp"

#include "base/work_meter.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline analysis {

Job<Spreads> spreads_of(std::shared_ptr<const Examples> examples,
                        std::vector<std::size_t> features) {
  Spreads spreads{examples};
  const FeatureMatrix& x = examples->x;
  const bool by_class = examples->task == Task::classification;
  WorkMeter meter;
  for (const std::size_t feature : features) {
    FeatureSpread spread{feature, x(0, feature), x(0, feature)};
    spread.histograms.resize(by_class ? examples->classes.size() : 1);
    for (const bool has_range : {false, true}) {
      for (std::size_t row = 0; row < x.rows(); ++row) {
        const double value = x(row, feature);
        if (has_range) {
          const auto bin = static_cast<std::size_t>(spread.place(value) * FeatureSpread::bins);
          const auto group = by_class ? static_cast<std::size_t>(examples->y[row]) : 0;
          ++spread.histograms[group].at(std::min(bin, FeatureSpread::bins - 1));
        } else {
          spread.low = std::min(spread.low, value);
          spread.high = std::max(spread.high, value);
        }
        if (meter.due_after(30)) {
          co_yield share_of(spreads.features.size(), features.size());
        }
      }
      if (!has_range) {
        const double margin = spread.high > spread.low ? (spread.high - spread.low) * 0.06
                                                       : std::max(std::abs(spread.low) / 20, 0.5);
        spread.low -= margin;
        spread.high += margin;
      }
    }
    spreads.features.push_back(std::move(spread));
  }
  co_return spreads;
}

std::size_t axis_feature(const Examples& examples, std::size_t column) {
  return static_cast<std::size_t>(std::ranges::find(examples.features, column, &Feature::column) -
                                  examples.features.begin());
}

} // namespace knn::inline analysis
