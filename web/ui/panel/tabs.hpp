// The bottom of the side panel: a row of tabs, and the one that is open.
#pragma once

#include "ui/kit/late_mark.hpp"
#include "ui/kit/ui.hpp"
#include "ui/views/choose_k/choose_k_tab.hpp"
#include "ui/views/data/data_tab.hpp"
#include "ui/views/scores/scores_tab.hpp"
#include "ui/views/why/why_tab.hpp"

namespace knn::inline ui {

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

} // namespace knn::inline ui
