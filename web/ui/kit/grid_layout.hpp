// Where a grid's rows and columns lie, and which of them are in sight.
#pragma once

#include "ui/kit/grid.hpp"

#include <array>

namespace knn::inline ui {

inline constexpr float cell_padding = 4;
inline constexpr float cell_marker_room = 19;
inline constexpr float sort_arrow_room = 16;

/// A column's name on two lines that are as even as can be. The second is empty if it has no space.
std::array<std::string_view, 2> two_lines(std::string_view name);

class GridLayout {
public:
  /// Takes its room from the column.
  GridLayout(const Ui& ui, const Grid& spec);

  Rect frame() const { return frame_; }
  Rect header() const { return Rect(frame_).cut_top(header_height_); }
  Rect body() const;
  /// The size that the twin scrolls over.
  Vec content() const;

  Vec scroll() const { return scroll_; }
  void set_scroll(Vec offset);
  /// The nearest offset at which the cell is wholly in sight.
  Vec scroll_showing(CellAt cell) const;

  /// The first row that is mostly in sight, and the first column that starts in sight.
  CellAt corner() const;
  /// Instead of `set_scroll`: keeps only the whole rows and columns that fit from `corner` on.
  void crop_from(CellAt corner);

  /// How many whole rows there is room for.
  std::size_t page() const { return page_; }
  /// Those in sight, as a first and one past the last.
  std::pair<std::size_t, std::size_t> rows() const;
  std::pair<std::size_t, std::size_t> columns() const;
  Rect row_rect(std::size_t row) const;
  /// The part of a row, or of the header, that is in a column.
  Rect cell_rect(Rect row, std::size_t column) const;

private:
  /// How far the rows have scrolled for each pixel that the twin has.
  double gearing() const;
  double top() const;

  std::size_t row_count_;
  std::size_t page_;
  float row_height_;
  float header_height_ = 30;
  /// The left edge of each column, and the right edge of the last.
  std::vector<float> edges_;
  Rect frame_;
  /// Room left for the browser's scroll bars.
  Vec bars_;
  Vec scroll_;
  /// The first cell that `crop_from` kept, and one past the last row and column.
  std::optional<std::pair<CellAt, CellAt>> crop_;
};

} // namespace knn::inline ui
