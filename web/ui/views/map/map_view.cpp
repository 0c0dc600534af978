// The map on the stage: a plot of the first two principal components, on which a point is picked.
#include "analysis/comparison.hpp"
#include "analysis/fold_fit.hpp"
#include "plot/description.hpp"
#include "plot/hit_test.hpp"
#include "plot/key_cursor.hpp"
#include "plot/pca_map.hpp"
#include "text/words.hpp"
#include "ui/kit/area.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/picture_words.hpp"
#include "ui/views/pinned_example.hpp"
#include "ui/views/plot/axes.hpp"
#include "ui/views/plot/plot_layout.hpp"
#include "ui/views/plot/svg_images.hpp"
#include "ui/views/view.hpp"

#include <array>
#include <tuple>

namespace knn::inline ui {
namespace {

using MapPointer = std::shared_ptr<const PcaMap>;
using ModelPointer = std::shared_ptr<const Model>;

/// With less room, the words on the marks take turns with the picked point's.
constexpr Vec room_for_all_words{520, 420};

/// In a comparison the tabs may speak of another model than the map's, such as the linear rival.
std::string own_pane_caption(const Fitted& fitted) {
  for (const Variant& variant : compared_variants(fitted)) {
    if (!variant.linear && variant.options == fitted.model->options()) {
      return tr("For the pane {name}.", in_quotes(variant.label));
    }
  }
  return "";
}

class MapView : public View, public ImageSink {
public:
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {900, 640}; }
  std::string title(const Ui& /*ui*/) const override {
    return tr("Map of the principal components");
  }
  void point_at(std::optional<std::size_t> example) override { pointed_ = example; }

  void show(const PlotCanvas& canvas, Layer layer, const Image& image) override {
    textures_.at(static_cast<std::size_t>(layer)).draw(canvas, image);
  }
  double density() const override { return density_; }

private:
  void draw_words(Ui& ui, Rect& room, const FoldFit& shown) const;
  /// `fitted` has the map's own examples, here and below.
  void update_layers(Ui& ui, const MapPointer& map, const Fitted& fitted);
  void update_mistakes(Ui& ui, const Fitted& fitted);
  void handle_input(Ui& ui, const Fitted& fitted);
  void draw_picture(Ui& ui, const Viewport& viewport, ImageSink& images, const PanePlace& place);

  std::shared_ptr<LiveFold> fold_ = shared_state<LiveFold>();
  PinnedExample pinned_;
  std::optional<std::size_t> pointed_;
  /// What the screen last showed, which a file shows again.
  PaneContent content_;
  Viewport viewport_;
  double density_ = 1;
  /// The picture that was last searched for tied votes.
  std::shared_ptr<const Backdrop> searched_;
  bool shows_ties_ = false;
  Rect beside_classes_;
  std::array<ImageTexture, 3> textures_;

