// The bottom of the side panel: a row of tabs, and the one that is open.
#pragma once

#include "ui/kit/late_mark.hpp"
#include "ui/views/view.hpp"

#include <map>

namespace knn::inline ui {

/// Those that the scene does not hide.
std::vector<Choice> shown_tabs(const Scene& scene);

class Tabs {
public:
  /// True in the frame in which another tab is picked.
  bool draw(Ui& ui);

private:
  /// A tab is made when it is first opened.
  std::map<std::string_view, std::unique_ptr<View>> views_;
  std::weak_ptr<const Examples> big_examples_;
  LateMark late_mark_;
};

} // namespace knn::inline ui
