#include "data/checks/relations.hpp"

#include "data/columns.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <utility>

namespace knn::inline data {
namespace {

using Pairs = std::vector<std::pair<double, double>>;

Pairs sampled_pairs(const Column& a, const Column& b, std::size_t most) {
  const std::vector<double> first = sample_of(a, most);
  const std::vector<double> second = sample_of(b, most);
  Pairs pairs;
  for (std::size_t row = 0; row < first.size(); ++row) {
    if (!is_missing(first[row]) && !is_missing(second[row])) {
      pairs.emplace_back(first[row], second[row]);
    }
  }
  return pairs;
}

/// Sums up the target's values in one group of rows.
struct Spread {
  double count = 0;
  double mean = 0;
  double squares = 0;
  std::map<double, double> classes;

  void add(double value, Task task) {
    ++count;
    if (task == Task::classification) {
      ++classes[value];
      return;
    }
    const double off = value - mean;
    mean += off / count;
    squares += off * (value - mean);
  }

  /// The variance or the impurity, times the count.
  double total() const {
    double sum = squares;
    for (const auto& [label, members] : classes) {
      sum += members * (1 - members / count);
    }
    return sum;
  }
};

} // namespace

std::vector<double> sample_of(const Column& column, std::size_t most) {
  std::vector<double> sample;
  for (const std::size_t row : spread_sample(column.cells.size(), most)) {
    sample.push_back(column.cells[row]);
  }
  return sample;
}

bool is_code_for(const Column& column, const Column& classes) {
  std::unordered_map<double, double> class_of;
  std::size_t rows = 0;
  for (std::size_t row = 0; row < column.cells.size(); ++row) {
    const double cell = column.cells[row];
    const double label = classes.cells[row];
    if (!is_missing(cell) && !is_missing(label)) {
      ++rows;
      if (class_of.try_emplace(cell, label).first->second != label) {
        return false;
      }
    }
  }
  return class_of.size() * 2 <= rows && std::ranges::any_of(class_of, [&](const auto& one) {
           return one.second != class_of.begin()->second;
         });
}

bool is_rescaled(const Column& a, const Column& b) {
  Pairs pairs = sampled_pairs(a, b, 200);
  if (pairs.size() < 8) {
    return false;
  }
  // A code for missing values, far from the rest in both columns, would pass for a straight line.
  const auto [lowest, highest] = std::ranges::minmax(pairs);
  std::erase_if(pairs, [low = lowest.first, high = highest.first](const auto& pair) {
    return pair.first == low || pair.first == high;
  });
  Spread across;
  Spread upwards;
  double together = 0;
  for (const auto& [x, y] : pairs) {
    const double off = x - across.mean;
    across.add(x, Task::regression);
    upwards.add(y, Task::regression);
    together += off * (y - upwards.mean);
  }
  const bool on_a_line =
      std::abs(together) > 0.99999 * std::sqrt(across.squares) * std::sqrt(upwards.squares);
  return pairs.size() >= 6 && on_a_line;
}

double share_explained(const Column& groups, const Column& target, Task task) {
  Spread all;
  std::map<double, Spread> by_group;
  for (const auto& [group, value] : sampled_pairs(groups, target, 1000)) {
    all.add(value, task);
    by_group[group].add(value, task);
  }
  double within = 0;
  for (const auto& [group, spread] : by_group) {
    within += spread.total();
  }
  const double freedom = all.count - static_cast<double>(by_group.size());
  return freedom > 0 && all.total() > 0 ? 1 - within / freedom / (all.total() / (all.count - 1))
                                        : 0;
}

} // namespace knn::inline data
