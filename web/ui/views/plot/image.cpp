#include "ui/views/plot/image.hpp"

#include "plot/colouring.hpp"
#include "ui/kit/images.hpp"
#include "ui/kit/markers.hpp"

namespace knn::inline ui {
namespace {

/// Bands of this many pixels stay in the processor's cache between painting and sending.
constexpr int pixels_in_band = 128 * 1024;

/// Also right for what has been freed, whose address may be in use again.
bool is_same(const std::weak_ptr<const void>& a, const std::weak_ptr<const void>& b) {
  return !a.owner_before(b) && !b.owner_before(a);
}

} // namespace

Colour boundary_colour(const Theme& theme) { return mix(theme.page, theme.text, 0.62F); }

Image backdrop_image(const Backdrop& backdrop, const Theme& theme, double density) {
  RegionColours colours{{}, {}, to_pixel(theme.page), to_pixel(boundary_colour(theme)), density};
  for (const ClassInfo& info : backdrop.fitted.examples->classes) {
    colours.tints.push_back(to_pixel(class_tint(theme, info.style)));
    colours.deep_tints.push_back(to_pixel(mix(theme.page, class_colour(theme, info.style), 0.42F)));
  }
  std::vector<Pixel> palette = colours.tints;
  palette.push_back(colours.page);
  const std::shared_ptr<const RegionMap>& map = backdrop.map;
  return {backdrop.raster.box,
          whole_map(*map),
          [map, colours](const PixelRect& part, std::span<Pixel> out) {
            colour_regions(*map, colours, part, out);
          },
          map,
          std::move(palette),
          backdrop.base,
          changed_pixels(*map)};
}

Image veil_image(std::shared_ptr<const Disagreement> disagreement, const Theme& theme, bool light) {
  const Raster& raster = disagreement->raster;
  const Pixel veil = to_pixel(theme.text.faded(light ? 0.1F : 0.24F));
  const Pixel clear = to_pixel(theme.text.faded(0));
  const auto paint = [=](const PixelRect& part, std::span<Pixel> out) {
    Pixel* to = out.data();
    for (int y = part.top; y < part.bottom; ++y) {
      const std::uint8_t* from = &disagreement->cells[y * disagreement->raster.width + part.left];
      to = std::transform(from, from + part.width(), to,
                          [&](std::uint8_t differs) { return differs != 0 ? veil : clear; });
    }
  };
  return {raster.box,
          {0, 0, static_cast<int>(raster.width), static_cast<int>(raster.height)},
          paint,
          std::move(disagreement),
          {veil}};
}

void ImageTexture::draw(const PlotCanvas& canvas, const Image& image) {
  constexpr double largest = 1e5;
  const Box place = canvas.viewport.to_screen(image.box);
  if (Box{-largest, largest, -largest, largest}.contains(place.centre()) &&
      place.width() < largest && place.height() < largest) {
    bring_up_to(image);
    draw_texture(texture_, to_rect(place));
  }
}

void ImageTexture::bring_up_to(const Image& image) {
  const bool fits = texture_.ready() && size_ == image.whole;
  const bool reusable = fits && palette_ == image.palette;
  if (reusable && is_same(source_, image.source)) {
    return;
  }
  if (!fits) {
    texture_.upload(image.whole.width(), image.whole.height(), nullptr);
  }
  const PixelRect part = reusable && is_same(source_, image.base) ? image.changed : image.whole;
  static std::vector<Pixel> pixels(pixels_in_band);
  const int rows = pixels_in_band / std::max(part.width(), 1);
  for (int top = part.top; top < part.bottom && !part.empty(); top += rows) {
    const PixelRect band = part.within({part.left, top, part.right, top + rows});
    image.paint(band, pixels);
    texture_.update(band.left, band.top, band.width(), band.height(), pixels.data());
  }
  size_ = image.whole;
  source_ = image.source;
  palette_ = image.palette;
}

} // namespace knn::inline ui
