#include "data/checks/missing_codes.hpp"

#include "data/pictures.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <span>
#include <string>

namespace knn::inline data {
namespace {

using Cells = std::span<const double>;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// A column's lowest or highest value, held against its other values.
struct Extreme {
  double value = 0;
  std::size_t count = 0;
  std::size_t others = 0;
  double low = infinity;
  double high = -infinity;

  double nearest() const { return value < low ? low : high; }
  double gap() const { return std::abs(nearest() - value); }
  double range() const { return high - low; }
};

Extreme extreme_of(Cells cells, double value) {
  Extreme extreme{value};
  for (const double cell : cells) {
    if (cell == value) {
      ++extreme.count;
    } else if (!is_missing(cell)) {
      ++extreme.others;
      extreme.low = std::min(extreme.low, cell);
      extreme.high = std::max(extreme.high, cell);
    }
  }
  return extreme;
}

/// 99, -9999, 999.9.
bool is_nines(double value) {
  return std::abs(value) >= 9 && exact_text(value).find_first_not_of("-.9") == std::string::npos;
}

/// Whether the other values are a measurement's, and not a few codes themselves.
bool others_vary(Cells cells, double value) {
  constexpr std::size_t enough = 6;
  std::set<double> seen;
  return std::ranges::any_of(cells, [&](double cell) {
    return !is_missing(cell) && cell != value && seen.insert(cell).second && seen.size() >= enough;
  });
}

/// A count runs down to 0. A blood pressure stops well above it, and its values keep together.
bool zero_is_code(Cells cells, const Extreme& zero) {
  if (zero.count < 2 || zero.count >= zero.others || zero.low == 1) {
    return false;
  }
  double sum = 0;
  double squares = 0;
  for (const double cell : cells) {
    sum += is_missing(cell) ? 0 : cell;
    squares += is_missing(cell) ? 0 : cell * cell;
  }
  const double mean = sum / static_cast<double>(zero.others);
  const double variance = squares / static_cast<double>(zero.others) - mean * mean;
  return zero.low >= mean / 5 && mean >= 2.5 * std::sqrt(std::max(0.0, variance)) &&
         others_vary(cells, 0);
}

bool is_code(Cells cells, const Extreme& extreme) {
  const double value = extreme.value;
  if (value == 0) {
    return extreme.low > 0 && zero_is_code(cells, extreme);
  }
  if (extreme.range() <= 0) {
    return false;
  }
  const bool prices = std::fmod(extreme.low, 10) == 9 && std::fmod(extreme.high, 10) == 9;
  const bool may_be_alone = value <= -99 || value >= 999;
  if (is_nines(value) && !prices &&
      extreme.gap() >= extreme.range() * (extreme.count > 1 ? 0.5 : 2) &&
      (extreme.count > 1 || may_be_alone)) {
    return true;
  }
  if (extreme.count < 2 || !others_vary(cells, value)) {
    return false;
  }
  if (value < 0 && extreme.low >= 0) { // the only negative value, and commoner than its neighbour
    const auto beside = static_cast<std::size_t>(std::ranges::count(cells, extreme.low));
    return extreme.count >= 3 * beside || (value <= -9 && extreme.gap() > extreme.range() / 4) ||
           (value <= -9 && is_nines(value));
  }
  const bool far = extreme.gap() >= extreme.range() * (value < 0 ? 1 : 3);
  return far && extreme.count >= 3 && std::abs(value) >= 9; // 1 above small shares is just "all"
}

/// The extremes that could be codes at all, which are round or nines.
std::vector<Extreme> extremes_of(Cells cells) {
  double low = infinity;
  double high = -infinity;
  for (const double cell : cells) {
    low = cell < low ? cell : low;
    high = cell > high ? cell : high;
  }
  std::vector<Extreme> extremes;
  for (const double value : {low, high}) {
    if (low < high && (value == std::floor(value) || is_nines(value))) {
      extremes.push_back(extreme_of(cells, value));
    }
  }
  return extremes;
}

/// Whether `column` is 0 wherever `coded` is: what was not measured in one was not in the other.
bool shares_zeros(const Column& column, const Column& coded) {
  constexpr std::size_t fewest = 10;
  const std::vector<double> cells = column.cells.to_vector();
  std::size_t zeros = 0;
  std::size_t shared = 0;
  coded.cells.for_each([&](std::size_t row, double cell) {
    zeros += cell == 0 ? 1 : 0;
    shared += cell == 0 && cells[row] == 0 ? 1 : 0;
  });
  return zeros >= fewest && shared * 20 >= zeros * 19;
}

} // namespace

Job<std::vector<MissingCode>> find_missing_codes(Table table, ModelColumns use) {
  std::vector<std::size_t> columns = use.features;
  if (use.task == Task::regression) {
    columns.push_back(use.target);
  }
  // In a picture, 0 and 255 are paper and ink, however far they lie from the greys.
  const PixelColumns pixels = find_pixels(table, use.target).value_or(PixelColumns());
  std::erase_if(columns, [&](std::size_t at) {
    return table.columns[at].kind == ColumnKind::text ||
           (at >= pixels.first && at < pixels.first + pixels.size());
  });
  std::map<double, MissingCode> found;
  const auto add = [&found](std::size_t at, double value, std::size_t cells) {
    MissingCode& code = found.try_emplace(value, MissingCode{value + 0.0, {}}).first->second;
    code.columns.insert(std::ranges::upper_bound(code.columns, at), at);
    code.cells += cells;
  };
  // Columns with a gap above 0, but too skewed to judge alone, and how many zeros each has.
  std::map<std::size_t, std::size_t> unsure;
  for (std::size_t done = 0; done < columns.size(); ++done) {
    const std::vector<double> cells = table.columns[columns[done]].cells.to_vector();
    for (const Extreme& extreme : extremes_of(cells)) {
      if (is_code(cells, extreme)) {
        add(columns[done], extreme.value, extreme.count);
      } else if (extreme.value == 0 && extreme.low >= 5 && extreme.count < extreme.others) {
        unsure[columns[done]] = extreme.count;
      }
    }
    co_yield static_cast<double>(done) / static_cast<double>(columns.size());
  }
  const auto sure = found.contains(0) ? found[0].columns : std::vector<std::size_t>();
  for (const auto& entry : unsure) {
    const Column& column = table.columns[entry.first];
    if (std::ranges::any_of(
            sure, [&](std::size_t at) { return shares_zeros(column, table.columns[at]); })) {
      add(entry.first, 0, entry.second);
    }
    co_yield 1;
  }
  std::vector<MissingCode> codes;
  codes.reserve(found.size());
  for (auto& [value, code] : found) {
    codes.push_back(std::move(code));
  }
  co_return codes;
}

void blank_codes(Column& column, const std::set<double>& codes) {
  std::vector<double> cells = column.cells.to_vector();
  for (double& cell : cells) {
    cell = !is_missing(cell) && codes.contains(cell) ? missing_cell : cell;
  }
  column.cells = SharedVector<double>(cells);
}

} // namespace knn::inline data
