// Any number of images to pick from, a page at a time.
#pragma once

#include "ui/views/images/tiles.hpp"

#include <functional>

namespace knn::inline ui {

class Wall {
public:
  struct Content {
    std::string name;
    const Table& table;
    const PictureStyle& style;
    std::size_t count = 0;
    int caption_lines = 1;
    std::function<Tile(std::size_t position)> tile;
  };

  /// Takes the current column down to `bottom`. Returns the position that was picked.
  std::optional<std::size_t> draw(Ui& ui, float bottom, const Content& content);
  void rewind() { first_ = 0; }

private:
  void draw_pager(Ui& ui, std::size_t page, std::size_t count);

  /// The position of an image on the page, which stays in sight when the page changes size.
  std::size_t first_ = 0;
};

} // namespace knn::inline ui
