// The layers of the plot that are made of pixels, and their way to the screen.
#pragma once

#include "platform/texture.hpp"
#include "plot/backdrop.hpp"
#include "plot/disagreement.hpp"
#include "ui/views/plot/canvas.hpp"

#include <functional>
#include <memory>

namespace knn::inline ui {

/// Pixels that are made when they are asked for.
struct Image {
  /// What it covers, in the plot's units.
  Box box;
  PixelRect whole;
  /// Writes a part, row by row.
  std::function<void(const PixelRect&, std::span<Pixel>)> paint;
  /// Images of the same source and palette have the same pixels.
  std::shared_ptr<const void> source;
  std::vector<Pixel> palette{};
  /// In the same palette, it differs from the image of `base` only within `changed`.
  std::weak_ptr<const void> base{};
  PixelRect changed{};
};

/// The boundary between regions.
Colour boundary_colour(const Theme& theme);

/// Of a backdrop that has a region map. `density` is its cells in a UI pixel.
Image backdrop_image(const Backdrop& backdrop, const Theme& theme, double density);
Image veil_image(std::shared_ptr<const Disagreement> disagreement, const Theme& theme, bool light);

/// An image on the graphics card, which is sent only the pixels that it lacks.
class ImageTexture {
public:
  void draw(const PlotCanvas& canvas, const Image& image);

private:
  void bring_up_to(const Image& image);

  Texture texture_;
  PixelRect size_;
  std::weak_ptr<const void> source_;
  std::vector<Pixel> palette_;
};

} // namespace knn::inline ui
