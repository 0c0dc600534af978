// Line icons, drawn as strokes so that they are crisp at any density.
#pragma once

#include "ui/kit/painter.hpp"

namespace knn::inline ui {

/// On a grid of 24 by 24. Strokes are separated by commas. One is "x y x y ...", or
/// "o x y radius [from to]" for an arc, or "x y" alone for a dot.
struct Icon {
  using Path = std::string_view;

  constexpr Icon(Path strokes) : path(strokes) {}
  bool operator==(const Icon&) const = default;
  Path path;

  static constexpr Path none{};
  static constexpr Path add_point = "o 12 12 9, 12 8 12 16, 8 12 16 12";
  static constexpr Path move =
      "12 3 12 21, 3 12 21 12, 9 6 12 3 15 6, 9 18 12 21 15 18, 6 9 3 12 6 15, 18 9 21 12 18 15";
  static constexpr Path spray =
      "4 11 12 11 12 21 4 21 4 11, 6 11 6 6 10 6 10 11, 15 6, 19 3, 20 7, 18 11";
  static constexpr Path eraser = "8 20 3 15 14 4 21 11 12 20, 8 20 21 20, 8 10 15 17";
  static constexpr Path relabel = "3 4 12 4 21 13 13 21 3 12 3 4, 8 9";
  static constexpr Path probe = "o 12 12 7, 12 2 12 7, 12 17 12 22, 2 12 7 12, 17 12 22 12, 12 12";
  static constexpr Path zoom_in = "o 11 11 7, 16 16 21 21, 8 11 14 11, 11 8 11 14";
  static constexpr Path zoom_out = "o 11 11 7, 16 16 21 21, 8 11 14 11";
  static constexpr Path fit =
      "4 9 4 4 9 4, 15 4 20 4 20 9, 20 15 20 20 15 20, 9 20 4 20 4 15, 12 12";
  static constexpr Path trash =
      "4 7 20 7, 9 7 9 3 15 3 15 7, 6 7 7 21 17 21 18 7, 10 11 10 17, 14 11 14 17";
  static constexpr Path plus = "12 5 12 19, 5 12 19 12";
  static constexpr Path minus = "5 12 19 12";
  static constexpr Path close = "6 6 18 18, 18 6 6 18";
  static constexpr Path check = "5 12 10 17 19 7";
  static constexpr Path edit = "4 20 5 15 16 4 20 8 9 19 4 20, 13 7 17 11";
  static constexpr Path copy = "9 9 20 9 20 20 9 20 9 9, 5 15 4 15 4 4 15 4 15 5";
  static constexpr Path down = "6 9 12 15 18 9";
  static constexpr Path left = "15 6 9 12 15 18";
  static constexpr Path right = "9 6 15 12 9 18";
  static constexpr Path play = "7 4 19 12 7 20 7 4";
  static constexpr Path shuffle = "4 4 20 4 20 20 4 20 4 4, 8 8, 12 12, 16 16, 16 8, 8 16";
  static constexpr Path info = "o 12 12 10, 12 11 12 17, 12 7";
  static constexpr Path help = "o 12 12 10, o 12 9 3 190 450, 12 12 12 14, 12 17";
  static constexpr Path lock = "5 11 19 11 19 21 5 21 5 11, o 12 7 4 180 360, 8 7 8 11, 16 7 16 11";
  static constexpr Path more = "5 12, 12 12, 19 12";
  static constexpr Path undo = "8 5 4 9 8 13, 4 9 15 9, o 15 14 5 270 450, 15 19 10 19";
  static constexpr Path redo = "16 5 20 9 16 13, 20 9 9 9, o 9 14 5 90 270, 9 19 14 19";
  static constexpr Path upload = "4 15 4 20 20 20 20 15, 12 15 12 4, 7 9 12 4 17 9";
  static constexpr Path download = "4 15 4 20 20 20 20 15, 12 4 12 15, 7 10 12 15 17 10";
  static constexpr Path share = "o 6 12 3, o 18 5 3, o 18 19 3, 9 10 15 7, 9 14 15 17";
  static constexpr Path folder = "3 5 9 5 12 8 21 8 21 19 3 19 3 5";
  static constexpr Path book =
      "12 7 9 5 3 5 3 18 9 18 12 20 15 18 21 18 21 5 15 5 12 7, 12 7 12 20";
};

void draw_icon(Painter& painter, Icon icon, Vec centre, Colour colour, float size = 20);

} // namespace knn::inline ui
