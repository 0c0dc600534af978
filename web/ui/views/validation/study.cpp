#include "ui/views/validation/study.hpp"

#include "scene/stage.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"

#include <array>

namespace knn::inline ui {

void draw_study_buttons(Ui& ui) {
  if (!offers_stage(ui.scene())) {
    return;
  }
  if (!fold(ui, tr("How sure is the score?"))) {
    space(-gap);
    return;
  }
  Flow flow(ui);
  for (const StageView& view : {stage_view.folds, stage_view.splits, stage_view.learning}) {
    const bool staged = is_staged(ui.scene(), view);
    Button look{.help = tr("Shows this large, on the stage."),
                .disabled = lock_reason(ui, setting_key.stage),
                .look = Look::chip,
                .selected = staged};
    look.at = flow.next(button_width(ui, tr(view.label), look));
    if (button(ui, tr(view.label), look)) {
      ui.set(setting_key.stage,
             staged ? stage_without(ui.scene(), view) : stage_with(ui.scene(), view));
    }
  }
}

} // namespace knn::inline ui
