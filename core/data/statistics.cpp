#include "data/statistics.hpp"

#include <algorithm>

namespace knn::inline data {
namespace {

void find_moments(ColumnStatistics& figures, const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  // Measured from the first value, so that a large offset costs no digits.
  double sum = 0;
  for (const double value : values) {
    sum += value - values.front();
  }
  figures.mean = values.front() + sum / count;
  double squares = 0;
  for (const double value : values) {
    squares += (value - figures.mean) * (value - figures.mean);
  }
  figures.deviation = count > 1 ? std::sqrt(squares / (count - 1)) : missing_cell;
}

double quantile(std::vector<double>& values, double share) {
  const double place = share * static_cast<double>(values.size() - 1);
  const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
  std::ranges::nth_element(values, below);
  const double beyond = place - std::floor(place);
  return beyond == 0 ? *below
                     : *below + beyond * (*std::min_element(below + 1, values.end()) - *below);
}

} // namespace

Job<std::vector<ColumnStatistics>> table_statistics(Table table) {
  std::vector<ColumnStatistics> all;
  for (std::size_t at = 0; at < table.columns.size(); ++at) {
    if (table.columns[at].kind != ColumnKind::number) {
      continue;
    }
    std::vector<double> values = table.columns[at].cells.to_vector();
    std::erase_if(values, is_missing);
    all.push_back({.name = table.columns[at].name, .count = values.size()});
    if (values.empty()) {
      continue;
    }
    find_moments(all.back(), values);
    for (std::size_t quarter = 0; quarter <= 4; ++quarter) {
      co_yield static_cast<double>(at) / static_cast<double>(table.columns.size());
      all.back().quartiles[quarter] = quantile(values, static_cast<double>(quarter) / 4);
    }
  }
  co_return all;
}

} // namespace knn::inline data
