// The bottom of the side panel: a row of tabs, and the one that is open.
#pragma once

#include "ui/kit/ui.hpp"
#include "ui/late_mark.hpp"
#include "ui/tabs/choose_k_tab.hpp"
#include "ui/tabs/data_tab.hpp"
#include "ui/tabs/scores_tab.hpp"
#include "ui/tabs/why_tab.hpp"

namespace knn {

/// Those that the scene does not hide.
std::vector<Choice> shown_tabs(const Scene& scene);

class Tabs {
public:
  /// True in the frame in which another tab is picked.
  bool draw(Ui& ui);

private:
  /// A tab is made when it is first opened.
  std::optional<WhyTab> why_;
  std::optional<ScoresTab> scores_;
  std::optional<ChooseKTab> choose_k_;
  std::optional<DataTab> data_;
  std::weak_ptr<const Examples> big_examples_;
  LateMark late_mark_;
};

} // namespace knn
