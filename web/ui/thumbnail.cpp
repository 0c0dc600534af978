#include "ui/thumbnail.hpp"

#include "analysis/images/image_query.hpp"
#include "base/await.hpp"
#include "data/columns.hpp"
#include "platform/plot_png.hpp"
#include "plot/probe.hpp"
#include "scene/stage.hpp"
#include "ui/kit/icons.hpp"
#include "ui/views/images/tiles.hpp"
#include "ui/views/plot/pane_drawing.hpp"
#include "ui/views/plot/svg_painter.hpp"

#include <numeric>

namespace knn::inline ui {
namespace {

constexpr Rect frame{0, 0, 224, 140};
/// Cells of the regions in a UI pixel.
constexpr double density = 2;
/// More would hide the regions.
constexpr std::size_t most_points = 400;
/// The regions of a table with more cells would keep the user waiting.
constexpr std::size_t most_cells = 200'000;

void draw_backdrop(SvgPainter& painter, const PlotCanvas& canvas, const Backdrop& backdrop) {
  if (!backdrop.map) {
    canvas.stroke(backdrop.curve, {curve_colour(canvas.theme), 2});
    return;
  }
  const Image image = backdrop_image(backdrop, canvas.theme, density);
  std::vector<Pixel> pixels(image.whole.size());
  image.paint(image.whole, pixels);
  painter.image(frame, png_data_url(pixels, image.whole.width()));
}

void draw_points(const PlotCanvas& canvas, const Fitted& fitted) {
  const Examples& examples = *fitted.examples;
  const Markers markers(fitted, canvas.theme, canvas.viewport.area);
  const std::size_t count = examples.y.size();
  const float radius = count <= 30 ? 4.5F : count <= 200 ? 2.8F : 2.2F;
  for (const bool hollow : {false, true}) {
    const std::vector<std::size_t>& side = hollow ? examples.test : examples.train;
    for (const std::size_t place : spread_sample(side.size(), most_points)) {
      if (const Point at = markers.position(side[place]); canvas.shows(at)) {
        markers.draw(canvas, canvas.place(at), radius, examples.y[side[place]], hollow);
      }
    }
  }
}

void draw_neighbourhood(const PlotCanvas& canvas, const Fitted& fitted, Point probe) {
  ProbeReading reading = read_probe(fitted, probe, canvas.viewport.shown);
  if (!reading.outline.empty()) {
    reading.outline.push_back(reading.outline.front());
    canvas.stroke(reading.outline, {canvas.theme.accent, 1.5F});
  }
  for (const ExplainedNeighbour& neighbour : reading.explanation.neighbours) {
    const Point to = fitted.plane.position_of(*fitted.examples, neighbour.example);
    canvas.stroke(Polyline{reading.at, to}, {canvas.theme.accent, 1.2F});
  }
}

void draw_query(const PlotCanvas& canvas, Vec at) {
  canvas.painter.fill_circle(at, 8, canvas.theme.accent);
  canvas.painter.text(
      at, "?",
      {.colour = canvas.theme.on_accent, .align = Align::centre, .bold = true, .size = 12});
}

/// A lesson's query beside its neighbours, or else some of the table's pictures.
void draw_pictures(Painter& painter, const Theme& theme, const Fitted& fitted) {
  const PictureStyle style = style_of(fitted.scene);
  const Examples& examples = *fitted.examples;
  const auto draw = [&](Rect rect, const Picture& picture, Colour ink) {
    draw_picture(painter, theme, rect, picture, style, ink);
  };
  const auto query = query_picture(fitted.scene, style.pixels);
  std::vector<std::size_t> shown;
  Rect room = frame.inset(12, 10);
  std::size_t columns = 5;
  if (query) {
    const Rect pad = room.cut_left(104).inset(2, 10);
    draw(pad.inset(8), *query, theme.accent);
    painter.stroke_rect(pad, theme.accent, corner_radius, 2);
    room = room.inset(0, 12);
    columns = 2;
    for (const ExplainedNeighbour& neighbour :
         explain(fitted, fitted.plane.query_at(*fitted.scene.probe)).neighbours) {
      shown.push_back(neighbour.example);
    }
  } else {
    shown.resize(std::min<std::size_t>(examples.rows.size(), 15));
    std::iota(shown.begin(), shown.end(), std::size_t{0});
  }
  const float side = room.width / static_cast<float>(columns);
  for (std::size_t at = 0; at < shown.size() && room.height > side / 2; at += columns) {
    Rect line = room.cut_top(side);
    for (const std::size_t example :
         std::span(shown).subspan(at, std::min(columns, shown.size() - at))) {
      draw(line.cut_left(side).inset(4),
           row_picture(fitted.scene.data.table, style.pixels, examples.rows[example]), theme.text);
    }
  }
}

} // namespace

Job<Result<std::string>> thumbnail_svg(Scene scene, Theme theme) {
  KNN_AWAIT(fitted, fit_scene(scene), 0, 0.2);
  SvgPainter painter;
  if (fitted.model && is_staged(scene, stage_view.images)) {
    draw_pictures(painter, theme, fitted);
    co_return painter.document(frame, theme.page, "");
  }
  const PlotCanvas canvas{painter, theme, viewport_of(scene, to_box(frame))};
  if (fitted.model && fitted.examples->x.cells() <= most_cells) {
    const Raster raster =
        raster_of(canvas.viewport.shown, canvas.viewport.area, 1 / density, fitted.plane.layout);
    KNN_AWAIT(backdrop, make_backdrop(fitted, raster, false), 0.2, 1);
    draw_backdrop(painter, canvas, backdrop);
  }
  const auto probe = fitted.model ? scene.probe : std::nullopt;
  if (probe) {
    draw_neighbourhood(canvas, fitted, *probe);
  }
  draw_points(canvas, fitted);
  if (probe) {
    draw_query(canvas, canvas.place(*probe));
  }
  if (fitted.examples->y.empty()) {
    draw_icon(painter, Icon::edit, frame.centre(), theme.outline, 44);
  }
  co_return painter.document(frame, theme.page, "");
}

} // namespace knn::inline ui
