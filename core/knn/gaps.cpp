#include "knn/gaps.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace knn::inline neighbours {
namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

double centre_of(std::vector<double> values, Impute impute) {
  std::erase_if(values, [](double value) { return std::isnan(value); });
  if (values.empty()) {
    return gap;
  }
  if (impute == Impute::mean) {
    // In the rows' order, as NumPy sums a column, so that ties in distance fall alike.
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  }
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  std::nth_element(values.begin(), middle, values.end());
  return values.size() % 2 == 1 ? *middle
                                : (*std::max_element(values.begin(), middle) + *middle) / 2;
}

std::vector<std::size_t> rows_without(const FeatureMatrix& x, std::size_t feature) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; !x.is_bytes() && row < x.rows(); ++row) {
    if (std::isnan(x(row, feature))) {
      rows.push_back(row);
    }
  }
  return rows;
}

bool lacks_feature(const TrainingSet& set, std::size_t feature) {
  return set.gaps && set.gaps->rows[feature].size() == set.x.rows();
}

std::shared_ptr<const Gaps> unless_empty(Gaps gaps) {
  const bool none = std::ranges::all_of(gaps.rows, [](const auto& rows) { return rows.empty(); });
  return none ? nullptr : std::make_shared<const Gaps>(std::move(gaps));
}

/// NaN if the set has no value of the feature.
double fill_of(const TrainingSet& training, std::size_t feature, Impute impute) {
  std::vector<double> values(training.x.rows());
  for (std::size_t row = 0; row < values.size(); ++row) {
    values[row] = training.x(row, feature);
  }
  for (std::size_t at = 0; training.gaps && at < training.gaps->rows[feature].size(); ++at) {
    values[training.gaps->rows[feature][at]] = gap;
  }
  return centre_of(std::move(values), impute);
}

void fill_column(FeatureMatrix& queries, std::size_t feature, double fill) {
  const bool dropped = std::isnan(fill);
  for (std::size_t row = 0; (dropped || !queries.is_bytes()) && row < queries.rows(); ++row) {
    if (dropped || std::isnan(queries(row, feature))) {
      queries.set(row, feature, dropped ? 0 : fill);
    }
  }
}

} // namespace

bool Gaps::has(std::size_t row, std::size_t feature) const {
  return std::ranges::binary_search(rows[feature], row);
}

Job<std::shared_ptr<const Gaps>> fill_gaps(FeatureMatrix* x, Impute impute,
                                           std::vector<std::size_t> training) {
  Gaps gaps{impute, {}};
  WorkMeter meter;
  for (std::size_t feature = 0; feature < x->columns(); ++feature) {
    if (!gaps.rows.emplace_back(rows_without(*x, feature)).empty()) {
      std::vector<double> values(training.size());
      std::ranges::transform(training, values.begin(),
                             [&](std::size_t row) { return (*x)(row, feature); });
      fill_column(*x, feature, centre_of(std::move(values), impute));
    }
    if (!x->is_bytes() && meter.due_after(10 * x->rows())) {
      co_yield share_of(feature, x->columns());
    }
  }
  co_return unless_empty(std::move(gaps));
}

Job<std::shared_ptr<const TrainingSet>> with_gaps_filled(TrainingSet set, Impute impute) {
  if (impute != Impute::none) {
    std::vector<std::size_t> all(set.x.rows());
    std::iota(all.begin(), all.end(), std::size_t{0});
    KNN_AWAIT(gaps, fill_gaps(&set.x, impute, std::move(all)), 0, 1);
    set.gaps = std::move(gaps);
  }
  co_return std::make_shared<const TrainingSet>(std::move(set));
}

Job<std::size_t> fill_queries(FeatureMatrix* queries, Impute impute,
                              std::shared_ptr<const TrainingSet> training) {
  std::vector<char> filled(queries->rows());
  WorkMeter meter;
  for (std::size_t feature = 0; feature < queries->columns(); ++feature) {
    const std::vector<std::size_t> rows = rows_without(*queries, feature);
    for (const std::size_t row : rows) {
      filled[row] = 1;
    }
    if (!rows.empty() || lacks_feature(*training, feature)) {
      fill_column(*queries, feature, fill_of(*training, feature, impute));
      meter.spend(10 * training->x.rows());
    }
    if (meter.due_after(10 * queries->rows())) {
      co_yield share_of(feature, queries->columns());
    }
  }
  co_return static_cast<std::size_t>(std::ranges::count(filled, 1));
}

std::shared_ptr<const Gaps> gaps_among(const Gaps* gaps, std::size_t row_count,
                                       std::span<const std::size_t> rows) {
  if (gaps == nullptr) {
    return nullptr;
  }
  Gaps among{gaps->impute, std::vector<std::vector<std::size_t>>(gaps->rows.size())};
  for (std::size_t feature = 0; feature < gaps->rows.size(); ++feature) {
    if (gaps->rows[feature].empty()) {
      continue;
    }
    std::vector<char> missing(row_count);
    for (const std::size_t row : gaps->rows[feature]) {
      missing[row] = 1;
    }
    for (std::size_t position = 0; position < rows.size(); ++position) {
      if (missing[rows[position]] != 0) {
        among.rows[feature].push_back(position);
      }
    }
  }
  return unless_empty(std::move(among));
}

void reopen_gaps(FeatureMatrix& x, const Gaps* gaps) {
  for (std::size_t feature = 0; gaps != nullptr && feature < gaps->rows.size(); ++feature) {
    for (const std::size_t row : gaps->rows[feature]) {
      x.set(row, feature, gap);
    }
  }
}

} // namespace knn::inline neighbours
