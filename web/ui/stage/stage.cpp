#include "ui/stage/stage.hpp"

#include "analysis/table_overview.hpp"
#include "scene/data_views.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/layout.hpp"
#include "ui/views/plot/svg_painter.hpp"

#include <array>
#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float width_for_two = 760;
constexpr float height_for_two = 860;

bool has_room_for_two(Rect rect) {
  return rect.width >= width_for_two || rect.height >= height_for_two;
}

/// Cuts the first of two views' room off `rect`, and draws the line between them.
Rect cut_half(Ui& ui, Rect& rect) {
  const bool one_above_other = rect.height >= height_for_two && rect.height > rect.width;
  const Rect first = one_above_other ? rect.cut_top(std::round(rect.height * 0.55F))
                                     : rect.cut_left(std::round(rect.width / 2));
  ui.painter.fill_rect(one_above_other ? rect.cut_top(1) : rect.cut_left(1), ui.theme.line, 0);
  return first;
}

/// Cuts a row for controls off the top of `rect`.
Rect cut_row(const Ui& ui, Rect& rect) {
  Rect row = rect.cut_top(ui.control_height() + gap).inset(gap, 0);
  row.cut_top(gap);
  return row;
}

std::string short_label(const StageView& view) {
  return view == stage_view.pairs   ? tr("Pairs")
         : view == stage_view.table ? tr("Table")
                                    : tr(view.label);
}

} // namespace

TwinId StageArea::add_twin(Ui& ui, Rect rect) {
  Twin& twin = ui.twins.add("region", "stage", rect);
  twin.name = tr("Stage");
  return twin.id;
}

bool StageArea::adopt(const std::vector<StageView>& views) {
  if (views == views_) {
    return false;
  }
  const std::vector<StageView> before = std::exchange(views_, views);
  std::erase_if(enlarged_, [&](const auto& entry) {
    return std::ranges::count(views, entry.first, &StageView::key) == 0;
  });
  in_front_ = 0;
  for (std::size_t at = 0; at < views.size(); ++at) {
    if (views[at] != stage_view.plot) {
      enlarged_.try_emplace(views[at].key, views[at]);
    }
    // What has just arrived is in front. Of two that have, the plot is behind.
    const bool stayed = std::ranges::count(before, views[at]) > 0;
    const bool first_stayed = std::ranges::count(before, views[0]) > 0;
    if (!stayed && (first_stayed || views[at] != stage_view.plot)) {
      in_front_ = at;
    }
  }
  return !before.empty();
}

bool StageArea::draw_data_views(Ui& ui, Place& place, const Staging& staging) {
  const std::vector<StageView> offered = offered_data_views(ui.scene());
  if (offered.empty() || place.view != staged_data_view(ui.scene())) {
    return false;
  }
  std::vector<Item> names;
  names.reserve(offered.size());
  for (const StageView& view : offered) {
    names.push_back({short_label(view)});
  }
  Rect row = cut_row(ui, place.rect);
  const bool has_buttons = staging.titled && place.view != stage_view.plot;
  const float buttons = staging.room_for_two || views_.size() > 1 ? 3 : 1;
  const float width =
      std::min(segmented_width(names), row.width - buttons * ui.control_height() - gap / 2);
  const auto current = std::ranges::find(offered, place.view) - offered.begin();
  const auto picked = segmented(
      ui, tr("View of the data"), names, static_cast<std::size_t>(current),
      {.disabled = lock_reason(ui, setting_key.stage),
       .at = row.cut_left(staging.titled ? width : std::min(segmented_width(names), row.width))});
  if (has_buttons) {
    enlarged_.at(place.view.key).draw_buttons(ui, row, staging.room_for_two);
  }
  if (picked) {
    ui.set(setting_key.stage, stage_showing(ui.scene(), offered[*picked]));
  }
  return true;
}

StageView StageArea::draw_switch(Ui& ui, Rect& rect) {
  Rect row = cut_row(ui, rect);
  const std::array<Item, 2> names{{{tr(views_[0].label)}, {tr(views_[1].label)}}};
  const float width = std::min(segmented_width(names), row.width - 2 * ui.control_height());
  if (const auto picked = segmented(
          ui, tr("Stage shows"), names, in_front_,
          {.help = tr("There is room for only one of them."), .at = row.cut_left(width)})) {
    in_front_ = *picked;
    ui.animate();
  }
  if (views_[in_front_] != stage_view.plot) {
    enlarged_.at(views_[in_front_].key).draw_buttons(ui, row, false);
  }
  return views_[in_front_];
}

TwinId StageArea::draw_plot(Ui& ui, Rect rect) {
  const TwinId id = ui.twins.add("group", "plot", rect).id;
  ui.twins[id].name = tr("Plot of the data");
  const Group inside(ui, id);
  const Stack column(rect);
  ui.painter.push_clip(rect);
  plot_.draw(ui, rect);
  ui.painter.pop_clip();
  return id;
}

std::optional<std::size_t> StageArea::pointed_example(const Ui& ui) const {
  const Fitted& fitted = ui.workspace.fitted();
  const auto row = plot_.pointed() ? row_at(fitted, *plot_.pointed()) : std::nullopt;
  const auto& rows = fitted.examples->rows;
  return row ? std::optional<std::size_t>(std::ranges::find(rows, *row) - rows.begin())
             : std::nullopt;
}

bool StageArea::draw(Ui& ui, Rect rect) {
  const bool changed = adopt(staged_views(ui.scene()));
  Staging staging{.room_for_two = has_room_for_two(rect)};
  if (views_.size() == 1) {
    places_ = {{views_[0], rect}};
  } else if (staging.room_for_two) {
    const Rect first = cut_half(ui, rect);
    places_ = {{views_[0], first}, {views_[1], rect}};
  } else {
    const StageView front = draw_switch(ui, rect);
    places_ = {{front, rect}};
    staging.titled = false;
  }

  // The switch between the views of the data stands in place of their title.
  for (Place& place : places_) {
    place.titled = !draw_data_views(ui, place, staging) && staging.titled;
  }

  // The plot comes first wherever it stands, since the others follow its pointer.
  TwinId drawn = 0;
  const auto plot = std::ranges::find(places_, stage_view.plot, &Place::view);
  if (plot == places_.end()) {
    ui.hover_probe.reset();
    ui.probe_telling = {};
  } else {
    drawn = draw_plot(ui, plot->rect);
    staging.pointed = places_.size() > 1 ? pointed_example(ui) : std::nullopt;
  }
  for (const Place& place : places_) {
    if (place.view != stage_view.plot) {
      staging.rect = place.rect;
      staging.titled = place.titled;
      drawn = enlarged_.at(place.view.key).draw(ui, staging);
    }
  }

  const bool takes_focus = std::exchange(focus_due_, false);
  if (takes_focus) {
    ui.twins.move_focus(drawn);
  }
  if (ui.twins[drawn].attributes.empty() && (takes_focus || ui.twins.has_focus(drawn))) {
    ui.twins[drawn].set("tabindex", "-1");
  }
  for (auto& [key, view] : enlarged_) {
    focus_due_ = view.take_closed() || focus_due_;
  }
  return changed;
}

std::string StageArea::svg(const Ui& ui, std::string_view key) const {
  std::vector<std::string> documents;
  for (const Place& place : places_) {
    if (key.empty() || key == place.view.key) {
      documents.push_back(place.view == stage_view.plot ? plot_.svg(ui)
                                                        : enlarged_.at(place.view.key).svg(ui));
    }
  }
  std::erase(documents, "");
  return side_by_side(documents, ui.theme.page);
}

} // namespace knn::inline ui
