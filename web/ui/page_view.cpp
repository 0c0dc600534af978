#include "ui/page_view.hpp"

#include "ui/kit/clip.hpp"
#include "ui/panel/features.hpp"
#include "ui/top_bar.hpp"

namespace knn::inline ui {

void PageView::draw(Ui& ui, Rect window) {
  for (const Input& shortcut : ui.twins.take_inputs(0)) {
    travel(ui, shortcut.text == "undo");
  }
  const PanelNeeds needs = panel_.begin(ui);
  const bool has_panel = needs.height != 0.0F;
  const RareSettings rare = rare_settings(ui);
  const auto draw_bar = [&](Rect rect) { return draw_top_bar(ui, rect, rare.sections.empty()); };
  // In a step of a lesson the bar holds nothing that the step needs, so it can follow the tab.
  const Scene& scene = ui.scene();
  const bool bar_last = is_crowded(window, needs) && rare.sections.empty() &&
                        !has_feature_choices(scene) && scene.hides(page_part.history) &&
                        scene.hides(setting_key.task) && scene.hides(setting_key.dataset);
  const bool has_dataset_menu = !bar_last && draw_bar(window.cut_top(top_bar_height(ui)));
  const PageLayout layout = layout_for(window, needs);
  const SidePanel::DrawStage draw_stage = [&](TwinId twin, Rect rect, Rect in_sight) {
    ui.workspace.refresh(ui.budget);
    const Group inside(ui, twin);
    const Clip clip(ui.painter, in_sight);
    const Stack column(rect);
    return stage_.draw(ui, rect);
  };
  if (has_panel) {
    panel_.draw(ui, layout, !has_dataset_menu, draw_stage, [&] {
      if (bar_last) {
        draw_bar(take(top_bar_height(ui)).inset(-gap, 0));
      }
    });
  } else {
    draw_stage(StageArea::add_twin(ui, layout.plot), layout.plot, layout.plot);
  }
  progress_.draw(ui, layout.plot_scrolls ? window : layout.plot);
}

} // namespace knn::inline ui
