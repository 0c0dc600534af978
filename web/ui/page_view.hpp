// Everything on the canvas: the top bar, the plot and the side panel.
#pragma once

#include "ui/page_layout.hpp"
#include "ui/panel/tabs.hpp"
#include "ui/progress_bar.hpp"
#include "ui/stage/stage.hpp"

namespace knn::inline ui {

class PageView {
public:
  void draw(Ui& ui, Rect window);

  PlotView& plot() { return stage_.plot(); }
  StageArea& stage() { return stage_; }

private:
  void draw_body(Ui& ui, PageLayout layout, bool with_dataset_menu);
  void draw_plot(Ui& ui, TwinId twin, Rect rect, Rect in_sight);

  /// What the panel held in the last frame.
  float panel_height_ = 1;
  StageArea stage_;
  Tabs tabs_;
  ProgressBar progress_;
};

} // namespace knn::inline ui
