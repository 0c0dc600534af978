// Everything on the canvas: the top bar, the stage and the side panel.
#pragma once

#include "ui/panel/side_panel.hpp"
#include "ui/progress_bar.hpp"
#include "ui/stage/stage.hpp"

namespace knn::inline ui {

class PageView {
public:
  void draw(Ui& ui, Rect window);

  PlotView& plot() { return stage_.plot(); }
  StageArea& stage() { return stage_; }

private:
  StageArea stage_;
  SidePanel panel_;
  ProgressBar progress_;
};

} // namespace knn::inline ui
