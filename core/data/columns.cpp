#include "data/columns.hpp"

#include "base/random.hpp"

#include <functional>
#include <utility>

namespace knn::inline data {

Column number_column(std::string name, std::span<const double> cells) {
  return {std::move(name), ColumnKind::number, SharedVector<double>(cells)};
}

void TextColumnBuilder::add(std::string_view text) {
  if (2 * levels_.size() >= slots_.size()) {
    grow();
  }
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash & mask;
  while (slots_[at].level != 0 &&
         (slots_[at].hash != hash || levels_[slots_[at].level - 1] != text)) {
    at = (at + 1) & mask;
  }
  if (slots_[at].level == 0) {
    levels_.emplace_back(text);
    slots_[at] = {hash, static_cast<std::uint32_t>(levels_.size())};
  }
  add_cell(slots_[at].level - 1);
}

void TextColumnBuilder::grow() {
  const std::size_t count = std::max<std::size_t>(16, 2 * slots_.size());
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(count))) {
    if (slot.level != 0) {
      std::size_t at = slot.hash & (count - 1);
      while (slots_[at].level != 0) {
        at = (at + 1) & (count - 1);
      }
      slots_[at] = slot;
    }
  }
}

void TextColumnBuilder::add_cell(double cell) {
  constexpr std::size_t batch = 256;
  latest_.push_back(cell);
  if (latest_.size() == batch) {
    cells_.append(latest_);
    latest_.clear();
  }
}

Column TextColumnBuilder::finish(std::string name) && {
  cells_.append(latest_);
  return {std::move(name), ColumnKind::text, std::move(cells_),
          std::make_shared<const Levels>(std::move(levels_))};
}

std::vector<std::size_t> spread_sample(std::size_t count, std::size_t most) {
  const std::size_t stretch = (count + most - 1) / most;
  std::vector<std::size_t> rows;
  for (std::size_t start = 0; start < count; start += stretch) {
    rows.push_back(start + scramble(start) % std::min(stretch, count - start));
  }
  return rows;
}

std::string unused_name(const Table& table, const std::string& stem) {
  std::string name = stem;
  for (int copy = 2; std::ranges::count(table.columns, name, &Column::name) > 0; ++copy) {
    name = stem + " (" + std::to_string(copy) + ")";
  }
  return name;
}

std::string cell_text(const Column& column, double cell) {
  return is_missing(cell) ? std::string() : label_text(column.label_of(cell));
}

} // namespace knn::inline data
