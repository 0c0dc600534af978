// In order: the name, the kind, a text column's levels, the decimals, the doubles that those
// decimals cannot hold, and one tag a cell. A long column that is mostly bytes has only its name,
// its kind, and then its runs of cells as they are stored.
#include "format/packed_column.hpp"

#include "base/limits.hpp"
#include "format/bytes.hpp"

#include <array>
#include <span>
#include <unordered_set>

namespace knn::inline format {
namespace {

/// Each is an exact double, so a whole number over it is the double nearest to that decimal.
constexpr std::array powers_of_ten = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};

constexpr std::uint64_t number_kind = 0;
constexpr std::uint64_t text_kind = 1;
constexpr std::uint64_t stored_kind = 2;

constexpr std::uint64_t next_double_tag = 0;
constexpr std::uint64_t missing_tag = 1;
/// Tags from here on are the cell times the power of ten: 0, -1, 1, -2, ...
constexpr std::uint64_t first_number_tag = 2;

double number_of(std::uint64_t tag, double scale) {
  const std::uint64_t folded = tag - first_number_tag;
  const auto half = static_cast<std::int64_t>(folded / 2);
  return static_cast<double>(folded % 2 == 0 ? half : -1 - half) / scale;
}

std::uint64_t tag_of(double cell, double scale) {
  if (is_missing(cell)) {
    return missing_tag;
  }
  const double scaled = std::nearbyint(cell * scale);
  if (std::abs(scaled) > 1e15) {
    return next_double_tag;
  }
  const auto whole = static_cast<std::int64_t>(scaled);
  const auto tag =
      first_number_tag + static_cast<std::uint64_t>(whole < 0 ? -1 - 2 * whole : 2 * whole);
  // By bits, which tell -0 from 0.
  const bool exact =
      std::bit_cast<std::uint64_t>(number_of(tag, scale)) == std::bit_cast<std::uint64_t>(cell);
  return exact ? tag : next_double_tag;
}

/// Those that make an even sample of the cells shortest.
std::size_t best_decimals(const std::vector<double>& cells) {
  std::array<std::size_t, powers_of_ten.size()> bits{};
  for (std::size_t row = 0; row < cells.size(); row += 1 + cells.size() / 256) {
    for (std::size_t decimals = 0; decimals < bits.size(); ++decimals) {
      const std::uint64_t tag = tag_of(cells[row], powers_of_ten[decimals]);
      bits[decimals] += tag == next_double_tag ? 64 : static_cast<std::size_t>(std::bit_width(tag));
    }
  }
  return static_cast<std::size_t>(std::ranges::min_element(bits) - bits.begin());
}

/// Writes the levels in the order of their first use, and renumbers `cells` to match.
void put_levels(std::string& bytes, const Levels& levels, std::vector<double>& cells) {
  std::vector<double> renumbered(levels.size(), missing_cell);
  std::string texts;
  std::size_t count = 0;
  for (double& cell : cells) {
    if (is_missing(cell)) {
      continue;
    }
    const auto level = static_cast<std::size_t>(cell);
    if (is_missing(renumbered[level])) {
      renumbered[level] = static_cast<double>(count++);
      put_string(texts, levels[level]);
    }
    cell = renumbered[level];
  }
  put_whole(bytes, count);
  bytes += texts;
}

std::optional<Levels> take_levels(ByteReader& reader) {
  const std::size_t count = reader.count();
  if (count > max_rows) {
    return std::nullopt;
  }
  Levels levels;
  std::unordered_set<std::string_view> seen(count);
  while (levels.size() < count) {
    const std::string_view text = reader.string();
    if (!seen.insert(text).second) {
      return std::nullopt;
    }
    levels.emplace_back(text);
  }
  return levels;
}

bool can_hold(const Column& column, double cell) {
  if (column.kind == ColumnKind::number) {
    return std::abs(cell) <= max_magnitude;
  }
  return cell >= 0 && cell < static_cast<double>(column.levels->size()) && cell == std::floor(cell);
}

bool take_cells(ByteReader& reader, Column& column) {
  const std::uint64_t decimals = reader.whole();
  ByteReader doubles(reader.string());
  const std::size_t rows = reader.count();
  if (decimals >= powers_of_ten.size() || rows > max_rows || rows < column.levels->size()) {
    return false;
  }
  const double scale = powers_of_ten[static_cast<std::size_t>(decimals)];
  std::vector<double> cells(rows, missing_cell);
  for (double& cell : cells) {
    if (const std::uint64_t tag = reader.whole(); tag != missing_tag) {
      cell = tag == next_double_tag ? doubles.number() : number_of(tag, scale);
      if (!can_hold(column, cell)) {
        return false;
      }
    }
  }
  column.cells = SharedVector<double>(cells);
  return !doubles.failed() && doubles.at_end();
}

/// Each run is a string of bytes and a string of doubles, of which one is empty.
void put_runs(std::string& bytes, const Column& column) {
  bytes.reserve(bytes.size() + column.cells.stored_bytes() * 101 / 100);
  column.cells.for_each_chunk(
      [&](std::size_t, std::span<const double> wide, std::span<const std::uint8_t> small) {
        put_string(bytes, {reinterpret_cast<const char*>(small.data()), small.size()});
        put_whole(bytes, wide.size() * sizeof(double));
        for (const double cell : wide) {
          put_double(bytes, is_missing(cell) ? missing_cell : cell);
        }
      });
}

bool take_runs(ByteReader& reader, Column& column) {
  while (!reader.at_end() && !reader.failed()) {
    const std::string_view small = reader.string();
    const std::string_view wide = reader.string();
    if (column.cells.size() + small.size() + wide.size() / sizeof(double) > max_rows) {
      return false;
    }
    column.cells.append_bytes({reinterpret_cast<const std::uint8_t*>(small.data()), small.size()});
    for (ByteReader doubles(wide); !doubles.at_end();) {
      const double cell = doubles.number();
      if (doubles.failed() || !(is_missing(cell) || can_hold(column, cell))) {
        return false;
      }
      column.cells.push_back(cell);
    }
  }
  return true;
}

} // namespace

