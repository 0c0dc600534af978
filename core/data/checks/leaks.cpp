#include "data/checks/leaks.hpp"

#include "base/await.hpp"
#include "base/limits.hpp"
#include "base/sorting.hpp"
#include "data/checks/relations.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <utility>

namespace knn::inline data {
namespace {

using Cells = std::span<const double>;

/// In fewer rows any of this happens by chance, or by design in a worked example.
constexpr std::size_t fewest_rows = 25;

struct Classes {
  /// For each row, from 0; or `max_classes` where the target is missing.
  std::vector<std::size_t> of_row;
  std::size_t count = 0;
};

/// None if there are too many.
Classes classes_of(const Column& target) {
  std::map<double, std::size_t> numbers;
  Classes classes{std::vector<std::size_t>(target.cells.size(), max_classes)};
  target.cells.for_each([&](std::size_t row, double cell) {
    if (!is_missing(cell) && numbers.size() <= max_classes) {
      classes.of_row[row] = numbers.try_emplace(cell, numbers.size()).first->second;
    }
  });
  classes.count = numbers.size() <= max_classes ? numbers.size() : 0;
  return classes;
}

struct Stretch {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
  std::size_t rows = 0;
};

/// The stretches of a feature that the classes take up, in order. None if two overlap.
std::vector<Stretch> separate_stretches(const Column& column, const Classes& classes) {
  constexpr std::size_t first_look = 256;
  std::vector<Stretch> stretches(max_classes + 1);
  std::vector<Stretch> sorted;
  const auto add = [&](std::size_t row, double cell) {
    if (!is_missing(cell)) {
      Stretch& its = stretches[classes.of_row[row]];
      its = {std::min(its.low, cell), std::max(its.high, cell), its.rows + 1};
    }
  };
  const auto are_apart = [&] {
    sorted.assign(stretches.begin(),
                  stretches.begin() + static_cast<std::ptrdiff_t>(classes.count));
    std::erase_if(sorted, [](const Stretch& one) { return one.rows == 0; });
    sort_by(sorted, &Stretch::low);
    return std::ranges::adjacent_find(sorted, [](const Stretch& a, const Stretch& b) {
             return a.high >= b.low;
           }) == sorted.end();
  };
  // Nearly every feature shows an overlap in a few rows, which saves going through them all.
  const std::size_t rows = column.cells.size();
  for (std::size_t row = 0; row < rows; row += 1 + rows / first_look) {
    add(row, column.cells[row]);
  }
  if (!are_apart()) {
    return {};
  }
  std::ranges::fill(stretches, Stretch());
  column.cells.for_each(add);
  return are_apart() ? sorted : std::vector<Stretch>();
}

/// A feature that separates the classes.
struct Separation {
  std::size_t column;
  std::size_t cuts;
  /// The room between classes, as a share of the feature's range.
  double room;
};

std::optional<Separation> separation_by(const Table& table, std::size_t at,
                                        const Classes& classes) {
  const auto stretches = separate_stretches(table.columns[at], classes);
  if (stretches.size() < 2) {
    return std::nullopt;
  }
  std::size_t rows = 0;
  for (const Stretch& one : stretches) {
    rows += one.rows;
  }
  const std::size_t outside_largest = rows - std::ranges::max(stretches, {}, &Stretch::rows).rows;
  if (rows < fewest_rows || outside_largest < 5 || stretches.size() * 3 > rows) {
    return std::nullopt;
  }
  double widest = 0;
  for (std::size_t next = 1; next < stretches.size(); ++next) {
    const double low = stretches[next].low;
    const bool next_whole_number = low == std::floor(low) && stretches[next - 1].high == low - 1;
    widest = std::max(widest, next_whole_number ? 0 : low - stretches[next - 1].high);
  }
  const std::size_t cuts = stretches.size() - 1;
  const double range = stretches.back().high - stretches.front().low;
  return Separation{at, cuts, widest * static_cast<double>(cuts) / range};
}

/// Classes that were made by a cut meet at it. Those that are just different, as setosa is from the
/// other irises, have room between them, and mostly in several features.
void add_thresholds(std::span<const Separation> separations, std::vector<Leak>& leaks) {
  const double most_room = separations.size() == 1 ? 0.2 : 0.02;
  for (const Separation& one : separations) {
    if (one.room <= most_room) {
      leaks.push_back({Leak::Kind::thresholds, {one.column}, one.cuts});
    }
  }
}

bool has_same_order(Cells feature, Cells target) {
  std::vector<std::pair<double, double>> pairs;
  for (std::size_t row = 0; row < feature.size(); ++row) {
    if (!is_missing(feature[row]) && !is_missing(target[row])) {
      pairs.emplace_back(feature[row], target[row]);
    }
  }
  for (int direction = 0; direction < 2; ++direction) {
    std::ranges::sort(pairs);
    std::size_t rises = 0;
    bool falls = false;
    for (std::size_t at = 1; at < pairs.size() && !falls; ++at) {
      falls = pairs[at].second < pairs[at - 1].second;
      rises += pairs[at].first > pairs[at - 1].first && pairs[at].second > pairs[at - 1].second;
    }
    if (!falls) {
      return rises + 1 >= fewest_rows;
    }
    for (auto& pair : pairs) {
      pair.second = -pair.second;
    }
  }
  return false;
}

/// Both features have to matter: adding a column of zeros is no arithmetic.
template <class Combine> bool combine_to(Cells a, Cells b, Cells target, Combine combine) {
  std::size_t telling = 0;
  for (std::size_t row = 0; row < target.size(); ++row) {
    const double result = std::abs(combine(a[row], b[row]));
    const double wanted = std::abs(target[row]);
    if (std::abs(result - wanted) > 1e-4 * wanted + 1e-9) { // never so where a cell is missing
      return false;
    }
    const bool needs_both = result != std::abs(a[row]) && result != std::abs(b[row]);
    telling += needs_both && !is_missing(result + wanted) ? 1 : 0;
  }
  return telling >= fewest_rows;
}

bool is_arithmetic(Cells a, Cells b, Cells target) {
  return combine_to(a, b, target, std::plus()) || combine_to(a, b, target, std::minus()) ||
         combine_to(a, b, target, std::multiplies());
}

Job<std::vector<Leak>> leaks_of_classes(Table table, ModelColumns use) {
  std::vector<Leak> leaks;
  const Column& target = table.columns[use.target];
  const Classes classes = classes_of(target);
  if (classes.count < 2) {
    co_return leaks;
  }
  std::vector<Separation> separations;
  for (std::size_t at = 0; at < use.features.size(); ++at) {
    const std::size_t feature = use.features[at];
    if (table.columns[feature].kind == ColumnKind::text) {
      if (table.row_count() >= fewest_rows && is_code_for(table.columns[feature], target)) {
        leaks.push_back({Leak::Kind::code, {feature}});
      }
    } else if (const auto separation = separation_by(table, feature, classes)) {
      separations.push_back(*separation);
    }
    co_yield static_cast<double>(at) / static_cast<double>(use.features.size());
  }
  add_thresholds(separations, leaks);
  co_return leaks;
}

/// A sample is enough, as no chance puts hundreds of rows in order or makes them add up.
Job<std::vector<Leak>> leaks_of_numbers(Table table, ModelColumns use) {
  constexpr std::size_t sample_rows = 300;
  std::vector<Leak> leaks;
  const std::vector<double> target = sample_of(table.columns[use.target], sample_rows);
  std::vector<std::pair<std::size_t, std::vector<double>>> earlier;
  for (std::size_t at = 0; at < use.features.size(); ++at) {
    const std::size_t feature = use.features[at];
    if (table.columns[feature].kind == ColumnKind::text) {
      continue;
    }
    std::vector<double> sample = sample_of(table.columns[feature], sample_rows);
    if (has_same_order(sample, target)) {
      leaks.push_back({Leak::Kind::same_order, {feature}});
      continue;
    }
    const auto partner = std::ranges::find_if(
        earlier, [&](const auto& other) { return is_arithmetic(other.second, sample, target); });
    if (partner != earlier.end()) {
      leaks.push_back({Leak::Kind::arithmetic, {partner->first, feature}});
      earlier.erase(partner);
    } else {
      earlier.emplace_back(feature, std::move(sample));
    }
    co_yield static_cast<double>(at) / static_cast<double>(use.features.size());
  }
  co_return leaks;
}

} // namespace

Job<std::vector<Leak>> find_leaks(Table table, ModelColumns use) {
  const std::size_t features = use.features.size();
  const auto find = use.task == Task::classification ? leaks_of_classes : leaks_of_numbers;
  KNN_AWAIT(leaks, find(std::move(table), std::move(use)), 0, 1);
  std::erase_if(leaks, [&](const Leak& leak) { return leak.columns.size() == features; });
  co_return leaks;
}

} // namespace knn::inline data
