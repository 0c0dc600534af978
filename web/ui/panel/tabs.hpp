// The bottom of the side panel: a row of tabs, and the one that is open.
#pragma once

#include "ui/kit/late_mark.hpp"
#include "ui/views/view.hpp"

#include <map>

namespace knn::inline ui {

/// Those that the scene does not hide.
std::vector<Choice> shown_tabs(const Scene& scene);

/// Whether there are tabs to choose among.
bool has_tab_bar(const Scene& scene);

class Tabs {
public:
  /// Across the whole panel, over whatever is there. True in the frame in which a tab is pressed.
  static bool draw_bar(Ui& ui, Rect rect, bool at_foot);
  /// In the column.
  void draw_open(Ui& ui);

private:
  /// A tab is made when it is first opened.
  std::map<std::string_view, std::unique_ptr<View>> views_;
  std::weak_ptr<const Examples> big_examples_;
  LateMark late_mark_;
};

} // namespace knn::inline ui
