#include "ui/views/plot/svg_images.hpp"

#include "platform/plot_png.hpp"
#include "ui/kit/markers.hpp"

#include <algorithm>

namespace knn::inline ui {
namespace {

/// Regions that are more ragged make a smaller and quicker file as an image.
constexpr std::size_t most_tiles = 30'000;

/// For each label, with or without the tie mark, the runs of cells that have it.
std::vector<std::vector<Rect>> tiles_by_label(const RegionMap& map, Rect place) {
  const Raster& raster = map.request.raster;
  const Vec cell{place.width / static_cast<float>(raster.width),
                 place.height / static_cast<float>(raster.height)};
  std::vector<std::vector<Rect>> tiles(std::size_t{2} * tie_mark);
  std::size_t count = 0;
  for (std::size_t row = 0; row < raster.height && count <= most_tiles; ++row) {
    const auto labels = std::span(map.labels).subspan(row * raster.width, raster.width);
    for (auto start = labels.begin(); start != labels.end(); ++count) {
      const auto end =
          std::find_if(start, labels.end(), [&](std::uint8_t label) { return label != *start; });
      tiles[*start].push_back({place.x + cell.x * static_cast<float>(start - labels.begin()),
                               place.bottom() - cell.y * static_cast<float>(row + 1),
                               cell.x * static_cast<float>(end - start), cell.y});
      start = end;
    }
  }
  return count <= most_tiles ? tiles : std::vector<std::vector<Rect>>{};
}

} // namespace

void SvgImages::show(const PlotCanvas& canvas, Layer /*layer*/, const Image& image) {
  std::vector<Pixel> pixels(image.whole.size());
  image.paint(image.whole, pixels);
  painter_.image(to_rect(canvas.viewport.to_screen(image.box)),
                 png_data_url(pixels, image.whole.width()));
}

void SvgImages::show_backdrop(const PlotCanvas& canvas, const Backdrop& backdrop) {
  const RegionMap& map = *backdrop.map;
  const auto tiles =
      map.levels.empty()
          ? tiles_by_label(map, to_rect(canvas.viewport.to_screen(backdrop.raster.box)))
          : std::vector<std::vector<Rect>>{};
  if (tiles.empty()) {
    ImageSink::show_backdrop(canvas, backdrop);
    return;
  }
  const Colour line = boundary_colour(canvas.theme);
  const std::vector<ClassInfo>& classes = backdrop.fitted.examples->classes;
  for (std::size_t position = 0; position < classes.size(); ++position) {
    const Colour tint = class_tint(canvas.theme, classes[position].style);
    painter_.fill_tiles(tiles[position], tint);
    painter_.fill_tiles(tiles[position + tie_mark], tint);
    painter_.fill_tiles(tiles[position + tie_mark], line.faded(0.33F), true);
  }
  canvas.stroke(region_borders(backdrop.map).finish(), {line, 1.2F});
}

} // namespace knn::inline ui
