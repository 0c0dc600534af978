#include "analysis/row_order.hpp"

#include <algorithm>
#include <bit>
#include <string_view>

namespace knn::inline analysis {
namespace {

struct Entry {
  double cell = 0;
  std::uint32_t row = 0;
};

bool reads_before(std::string_view a, std::string_view b) {
  const auto small = [](unsigned char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  return std::ranges::lexicographical_compare(a, b, {}, small, small);
}

bool comes_before(const SortKey& key, double a, double b) {
  if (is_missing(a) || is_missing(b)) {
    return !is_missing(a);
  }
  if (key.descending) {
    std::swap(a, b);
  }
  const Levels& texts = *key.column.levels;
  return key.column.kind == ColumnKind::number
             ? a < b
             : reads_before(texts[static_cast<std::size_t>(a)], texts[static_cast<std::size_t>(b)]);
}

} // namespace

std::size_t RowOrder::place_of(std::size_t row) const {
  return row < rows.size() ? static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin())
                           : row;
}

/// A merge sort of its own, since the library's cannot pause.
Job<RowOrder> sort_rows(SortKey key) {
  constexpr std::size_t rows_between_pauses = 16'384;
  const std::size_t count = key.column.cells.size();
  std::vector<Entry> entries(count);
  key.column.cells.for_each([&](std::size_t row, double cell) {
    entries[row] = {cell, static_cast<std::uint32_t>(row)};
  });
  std::vector<Entry> merged(count);
  for (std::size_t run = 1; run < count; run *= 2) {
    for (std::size_t start = 0; start < count; start += 2 * run) {
      const std::size_t middle = std::min(start + run, count);
      const std::size_t end = std::min(middle + run, count);
      for (std::size_t to = start, left = start, right = middle; to < end; ++to) {
        const bool from_right =
            left == middle ||
            (right < end && comes_before(key, entries[right].cell, entries[left].cell));
        merged[to] = entries[from_right ? right++ : left++];
        if ((to + 1) % rows_between_pauses == 0) {
          co_yield static_cast<double>(std::bit_width(run)) / std::bit_width(count);
        }
      }
    }
    entries.swap(merged);
  }
  RowOrder order{std::vector<std::uint32_t>(count)};
  std::ranges::transform(entries, order.rows.begin(), &Entry::row);
  co_return order;
}

void Sorting::sort_by(const Table& table, std::size_t column) {
  const bool descending = direction_of(column) == false;
  column_ = column;
  latest_ = table.columns[column];
  key_ = {latest_, descending};
}

void Sorting::follow(const Table& table) {
  if (column_ >= table.columns.size()) {
    key_.reset();
  } else if (key_ && latest_ != table.columns[column_]) {
    key_->column = latest_ = table.columns[column_];
  }
}

void Sorting::stay_put(const Table& table) {
  if (key_) {
    latest_ = table.columns[column_];
  }
}

std::optional<bool> Sorting::direction_of(std::size_t column) const {
  return key_ && column == column_ && key_->column == latest_ ? std::optional(key_->descending)
                                                              : std::nullopt;
}

} // namespace knn::inline analysis
