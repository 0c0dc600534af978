#include "ui/views/images/tiles.hpp"

#include "analysis/explanation.hpp"
#include "analysis/images/image_query.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float between_tiles = 4;
/// Around a tile's frame, where a picked tile shows its ground.
constexpr float tile_margin = 3;

void draw_caption(const Ui& ui, Rect line, const Tile& tile) {
  constexpr float marker_room = 16;
  const float whole = text_width(tile.caption, true);
  const float before = tile.marker && whole + marker_room <= line.width ? marker_room : 0;
  const float words = std::min(whole, line.width);
  const float left = line.centre().x - (before + words) / 2;
  if (before > 0) {
    draw_marker(ui.painter, ui.theme, {left + 5, line.centre().y}, 5, *tile.marker);
  }
  ui.painter.text({left + before, line.centre().y}, tile.caption,
                  {.colour = ui.theme.text, .bold = true, .max_width = line.width});
}

} // namespace

std::shared_ptr<const PictureStyle> picture_style(const Fitted& fitted) {
  static std::weak_ptr<const Examples> measured;
  static std::shared_ptr<const PictureStyle> style;
  if (measured.lock() != fitted.examples) {
    measured = fitted.examples;
    style = find_pixels(fitted.scene.data.table, fitted.scene.data.target)
                ? std::make_shared<const PictureStyle>(style_of(fitted.scene))
                : nullptr;
  }
  return style;
}

std::shared_ptr<const PictureStyle> current_picture_style(const Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  const Dataset& now = ui.scene().data;
  const auto style = picture_style(fitted);
  return style && now.slice.size() == fitted.scene.data.slice.size() &&
                 find_pixels(now.table, now.target) == style->pixels
             ? style
             : nullptr;
}

void draw_pixels(Painter& painter, Rect rect, std::span<const Colour> colours,
                 const PixelColumns& pixels) {
  const Vec count{static_cast<float>(pixels.width), static_cast<float>(pixels.height)};
  const Vec size = count * std::min(rect.width / count.x, rect.height / count.y);
  painter.pixels(rect.inset((rect.width - size.x) / 2, (rect.height - size.y) / 2), colours,
                 pixels.width);
}

void draw_picture(Painter& painter, const Theme& theme, Rect rect, const Picture& picture,
                  const PictureStyle& style, std::optional<Colour> ink) {
  const Colour empty = style.photographs ? rgb(0x000000) : theme.page;
  const Colour full = style.photographs ? rgb(0xFFFFFF) : ink.value_or(theme.text);
  std::vector<Colour> colours(picture.size());
  std::ranges::transform(picture, colours.begin(), [&](double cell) {
    return mix(empty, full, static_cast<float>(style.darkness(cell)));
  });
  draw_pixels(painter, rect, colours, style.pixels);
}

Tile tile_of(const Examples& examples, std::size_t row, double target) {
  Tile tile{.row = row, .caption = target_text(examples, target)};
  if (examples.task == Task::classification) {
    tile.marker = examples.classes[static_cast<std::size_t>(target)].style;
  }
  return tile;
}

bool draw_tile(Ui& ui, Rect rect, const Table& table, const PictureStyle& style, const Tile& tile) {
  const auto face = [&](Rect room, Colour /*ink*/) {
    const Rect frame = room.cut_top(room.width).inset(tile_margin);
    ui.painter.fill_rect(frame, ui.theme.page, 6);
    draw_picture(ui.painter, ui.theme, frame.inset(frame.width > 70 ? 8 : 4),
                 row_picture(table, style.pixels, tile.row), style);
    // The colour of a class counts where the tiles vote. A wall of them is calmer without.
    const bool coloured = tile.marker && tile.selected;
    ui.painter.stroke_rect(frame, coloured ? class_colour(ui.theme, *tile.marker) : ui.theme.line,
                           6, coloured ? 2.5F : 1);
    room.y -= tile_margin / 2;
    draw_caption(ui, room.cut_top(line_height), tile);
    if (room.height >= line_height) {
      ui.painter.text({room.centre().x, room.y + line_height / 2 - 2}, tile.second_caption,
                      {.colour = ui.theme.muted, .align = Align::centre, .max_width = room.width});
    }
  };
  if (ui.for_file) {
    if (tile.selected.value_or(false)) {
      ui.painter.stroke_rect(rect, ui.theme.accent, corner_radius, 1.5F);
    }
    face(rect, {});
    return false;
  }
  // Known by its place, so that the focus stays there while the pictures change.
  return button(ui, tile.name,
                {.disabled = tile.disabled,
                 .at = rect,
                 .id = "tile",
                 .look = Look::quiet,
                 .selected = tile.selected,
                 .face = face});
}

TileGrid::TileGrid(Rect room, std::size_t count, int caption_lines, float least, float most) {
  const float captions = static_cast<float>(caption_lines) * line_height;
  const auto fitting = [](float length, float each) {
    return static_cast<std::size_t>(
        std::max((length + between_tiles) / (each + between_tiles), 1.0F));
  };
  float side = std::floor(std::min({most, room.width, room.height - captions}));
  while (side > least &&
         fitting(room.width, side) * fitting(room.height, side + captions) < count) {
    --side;
  }
  // One row reads better than two, if it costs little in size.
  const float in_one_row = std::floor((room.width + between_tiles) /
                                      static_cast<float>(std::max<std::size_t>(count, 1))) -
                           between_tiles;
  side = std::max(in_one_row >= 0.8F * side ? std::min(in_one_row, side) : side, least);
  columns_ = fitting(room.width, side);
  rows_ = fitting(room.height, side + captions);
  first_ = {room.x, room.y, side, side + captions};
}

Rect TileGrid::place(std::size_t position) const {
  const std::size_t row = position / columns_;
  Rect rect = first_;
  rect.x += static_cast<float>(position % columns_) * (rect.width + between_tiles);
  rect.y += static_cast<float>(row) * (rect.height + between_tiles);
  return rect;
}

float TileGrid::height(std::size_t count) const {
  return count == 0 ? 0 : place(std::min(count, places()) - 1).bottom() - first_.y;
}

} // namespace knn::inline ui
