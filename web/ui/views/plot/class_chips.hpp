// The classes as chips: the plot's legend, and the choice of class for new points.
#pragma once

#include "ui/views/plot/plot_input.hpp"

namespace knn::inline ui {

/// They keep to one row, in pages if need be, so that adding a class never moves the plot.
class ClassChips {
public:
  /// With every chip on one page, and the menu.
  static float least_width(const Ui& ui);

  /// Returns what is left of the row.
  Rect draw(Ui& ui, Rect row, ToolChoice& choice);

private:
  /// The positions at which pages start, and the number of classes last.
  static std::vector<std::size_t> paginate(std::span<const float> widths, float room);
  void draw_pager(Ui& ui, Rect place, std::size_t pages);
  void draw_editing(Ui& ui, Rect place, ToolChoice& choice);
  void draw_renaming(Ui& ui, Rect row, const ClassInfo& chosen);

  std::size_t page_ = 0;
  /// The style of the chosen class when its page was last turned to.
  std::optional<std::size_t> shown_style_;
  bool renaming_ = false;
};

} // namespace knn::inline ui
