#include "ui/stage/enlarge.hpp"

#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {
namespace {

constexpr Icon::Path arrows_in = "14 4 14 10 20 10, 21 3 14 10, 10 20 10 14 4 14, 3 21 10 14";

} // namespace

void enlarge_button(Ui& ui, const StageView& view, Rect& row) {
  if (!offers_stage(ui.scene()) || !can_show(ui.scene(), view)) {
    return;
  }
  const bool staged = is_staged(ui.scene(), view);
  if (button(
          ui,
          staged ? tr("Put back: {view}", tr(view.label)) : tr("Enlarge: {view}", tr(view.label)),
          {.help = staged ? tr("Takes this off the stage.") : tr("Shows this large, on the stage."),
           .disabled = lock_reason(ui, setting_key.stage),
           .at = row.cut_right(ui.control_height()),
           .id = view.key,
           .look = Look::quiet,
           .icon = staged ? arrows_in : arrows_out,
           .icon_only = true})) {
    ui.set(setting_key.stage,
           staged ? stage_without(ui.scene(), view) : stage_with(ui.scene(), view));
  }
}

bool enlargeable_fold(Ui& ui, const StageView& view, std::string_view label) {
  Rect row = take(ui.control_height());
  bool open = false;
  {
    // The button is only there while the fold is open, but the fold keeps one width.
    const Stack column({row.x, row.y, row.width - ui.control_height() - gap, row.height});
    open = fold(ui, label);
  }
  if (open) {
    enlarge_button(ui, view, row);
  }
  return open && stays_in_panel(ui, view);
}

bool stays_in_panel(Ui& ui, const StageView& view) {
  const bool staged = is_staged(ui.scene(), view);
  if (staged) {
    paragraph(ui, tr("Enlarged on the stage."), Tone::muted);
  }
  return !staged;
}

bool enlargeable(Ui& ui, const StageView& view, std::string_view title) {
  Rect row = take(ui.control_height());
  const TwinId words = ui.twins.add("heading", "", row).id;
  enlarge_button(ui, view, row);
  ui.twins[words].name = title;
  ui.twins[words].rect = row;
  ui.painter.text({row.x, row.centre().y}, title,
                  {.colour = ui.theme.text, .bold = true, .max_width = row.width});
  space(-gap);
  return stays_in_panel(ui, view);
}

} // namespace knn::inline ui
