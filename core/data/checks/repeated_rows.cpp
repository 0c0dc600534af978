#include "data/checks/repeated_rows.hpp"

#include "base/await.hpp"
#include "base/random.hpp"
#include "data/checks/relations.hpp"
#include "data/checks/sides.hpp"
#include "data/import/column_name.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

namespace knn::inline data {
namespace {

/// Whether it goes 0, 1, 2 or 1, 2, 3, or is an id that rises from row to row.
bool numbers_rows(const Column& column) {
  if (column.kind == ColumnKind::text || column.cells.size() < 2) {
    return false;
  }
  const double first = column.cells[0];
  const double last = column.cells[column.cells.size() - 1];
  const bool by_one =
      (first == 0 || first == 1) && last - first == static_cast<double>(column.cells.size() - 1);
  if (!by_one && !ColumnName(column.name).is_id()) {
    return false;
  }
  const std::vector<double> cells = column.cells.to_vector();
  return std::ranges::adjacent_find(cells, [](double a, double b) { return !(b >= a + 1); }) ==
         cells.end();
}

/// The chance that two different rows agree in this column.
double chance_to_agree(const Column& column) {
  std::vector<double> sample = sample_of(column);
  const auto rows = static_cast<double>(sample.size());
  const auto gaps = static_cast<double>(std::erase_if(sample, is_missing));
  std::ranges::sort(sample);
  double pairs = gaps * (gaps - 1) / 2;
  double run = 0;
  for (std::size_t at = 1; at < sample.size(); ++at) {
    run = sample[at] == sample[at - 1] ? run + 1 : 0;
    pairs += run;
  }
  return pairs / (rows * (rows - 1) / 2);
}

/// How many repeats there would be if the columns had nothing to do with one another.
double repeats_by_chance(const Table& table) {
  constexpr double negligible = 1e-12;
  double chance = 1;
  for (const Column& column : table.columns) {
    chance *= chance < negligible || numbers_rows(column) ? 1 : chance_to_agree(column);
  }
  const auto rows = static_cast<double>(table.row_count());
  return chance < negligible ? 0 : rows + std::expm1(-rows * chance) / chance;
}

/// A row's hash is the sum of its cells'. `key` tells this column from the others.
void add_to_hashes(const Column& column, std::uint64_t key, std::span<std::uint64_t> hashes) {
  const auto hash_of = [key](double cell) {
    const double plain = is_missing(cell) ? missing_cell : cell + 0.0; // -0 is 0
    return scramble(key ^ std::bit_cast<std::uint64_t>(plain));
  };
  std::array<std::uint64_t, 256> of_byte{};
  for (std::size_t byte = 0; byte < of_byte.size(); ++byte) {
    of_byte[byte] = hash_of(static_cast<double>(byte));
  }
  column.cells.for_each_chunk(
      [&](std::size_t start, std::span<const double> wide, std::span<const std::uint8_t> bytes) {
        std::uint64_t* hash = &hashes[start];
        for (const double cell : wide) {
          *hash++ += hash_of(cell);
        }
        for (const std::uint8_t cell : bytes) {
          *hash++ += of_byte[cell];
        }
      });
}

} // namespace

/// Rows are compared by a 64-bit hash. Among 500,000, two that differ share one in about one table
/// of a hundred million.
Job<std::vector<std::size_t>> repeated_rows(Table table) {
  std::vector<std::uint64_t> hashes(table.row_count());
  std::vector<std::size_t> repeats;
  bool compared = false;
  for (std::size_t at = 0; at < table.columns.size(); ++at) {
    if (!numbers_rows(table.columns[at]) && !test_flag(table.columns[at])) {
      compared = true;
      add_to_hashes(table.columns[at], scramble(at + 1), hashes);
    }
    co_yield static_cast<double>(at) / static_cast<double>(table.columns.size());
  }
  std::vector<std::uint64_t> seen(std::bit_ceil(2 * hashes.size()));
  for (std::size_t row = 0; compared && row < hashes.size(); ++row) {
    const std::uint64_t hash = std::max<std::uint64_t>(hashes[row], 1); // 0 is a free slot
    std::size_t slot = hash & (seen.size() - 1);
    while (seen[slot] != 0 && seen[slot] != hash) {
      slot = (slot + 1) & (seen.size() - 1);
    }
    if (seen[slot] == hash) {
      repeats.push_back(row);
    }
    seen[slot] = hash;
  }
  co_return repeats;
}

Job<std::size_t> count_telling_repeats(Table table, ModelColumns use) {
  KNN_AWAIT(repeats, repeated_rows(table), 0, 0.8);
  const auto are_few = [&](std::size_t count) {
    return count < 3 || count * 40 < table.row_count();
  };
  if (are_few(repeats.size()) ||
      static_cast<double>(repeats.size()) < 2 * repeats_by_chance(table)) {
    co_return 0;
  }
  use.features.push_back(use.target);
  for (const std::size_t at : use.features) {
    const std::vector<double> cells = table.columns[at].cells.to_vector();
    std::erase_if(repeats, [&](std::size_t row) { return is_missing(cells[row]); });
    co_yield 0.9;
  }
  co_return are_few(repeats.size()) ? 0 : repeats.size();
}

} // namespace knn::inline data
