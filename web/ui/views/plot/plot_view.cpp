#include "ui/views/plot/plot_view.hpp"

#include "analysis/comparison.hpp"
#include "plot/description.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/plot/axes.hpp"
#include "ui/views/plot/plot_layout.hpp"
#include "ui/views/plot/plot_svg.hpp"

namespace knn::inline ui {

void PlotView::draw(Ui& ui, Rect rect) {
  Rect room = rect.inset(rect.width < 600 ? gap : 12, 2);
  room.cut_top(6);
  forget_other_data_set(ui.scene());
  const Rect beside_chips = draw_tools_row(
      ui, room, places_.empty() ? Rect{} : places_.front().plot, choice_, chips_, overlays_);
  ui.workspace.refresh(ui.budget);
  const Rect below_tools = room;
  late_mark_.begin(ui);
  footer_.reserve(ui, room, input_.is_busy());
  if (!input_.is_busy()) {
    charts_.follow(provenance(ui));
  }
  const Rect chart_room = charts_.reserve(ui, room);

  const std::vector<Variant> variants = compared_variants(ui.workspace.fitted());
  const std::size_t count = std::max<std::size_t>(variants.size(), 1);
  const std::size_t explained =
      variants.empty() ? 0 : explained_variant(ui.workspace.fitted(), variants);
  if (!input_.is_busy() || room != room_) {
    places_ = place_panes(room, ui.workspace.fitted(), count, ui.pixel_ratio);
    room_ = room;
  }
  footer_.hint_override.clear();
  if (places_.empty()) {
    input_.let_go();
    ui.hover_probe.reset();
    panes_.front().content() = {ui.workspace.fitted()};
  } else {
    const AreaState state = area(ui, tr("Plot"), around_plots(places_), {.zooms = true});
    input_.handle(ui, state, places_, choice_);
    update_panes(ui);
    describe(ui, state.id);
    draw_panes(ui);
    footer_.hint_override = hint_for_keys(ui, state);
    if (shows_ties_) {
      draw_key(ui, beside_chips);
    }
  }
  const std::string captions =
      sentences({example_caption(ui.workspace.fitted()), charts_.draw(ui, chart_room)});
  footer_.draw(ui, panes_.at(explained < places_.size() ? explained : 0).content(),
               places_.empty() || places_.front().probe_card,
               tool_in_effect(choice_.tool, ui.scene()), captions);
  late_mark_.end(ui, below_tools, ui.theme.page);
}

std::string PlotView::hint_for_keys(const Ui& ui, const AreaState& state) const {
  // Where the answer is below the plot, the keys give way to it once they are in use.
  const bool gives_way = !places_.front().probe_card && panes_.front().content().shows_verdict() &&
                         input_.has_had_keys();
  return state.focus_visible && !gives_way
             ? keys_hint(tool_in_effect(choice_.tool, ui.scene()), ui.scene(), input_.is_carrying())
             : "";
}

void PlotView::forget_other_data_set(const Scene& scene) {
  if (data_set_.changed(scene)) {
    choice_.value.reset();
    // A tool outlasts a change of sample, but what was safe on a sketch may not be on measurements.
    if (had_real_data_ || has_real_data(scene) || scene.data.table.row_count() == 0) {
      choice_.tool.reset();
    }
    // Another sample of the same classes leaves the chosen one what it was.
    choice_.style = scene.data.classes == classes_ ? choice_.style : 0;
    if (!input_.is_busy()) {
      input_ = {};
    }
  }
  classes_ = scene.data.classes;
  had_real_data_ = has_real_data(scene);
}

Provenance PlotView::provenance(const Ui& ui) {
  const Scene& scene = ui.workspace.fitted().scene;
  if (!scene.settings.truth && scene.settings.resamples == 0) {
    provenance_ = {};
    return Provenance::other;
  }
  return provenance_.of(scene);
}

PlotView::Backdrops PlotView::backdrops() const {
  Backdrops all;
  all.reserve(places_.size());
  for (std::size_t pane = 0; pane < places_.size(); ++pane) {
    all.push_back(panes_.at(pane).content().backdrop);
  }
  return all;
}

void PlotView::draw_key(Ui& ui, Rect beside_chips) {
  const PanePlace& last = places_.back();
  for (const Rect room :
       {beside_chips,
        last.bottom_axis ? beside_bottom_name(last.plot, ui.workspace.fitted()) : Rect{}}) {
    if (draw_tie_key_in(ui.painter, ui.theme, room)) {
      return;
    }
  }
}

std::optional<ProbeRequest> PlotView::probe_request(Ui& ui) {
  const Scene& scene = ui.workspace.fitted().scene;
  const bool follows = !scene.probe && scene.offers(page_part.probe);
  ui.hover_probe = follows ? input_.followed() : std::nullopt;
  if (scene.probe && !scene.hides(page_part.probe)) {
    return ProbeRequest{*scene.probe, footer_.pinned_look(ui)};
  }
  return ui.hover_probe ? std::optional(ProbeRequest{*ui.hover_probe, {}}) : std::nullopt;
}

void PlotView::update_panes(Ui& ui) {
  const std::vector<Variant> variants = compared_variants(ui.workspace.fitted());
  for (std::size_t pane = 0; pane < places_.size(); ++pane) {
    panes_.at(pane).update_backdrop(ui, to_box(places_[pane].plot),
                                    pane < variants.size() ? &variants[pane] : nullptr);
  }
  update_disagreement(ui);
  const std::optional<ProbeRequest> probe = probe_request(ui);
  for (std::size_t pane = 0; pane < places_.size(); ++pane) {
    panes_.at(pane).update_overlays(ui, probe, provenance(ui));
  }
  // A click may have added the first point of a comparison, or widened the tick labels.
  if (!input_.is_busy() &&
      (place_panes(room_, ui.workspace.fitted(), std::max<std::size_t>(variants.size(), 1),
                   ui.pixel_ratio) != places_ ||
       charts_.provenance() != provenance(ui))) {
    ui.animate();
  }
}

void PlotView::update_disagreement(Ui& ui) {
  const Backdrops shown = backdrops();
  if (shown.size() < 2 || std::ranges::count(shown, nullptr) > 0) {
    compared_.clear();
    return;
  }
  // Otherwise one of them is behind, and the plot is marked if that lasts.
  const bool of_one_moment = std::ranges::all_of(shown, [&](const auto& backdrop) {
    return backdrop->raster == shown.front()->raster &&
           backdrop->fitted.examples == shown.front()->fitted.examples;
  });
  if (of_one_moment) {
    compared_ = shown;
  }
  if (compared_.empty()) {
    return;
  }
  const auto found = disagreement_.show(
      ui.workspace, tr("Comparing"), compared_,
      [compared = compared_] { return find_disagreement(compared); }, ui.budget);
  for (std::size_t pane = 0; pane < places_.size(); ++pane) {
    panes_.at(pane).content().disagreement = found;
  }
}

void PlotView::describe(Ui& ui, TwinId id) {
  const PaneContent& content = panes_.front().content();
  const Box& shown = panes_.front().viewport().shown;
  const DescriptionKey key{content.fitted.examples, backdrops(), content.fitted.plane, shown};
  const bool moving = std::exchange(last_shown_, key) != key && ui.workspace.session().in_gesture();
  if (moving) {
    // Reading the whole picture can wait for the first frame in which a drag rests.
    ui.animate();
  } else if (const std::string keys_help = tr(plot_keys_help);
             key != described_ || !description_.ends_with(keys_help)) { // or in another language
    described_ = key;
    shows_ties_ = std::ranges::any_of(
        backdrops(), [](const auto& backdrop) { return backdrop && has_ties(*backdrop); });
    description_ = describe_plot(content.fitted, shown, content.backdrop.get()) + " " + keys_help;
  }
  update_area(ui, id, {description_, input_.cursor(), true});
}

void PlotView::draw_panes(Ui& ui) {
  for (std::size_t index = 0; index < places_.size(); ++index) {
    Pane& pane = panes_.at(index);
    const PaneContent& content = pane.content();
    pane.draw(ui, places_[index]);
    input_.draw({ui.painter, ui.theme, pane.viewport()}, content.fitted);

    const bool answers = content.shows_verdict() && content.probe_look.pinned;
    const std::string words = sentences(
        {content.title.empty() ? ""
                               : tr("{title}: {scores}.", content.title, content.scores_line()),
         empty_caption(content.fitted),
         content.fitted.scene.probe && !content.rival_answer.empty()
             ? tr("At the probe: {verdict}.", content.rival_answer)
             : "",
         answers ? tr("At the probe: {verdict}.",
                      verdict_text(content.fitted, content.probe->explanation))
                 : ""});
    if (!words.empty()) {
      const Rect plot = places_[index].plot;
      spoken_text(ui, words, {plot.x, plot.y - 1, plot.width, 1});
    }
  }
}

std::string PlotView::svg(const Ui& ui) const {
  std::vector<DrawnPane> drawn;
  drawn.reserve(places_.size());
  for (std::size_t pane = 0; pane < places_.size(); ++pane) {
    drawn.push_back({places_[pane], panes_.at(pane).viewport(), panes_.at(pane).content()});
  }
  return plot_svg(std::move(drawn), ui.theme, ui.pixel_ratio, late_mark_.freshness());
}

} // namespace knn::inline ui
