// A generated column of a few texts, which come with their numbers and so need no looking up.
#pragma once

#include "data/table.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// Its levels are in order of first appearance, as those of a `TextColumnBuilder` are.
class ChoiceColumn {
public:
  /// `choice` is below 8, and always comes with the same text.
  void add(std::size_t choice, std::string_view text) {
    std::uint8_t& level = levels_from_one_.at(choice);
    if (level == 0) {
      levels_.emplace_back(text);
      level = static_cast<std::uint8_t>(levels_.size());
    }
    cells_.push_back(static_cast<std::uint8_t>(level - 1));
  }

  Column finish(std::string name) && {
    Column column{
        std::move(name), ColumnKind::text, {}, std::make_shared<const Levels>(std::move(levels_))};
    column.cells.append_bytes(cells_);
    return column;
  }

private:
  std::array<std::uint8_t, 8> levels_from_one_ = {};
  Levels levels_;
  std::vector<std::uint8_t> cells_;
};

} // namespace knn::inline data
