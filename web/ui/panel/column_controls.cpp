#include "ui/panel/column_controls.hpp"

#include "ui/kit/choices.hpp"
#include "ui/kit/prose.hpp"

#include <ranges>

namespace knn::inline ui {

std::span<const std::size_t> page_of(Ui& ui, const Group& list,
                                     std::span<const std::size_t> columns) {
  constexpr std::size_t page_size = 10;
  if (columns.size() <= page_size + 4) {
    return columns;
  }
  const std::size_t pages = (columns.size() + page_size - 1) / page_size;
  std::size_t page = std::min(static_cast<std::size_t>(ui.memory(list.id())), pages - 1);
  Rect row = take(ui.control_height());
  if (button(ui, tr("Previous features"),
             {.at = row.cut_left(row.height), .icon = Icon::left, .icon_only = true})) {
    page = (page + pages - 1) % pages;
  }
  if (button(ui, tr("Next features"),
             {.at = row.cut_right(row.height), .icon = Icon::right, .icon_only = true})) {
    page = (page + 1) % pages;
  }
  ui.memory(list.id()) = static_cast<double>(page);
  const std::size_t first = page * page_size;
  const std::size_t count = std::min(page_size, columns.size() - first);
  const std::string range =
      tr("{first} to {last} of {total}", first + 1, first + count, columns.size());
  ui.painter.text(row.centre(), range, {.colour = ui.theme.muted, .align = Align::centre});
  spoken_text(ui, range, row);
  return columns.subspan(first, count);
}

std::optional<double> level_dropdown(Ui& ui, const Column& column, double cell,
                                     const std::string& disabled) {
  std::vector<Item> choices;
  for (const std::string& level : *column.levels | std::views::take(1000)) {
    choices.push_back({level});
  }
  const std::size_t current = is_missing(cell) ? choices.size() : static_cast<std::size_t>(cell);
  const auto picked = dropdown(ui, column.name, choices, current, {.disabled = disabled});
  return picked ? std::optional(static_cast<double>(*picked)) : std::nullopt;
}

} // namespace knn::inline ui