  Live<std::tuple<std::shared_ptr<const Examples>, Scaling, std::vector<double>>, PcaMap> map_{
      WhenLate::mark};
  Live<std::tuple<MapPointer, ModelPointer, Raster, bool>, Backdrop> backdrop_;
  Live<std::tuple<MapPointer, Viewport, double, bool, std::shared_ptr<const Assessment>>, Crowd>
      crowd_{WhenLate::mark};
  Live<AssessmentKey, Assessment> tested_;
  Live<ModelPointer, Outvoted> outvoted_;
};

void MapView::draw_words(Ui& ui, Rect& room, const FoldFit& shown) const {
  const Fitted& fitted = shown.fitted;
  const std::string plane =
      sentences({own_pane_caption(ui.workspace.fitted()),
                 has_map_regions(fitted) ? tr("Colours: predictions on this plane only.") : ""});
  const std::string marks =
      marks_outvoted(fitted) ? outvoted_caption(*fitted.model) : test_caption(fitted, shown.fold);
  const std::string status = pinned_.words(ui, fitted, true);
  const Colour ink = pinned_.why() != nullptr ? ui.theme.text : ui.theme.muted;
  if (ui.for_file || (room.width >= room_for_all_words.x && room.height >= room_for_all_words.y)) {
    draw_caption(ui, room, status, ink, ui.for_file ? 0 : 1, 2);
    draw_caption(ui, room, sentences({plane, tr("Distances use all features."), marks}),
                 ui.theme.text, 0, 4);
  } else {
    draw_caption(ui, room, pinned_.why() != nullptr ? status : sentences({marks, status}), ink, 2,
                 2);
    draw_caption(ui, room, plane, ui.theme.text, 0, 2);
  }
}

void MapView::update_mistakes(Ui& ui, const Fitted& fitted) {
  const bool is_crowd = fitted.examples->y.size() > most_single_markers;
  // A crowd's mistakes are long work, which must not come before its picture.
  const Budget budget = is_crowd ? nullptr : ui.budget;
  if (marks_outvoted(fitted)) {
    const auto found = outvoted_.show(
        ui.workspace, tr("Scoring"), fitted.model, [=] { return find_outvoted(fitted); }, budget);
    if (found && found->source == fitted.examples) {
      content_.outvoted = found->cases;
    }
  } else if (!fitted.examples->test.empty() && !fitted.scene.hides(page_part.regions)) {
    content_.assessed = tested_.show(
        ui.workspace, tr("Scoring"), assessment_key(fitted, EvaluationMethod::test),
        [=] { return assess(fitted, EvaluationMethod::test); }, budget);
  }
}

void MapView::update_layers(Ui& ui, const MapPointer& map, const Fitted& fitted) {
  const Fitted& flat = content_.fitted;
  density_ = ui.pixel_ratio;
  if (has_map_regions(fitted)) {
    const Raster raster = raster_of(viewport_.shown, viewport_.area, 1 / density_, Layout::regions);
    const bool shading = fitted.scene.settings.shading;
    const auto latest = backdrop_.show(
        ui.workspace, tr("Drawing the prediction"), {map, fitted.model, raster, shading},
        [=] { return map_backdrop(map, fitted, raster, shading); },
        flat.examples->y.size() > most_single_markers ? nullptr : ui.budget);
    content_.backdrop = latest && latest->fitted.examples == map->flat ? latest : nullptr;
  }
  update_mistakes(ui, fitted);
  if (flat.examples->y.size() > most_single_markers) {
    const auto latest = crowd_.show(
        ui.workspace, tr("Drawing the points"),
        {map, viewport_, density_, ui.theme.dark, content_.assessed},
        [flat, theme = ui.theme, viewport = viewport_, density = density_,
         tested = content_.assessed] {
          return paint_crowd(flat, theme, viewport, density, tested, nullptr);
        },
        ui.budget);
    content_.crowd = latest && latest->fitted.examples == map->flat ? latest : nullptr;
  }
}

void MapView::handle_input(Ui& ui, const Fitted& fitted) {
  const Fitted& flat = content_.fitted;
  const std::string description =
      sentences({describe_plot(flat, viewport_.shown, content_.backdrop.get()),
                 tr("The arrow keys pick a point.")});
  const AreaState state = area(ui, tr("Map"), to_rect(viewport_.area));
  const auto under = [&](Vec at) {
    return example_at(flat, viewport_, to_point(at), ui.touch ? 30 : 16);
  };
  for (const Input& input : state.inputs) {
    if (input.kind == Input::Kind::release) {
      pinned_.pick(ui, fitted, under(input.at));
    } else if (const auto way = arrow_direction(input.text)) {
      const Point from = content_.probe ? content_.probe->at : Point{};
      if (const auto next = example_towards(flat, viewport_, from, *way)) {
        pinned_.pick(ui, fitted, next);
      }
    }
  }
  const auto hovered = state.hover ? under(*state.hover) : std::nullopt;
  pointed_ = hovered ? hovered : pointed_;
  update_area(ui, state.id, {description, hovered ? "pointer" : "default"});
}

void MapView::draw_picture(Ui& ui, const Viewport& viewport, ImageSink& images,
                           const PanePlace& place) {
  draw_pane({ui.painter, ui.theme, viewport}, images, place, content_);
  if (std::exchange(searched_, content_.backdrop) != content_.backdrop) {
    shows_ties_ = searched_ && has_ties(*searched_);
  }
  if (shows_ties_ && !draw_tie_key_in(ui.painter, ui.theme, beside_classes_)) {
    draw_tie_key_in(ui.painter, ui.theme, beside_bottom_name(place.plot, content_.fitted));
  }
}

void MapView::draw_in(Ui& ui, Rect rect) {
  const FoldFit shown = fold_->show(ui.workspace, ui.budget);
  const Fitted& own = shown.fitted;
  const MapPointer map =
      !own.model
          ? nullptr
          : map_.show(
                ui.workspace, tr("Making the map"),
                {own.examples, own.model->options().scaling, own.model->options().feature_weights},
                [own] { return make_map(own); }, ui.budget);
  if (!map) {
    paragraph(ui, own.examples->y.empty() ? tr("There are no points.") : tr("Making the map…"),
              Tone::muted);
    return;
  }
  // Until the map has caught up, all that is shown is of the fit that it was made from.
  const Fitted& fitted = map_.current() ? own : map->source;
  pinned_.update(ui, fitted);
  beside_classes_ = draw_class_key(ui, rect, *fitted.examples);
  draw_words(ui, rect, {fitted, shown.fold});
  const Fitted flat = map->as_plot(fitted, rect.width / std::max(rect.height, 1.0F));
  std::vector<PanePlace> places = place_panes(rect, flat, 1, ui.pixel_ratio);
  if (places.empty()) {
    return;
  }
  PanePlace& place = places.front();
  // The vote is in the words below.
  place.probe_card = false;
  if (ui.for_file) {
    content_.highlighted.clear();
    SvgImages images(static_cast<SvgPainter&>(ui.painter), density_);
    if (content_.fitted.examples) {
      draw_picture(ui, {viewport_.shown, to_box(place.plot)}, images, place);
    }
    return;
  }

  content_ = {flat};
  viewport_ = viewport_of(flat.scene, to_box(place.plot));
  update_layers(ui, map, fitted);
  if (const Explanation* why = pinned_.why()) {
    content_.probe =
        std::make_shared<const ProbeReading>(ProbeReading{map->position_of(why->query), *why});
    content_.probe_look.pinned = true;
  }
  if (map_.current()) {
    handle_input(ui, fitted);
  }
  content_.highlighted = ui.highlighted();
  if (pointed_) {
    content_.highlighted.push_back(*pointed_);
  }
  draw_picture(ui, viewport_, *this, place);
}

const StageRegistration registration(stage_view.map, make_view<MapView>);

} // namespace
} // namespace knn::inline ui
