#include "data/columns.hpp"

#include "base/random.hpp"

namespace knn::inline data {

Column number_column(std::string name, std::span<const double> cells) {
  return {std::move(name), ColumnKind::number, SharedVector<double>(cells)};
}

void TextColumnBuilder::add(std::string_view text) {
  auto found = positions_.find(text);
  if (found == positions_.end()) {
    found = positions_.emplace(text, levels_.size()).first;
    levels_.emplace_back(text);
  }
  cells_.push_back(static_cast<double>(found->second));
}

Column TextColumnBuilder::finish(std::string name) && {
  return {std::move(name), ColumnKind::text, SharedVector<double>(cells_),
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

std::string cell_text(const Column& column, double cell) {
  return is_missing(cell) ? std::string() : label_text(column.label_of(cell));
}

} // namespace knn::inline data
