// Drawing the pictures of a table of pixels, alone and with captions.
#pragma once

#include "data/picture_style.hpp"
#include "ui/kit/ui.hpp"

#include <memory>

namespace knn::inline ui {

/// Null unless its rows are pictures. It is measured once for a set of examples.
std::shared_ptr<const PictureStyle> picture_style(const Fitted& fitted);

/// The same, but null too while the fit is still of the table before.
std::shared_ptr<const PictureStyle> current_picture_style(const Ui& ui);

/// As large as fits in the middle of `rect`.
void draw_pixels(Painter& painter, Rect rect, std::span<const Colour> colours,
                 const PixelColumns& pixels);
/// Without an `ink`, in the colour of text.
void draw_picture(Painter& painter, const Theme& theme, Rect rect, const Picture& picture,
                  const PictureStyle& style, std::optional<Colour> ink = {});

/// A row's picture over a caption or two.
struct Tile {
  std::size_t row = 0;
  /// For screen readers.
  std::string name;
  std::string caption;
  /// A class's style, for a marker before the caption and the colour of the frame.
  std::optional<std::size_t> marker{};
  std::string second_caption{};
  std::optional<bool> selected{};
  /// Why it cannot be pressed.
  std::string disabled{};
};

/// The marker and the caption for a value or a position among the classes.
Tile tile_of(const Examples& examples, std::size_t row, double target);

/// The picture is a square at the top of `rect`. True if it was pressed.
bool draw_tile(Ui& ui, Rect rect, const Table& table, const PictureStyle& style, const Tile& tile);

/// Equal tiles in rows, from the top left of a rectangle.
class TileGrid {
public:
  /// The largest at which `count` of them fit, with sides from `least` to `most`. At the least size
  /// there may be fewer places than that, but there is always a row of them.
  TileGrid(Rect room, std::size_t count, int caption_lines, float least, float most);

  std::size_t places() const { return columns_ * rows_; }
  Rect place(std::size_t position) const;
  /// Down to the last of so many tiles.
  float height(std::size_t count) const;

private:
  Rect first_;
  std::size_t columns_ = 1;
  std::size_t rows_ = 1;
};

} // namespace knn::inline ui
