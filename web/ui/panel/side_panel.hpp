// Beside or under the stage: k, the metric and the weighting, then the tabs.
#pragma once

#include "ui/page_layout.hpp"
#include "ui/panel/k_player.hpp"
#include "ui/panel/settings_sheet.hpp"
#include "ui/panel/tabs.hpp"

namespace knn::inline ui {

class Scroller;

class SidePanel {
public:
  /// Inside `twin`, with only `in_sight` showing. True if another view has just come onto it.
  using DrawStage = std::function<bool(TwinId twin, Rect rect, Rect in_sight)>;

  /// Starts a frame.
  PanelNeeds begin(Ui& ui);
  /// The settings come before the stage, and the tabs after it, so that each shows in the same
  /// frame what was done in the one before. Twins are added in the order in which they are read.
  void draw(Ui& ui, PageLayout layout, bool with_dataset_menu, const DrawStage& draw_stage,
            const std::function<void()>& draw_last);

private:
  void draw_main(Ui& ui);
  void draw_sheet_alone(Ui& ui, Rect rect);
  /// Returns the part of `rect` that the bar of tabs leaves open.
  Rect draw_tabs(Ui& ui, const Scroller& scroller, Rect rect);

  /// What it held in the last frame.
  float height_ = 1;
  PartSet hidden_;
  std::string data_name_;
  bool reveals_tab_ = false;
  KPlayer player_;
  SettingsSheet sheet_;
  Tabs tabs_;
};

} // namespace knn::inline ui
