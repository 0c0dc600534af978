// Line icons, drawn as strokes so that they are crisp at any density.
#pragma once

#include "ui/kit/painter.hpp"

namespace knn::inline ui {

enum class Icon : std::uint8_t {
  none,
  add_point,
  move,
  spray,
  eraser,
  relabel,
  probe,
  zoom_in,
  zoom_out,
  fit,
  trash,
  plus,
  minus,
  close,
  check,
  edit,
  copy,
  up,
  down,
  left,
  right,
  play,
  pause,
  shuffle,
  info,
  help,
  lock,
  more,
  undo,
  redo,
  upload,
  download,
  share,
  book,
  folder
};

void draw_icon(Painter& painter, Icon icon, Vec centre, Colour colour, float size = 20);

} // namespace knn::inline ui
