// A table on the screen, whose twin is a real table. Only the cells in sight are asked for, so any
// number of rows costs the same. It scrolls both ways when it must, under a fixed header.
#pragma once

#include "ui/kit/ui.hpp"

#include <functional>

namespace knn::inline ui {

struct GridColumn {
  std::string name;
  Align align = Align::left;
  /// A class's style, to show its marker before the name.
  std::optional<std::size_t> marker{};
  /// The least width. 0 to fit the name and a sample of the rows. Spare room is shared out.
  float width = 0;
  /// Shows the marker without the name, which screen readers still get.
  bool marker_only = false;
  /// Set for the column that the rows are sorted by: true if the largest comes first.
  std::optional<bool> descending{};
};

struct GridCell {
  std::string text;
  std::optional<std::size_t> marker{};
  /// The ground. Keep it pale enough for the theme's text.
  std::optional<Colour> fill{};
  bool bold = false;
  bool muted = false;
  bool selected = false;
  /// Pressing it opens an editor with this text.
  std::optional<std::string> editable{};
  /// Draws the cell instead of `text`, which screen readers still get.
  std::function<void(Rect)> face{};
};

struct CellAt {
  std::size_t row = 0;
  std::size_t column = 0;

  bool operator==(const CellAt&) const = default;
};

/// What the pointer, and the arrow keys with Enter, can pick.
enum class Picks : std::uint8_t { nothing, rows, cells };

struct Grid {
  std::string name;
  std::vector<GridColumn> columns;
  std::size_t rows = 0;
  std::function<GridCell(std::size_t row, std::size_t column)> cell;
  Picks picks = Picks::nothing;
  /// The first column names its rows.
  bool row_headers = false;
  /// With more rows than this, it scrolls.
  std::size_t rows_in_sight = 12;
  /// The least height of a row.
  float row_height = 0;
  /// Scrolls this row into sight and puts the cursor there. Set it for one frame.
  std::optional<std::size_t> reveal{};
  /// With `reveal`: the table takes the focus, with its cursor in that row's first value.
  bool takes_focus = false;
  /// For a saved picture, which then holds the whole rows and columns that fit from this cell on.
  std::optional<CellAt> corner{};
  /// For a frame in which its rows have become other ones: closes the editor and goes to the start.
  bool restart = false;
  /// The most room that it may take, which then decides the rows in sight. 0 for `rows_in_sight`.
  float height = 0;
  /// The columns' names can be pressed, and reached by the cursor. The caller does the sorting.
  bool sortable = false;
};

struct GridResult {
  /// Under the pointer or, while the table has the keyboard's focus, under its cursor.
  std::optional<CellAt> hovered;
  std::optional<CellAt> pressed;
  /// A cell whose editor closed with other text, and that text.
  std::optional<CellAt> edited;
  std::string text;
  /// An editor stays open, so the rows must keep their places.
  bool editing = false;
  /// The column whose name was pressed.
  std::optional<std::size_t> sort_by;
  /// The first row and column that are in sight.
  CellAt corner;
};

GridResult grid(Ui& ui, const Grid& spec);

} // namespace knn::inline ui
