// The examples as markers.
#pragma once

#include "analysis/assessment.hpp"
#include "plot/marker_raster.hpp"
#include "ui/views/plot/image.hpp"

#include <span>

namespace knn::inline ui {

/// Smaller for many examples, and on a small plot.
float marker_radius(std::size_t count, const Box& area);

/// How the examples of one fit look on one plot.
class Markers {
public:
  /// `fitted` outlives this.
  Markers(const Fitted& fitted, const Theme& theme, const Box& area);

  float radius() const { return radius_; }
  Point position(std::size_t example) const {
    return fitted_.plane.position_of(*fitted_.examples, example);
  }

  /// `target` is a class position or a value.
  void draw(const PlotCanvas& canvas, Vec centre, float radius, double target,
            bool hollow = false) const;
  /// A strong edge, which sets a marker apart from the others.
  void outline(const PlotCanvas& canvas, Vec centre, float radius, double target) const;
  /// For a crowd. Its position is left at 0.
  Dot dot(double target, bool hollow) const;
  /// Appends the dots of those examples that are within `image`.
  void add_dots(Viewport image, std::span<const std::size_t> listed, bool hollow,
                std::vector<Dot>& dots) const;

  /// Beside the marker at `centre`: the class that was wrongly predicted for it.
  void badge(const PlotCanvas& canvas, Vec centre, double predicted) const;

  /// Training points, then test points. `tested` may be null.
  void draw_all(const PlotCanvas& canvas, const Assessment* tested) const;
  void ring(const PlotCanvas& canvas, std::span<const std::size_t> examples, Colour colour) const;

private:
  const Fitted& fitted_;
  Theme theme_;
  float radius_;
  std::pair<double, double> range_{0, 1};
  std::vector<Dot> class_dots_;
};

/// Lines from the assessed points to the curve. For the curve layout.
void draw_residuals(const PlotCanvas& canvas, const Fitted& fitted, const Assessment& assessment);

struct Crowd {
  Fitted fitted;
  Box box;
  std::shared_ptr<const MarkerRaster> painted;
  std::weak_ptr<const MarkerRaster> base;
};

/// `density` is the image's pixels in a UI pixel. A wrong test point is filled with the colour of
/// the class predicted. `tested` and `previous` may be null.
Job<Crowd> paint_crowd(Fitted fitted, Theme theme, Viewport viewport, double density,
                       std::shared_ptr<const Assessment> tested,
                       std::shared_ptr<const Crowd> previous);

Image crowd_image(const Crowd& crowd);

} // namespace knn::inline ui
