#include "ui/views/images/wall.hpp"

#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {
namespace {

/// More on a page would be small, and a long way round by Tab.
constexpr std::size_t usual_page = 24;

} // namespace

std::optional<std::size_t> Wall::draw(Ui& ui, float bottom, const Content& content) {
  const Group group(ui, content.name);
  Rect room = take(0);
  space(-gap);
  room.height = bottom - room.y;
  const auto grid_in = [&](Rect rect) {
    return TileGrid(rect, std::min(content.count, usual_page), content.caption_lines, 52, 132);
  };
  const bool paged = grid_in(room).places() < content.count;
  room.height -= paged ? ui.control_height() + gap : 0;
  const TileGrid grid = grid_in(room);
  first_ = first_ < content.count ? first_ - first_ % grid.places() : 0;

  std::optional<std::size_t> picked;
  for (std::size_t at = 0; at < std::min(grid.places(), content.count - first_); ++at) {
    const Tile tile = content.tile(first_ + at);
    if (draw_tile(ui, grid.place(at), content.table, content.style, tile)) {
      picked = first_ + at;
    }
  }
  take(grid.height(content.count));
  if (paged) {
    draw_pager(ui, grid.places(), content.count);
  }
  return picked;
}

void Wall::draw_pager(Ui& ui, std::size_t page, std::size_t count) {
  Rect row = take(ui.control_height());
  const std::string range =
      tr("{first} to {last} of {count}", first_ + 1, std::min(first_ + page, count), count);
  if (!ui.for_file) {
    const auto turn = [&](const std::string& label, Icon icon, std::size_t to) {
      if (button(ui, label, {.at = row.cut_left(row.height), .icon = icon, .icon_only = true})) {
        first_ = to;
        ui.animate();
      }
      row.cut_left(gap);
    };
    turn(tr("Earlier images"), Icon::left, (first_ == 0 ? count : first_) - 1);
    turn(tr("More images"), Icon::right, first_ + page);
  }
  ui.painter.text({row.x, row.centre().y}, range, {.colour = ui.theme.muted});
  spoken_text(ui, range, row);
}

} // namespace knn::inline ui
