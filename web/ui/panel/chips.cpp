#include "ui/panel/chips.hpp"

#include "ui/kit/control.hpp"
#include "ui/kit/measure.hpp"

#include <cmath>

namespace knn::inline ui {

bool draw_chip(Ui& ui, Flow& flow, const Departure& departure) {
  constexpr float pill_height = 28;
  const Theme& theme = ui.theme;
  const Setting& row = setting(departure.key);
  // The whole height of the row takes a press, though the pill is lower.
  Rect words = flow.next(std::ceil(text_width(departure.text)) + box_padding + ui.control_height());
  const Rect pill = words.inset(0, (words.height - pill_height) / 2);
  const Rect cross = words.cut_right(words.height);

  const Group group(ui, ui.twins.add("group", row.key, {}).id);
  const ControlState opens = add_control(ui, "button", departure.text, words,
                                         {.help = tr("Opens this setting."), .id = "open"});
  const ControlState resets = add_control(ui, "button", tr("Reset {control}", tr(row.label)), cross,
                                          {.disabled = lock_reason(ui, row)});
  ui.twins[resets.id].set("data-unlabelled", "");

  ui.painter.fill_rect(pill, mix(theme.accent_soft, theme.accent, opens.hovered ? 0.1F : 0),
                       pill_height / 2);
  ui.painter.text({words.x + box_padding + 2, words.centre().y}, departure.text,
                  {.colour = theme.accent, .max_width = words.width - box_padding});
  if (resets.hovered) {
    ui.painter.fill_circle(cross.centre(), 11, theme.accent.faded(0.18F));
  }
  draw_icon(ui.painter, resets.enabled ? Icon::close : Icon::lock, cross.centre(), theme.accent,
            15);
  if (resets.activated()) {
    ui.set(row, departure.usual);
  }
  return opens.activated();
}

} // namespace knn::inline ui
