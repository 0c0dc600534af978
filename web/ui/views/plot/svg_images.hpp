// A plot's layers of pixels in an SVG file: as shapes where they are regions, and else as images.
#pragma once

#include "ui/views/plot/pane_drawing.hpp"
#include "ui/views/plot/svg_painter.hpp"

namespace knn::inline ui {

class SvgImages final : public ImageSink {
public:
  SvgImages(SvgPainter& painter, double density) : painter_(painter), density_(density) {}

  double density() const override { return density_; }
  void show(const PlotCanvas& canvas, Layer layer, const Image& image) override;
  void show_backdrop(const PlotCanvas& canvas, const Backdrop& backdrop) override;

private:
  SvgPainter& painter_;
  double density_;
};

} // namespace knn::inline ui