std::string pack_column(const Column& column) {
  std::string bytes;
  put_string(bytes, column.name);
  const std::size_t rows = column.cells.size();
  if (column.kind == ColumnKind::number && rows > SharedVector<double>::chunk_size &&
      column.cells.stored_bytes() <= 2 * rows) {
    put_whole(bytes, stored_kind);
    put_runs(bytes, column);
    return bytes;
  }
  std::vector<double> cells = column.cells.to_vector();
  put_whole(bytes, column.kind == ColumnKind::text ? text_kind : number_kind);
  if (column.kind == ColumnKind::text) {
    put_levels(bytes, *column.levels, cells);
  }
  const std::size_t decimals = best_decimals(cells);
  std::string doubles;
  std::string tags;
  for (const double cell : cells) {
    const std::uint64_t tag = tag_of(cell, powers_of_ten[decimals]);
    put_whole(tags, tag);
    if (tag == next_double_tag) {
      put_double(doubles, cell);
    }
  }
  put_whole(bytes, decimals);
  put_string(bytes, doubles);
  put_whole(bytes, cells.size());
  return bytes + tags;
}

std::optional<Column> unpack_column(std::string_view bytes) {
  ByteReader reader(bytes);
  Column column{std::string(reader.string())};
  const std::uint64_t kind = reader.whole();
  if (kind == text_kind) {
    auto levels = take_levels(reader);
    if (!levels) {
      return std::nullopt;
    }
    column.kind = ColumnKind::text;
    column.levels = std::make_shared<const Levels>(std::move(*levels));
  }
  const auto take = kind == stored_kind ? take_runs : take_cells;
  if (kind > stored_kind || !take(reader, column) || reader.failed() || !reader.at_end()) {
    return std::nullopt;
  }
  return column;
}

} // namespace knn::inline format
