#include "ui/stage/staged_view.hpp"

#include "analysis/explanation.hpp"
#include "scene/data_views.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/stage/enlarge.hpp"
#include "ui/stage/magnifier.hpp"
#include "ui/views/plot/svg_painter.hpp"

#include <array>
#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float title_size = 19;
constexpr float margin = 14;
constexpr Icon::Path two_panes = "3 5 21 5 21 19 3 19 3 5, 12 5 12 19";

/// In eighths, so that resizing a window bakes few sizes of the typeface.
float zoom_for(Rect room, Vec least) {
  const float fitting = std::min(room.width / least.x, room.height / least.y);
  return std::clamp(std::floor(fitting * 8) / 8, 1.0F, 1.5F);
}

void draw_title(Ui& ui, Rect row, std::string_view title, float zoom = 1) {
  const float large = std::min(title_size * zoom, 26.0F);
  ui.painter.text({row.x, row.centre().y}, title,
                  {.colour = ui.theme.text,
                   .bold = true,
                   .size = text_width(title, true, large) <= row.width ? large : text_size,
                   .max_width = row.width});
}

} // namespace

std::string StagedView::title(const Ui& ui) const {
  const std::string own = view_->title(ui);
  return own.empty() ? tr(kind_.label) : own;
}

void StagedView::draw_buttons(Ui& ui, Rect& row, bool room_for_two) {
  const bool alone = staged_views(ui.scene()).size() == 1;
  // The switch between the views of the data is the way out of one that is alone.
  const bool switches = alone && is_data_view(kind_) && !offered_data_views(ui.scene()).empty();
  const bool changes = offers_stage(ui.scene()) && !switches;
  const bool resizes = offers_stage(ui.scene()) && room_for_two;
  const bool saves = !ui.scene().hides(page_part.exporting);
  // They are added from left to right, which is the order in which Tab reaches them.
  Rect buttons = row.cut_right(ui.control_height() * static_cast<float>(changes + resizes + saves));
  const auto next = [&](Icon icon, PartName part, std::string help) {
    return Button{.help = std::move(help),
                  .disabled = lock_reason(ui, part),
                  .at = buttons.cut_left(ui.control_height()),
                  .look = Look::quiet,
                  .icon = icon,
                  .icon_only = true};
  };
  if (saves) {
    const std::array<Item, 2> formats{{{tr("Save PNG")}, {tr("Save SVG")}}};
    if (const auto format = menu_button(
            ui, tr("Save as a picture"), formats,
            next(Icon::download, page_part.exporting, tr("Saves this as a PNG or an SVG.")))) {
      ui.request(*format == 0 ? "save-png" : "save-svg", std::string(kind_.key));
    }
  }
  if (resizes) {
    const std::vector<std::string> beside = stage_with(ui.scene(), kind_);
    const std::string label = !alone                             ? tr("Fill the stage")
                              : beside[0] == stage_view.plot.key ? tr("Show beside the plot")
                                                                 : tr("Show beside the data");
    Button options = alone ? next(two_panes, setting_key.stage, tr("Shows two views side by side."))
                           : next(arrows_out, setting_key.stage, tr("Shows this alone."));
    options.id = "resize";
    if (button(ui, label, options)) {
      ui.set(setting_key.stage, alone ? beside : std::vector{std::string(kind_.key)});
    }
  }
  if (changes && button(ui, tr("Close: {view}", tr(kind_.label)),
                        next(Icon::close, setting_key.stage, tr("Takes this off the stage.")))) {
    closed_ = ui.set(setting_key.stage, stage_without(ui.scene(), kind_));
  }
}

TwinId StagedView::draw(Ui& ui, const Staging& staging) {
  const Rect rect = staging.rect;
  const TwinId id = ui.twins.add("scroller", kind_.key, rect).id;
  ui.twins[id].name = tr(kind_.label);
  const Group inside(ui, id);
  const float scrolled = ui.twins.scroll_of(id).y;
  ui.painter.push_clip(rect);

  Rect room = rect.inset(rect.width < 400 ? gap : margin, gap);
  room.y -= scrolled;
  const float zoom = zoom_for(room.inset(0, ui.control_height() / 2), view_->least_room());
  if (staging.titled) {
    Rect row = room.cut_top(ui.control_height());
    const TwinId words = ui.twins.add("heading", "title", row).id;
    draw_buttons(ui, row, staging.room_for_two);
    ui.twins[words].name = title(ui);
    ui.twins[words].rect = row;
    draw_title(ui, row, title(ui), zoom);
    room.cut_top(gap / 2);
  }

  late_mark_.begin(ui);
  float height = 0;
  {
    const Magnifier magnifier(ui, rect, zoom);
    const Rect own{std::ceil(room.x / zoom), std::ceil(room.y / zoom),
                   std::floor(room.width / zoom), std::floor(room.height / zoom)};
    const Stack column(own);
    room_ = {own.width, own.height};
    view_->point_at(staging.pointed);
    view_->draw_in(ui, own);
    height = column.height() * zoom;
  }
  late_mark_.end(ui, rect, ui.theme.page);
  ui.painter.pop_clip();

  if (height > room.height + gap) {
    Twin& twin = ui.twins[id];
    twin.content = {0, std::ceil(rect.height + height - room.height)};
    twin.scroll = {0, scrolled};
    twin.set("tabindex", "0");
  }
  return id;
}

std::string StagedView::svg(const Ui& ui) const {
  SvgPainter painter(std::string(kind_.key));
  Ui file(ui.workspace, painter);
  file.theme = ui.theme;
  file.for_file = true;
  file.budget = [] { return false; };

  // A phone's narrow column would make a poor slide.
  const Rect room{0, 40, std::max(room_.x, 480.0F), std::max(room_.y, 340.0F)};
  draw_title(file, {0, 0, room.width, 32}, title(ui));
  const Stack column(room);
  view_->point_at(std::nullopt);
  view_->draw_in(file, room);
  const float height = column.height() > 0 ? column.height() : room.height;
  const Rect page = Rect{0, 0, room.width, room.y + height}.inset(-margin);

  // The twins hold in words what the picture shows.
  const bool outdated = late_mark_.freshness() != Freshness::current;
  std::string description = outdated ? tr("Out of date: this shows an earlier scene.") + " " : "";
  description += with_full_stop(title(ui));
  for (const Twin& twin : file.twins.finish().changed) {
    description += twin.role == "paragraph" ? " " + twin.name : "";
  }
  if (outdated) {
    draw_late_mark(painter, ui.theme, page, ui.theme.page);
  }
  return painter.document(page, ui.theme.page, description);
}

} // namespace knn::inline ui
