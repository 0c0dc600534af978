// Where the 3-D view's cube lies on the screen, and its walls, ticks and names.
#pragma once

#include "analysis/feature_spread.hpp"
#include "plot/cube.hpp"
#include "ui/kit/ui.hpp"

#include <span>

namespace knn::inline ui {

class CubeFrame {
public:
  /// `sides` are three, and outlive this.
  CubeFrame(CubeCamera seen_by, std::span<const FeatureSpread> sides, Rect room);

  CubePoint point_of(const Examples& examples, std::size_t example) const;
  /// One that lies far outside the cube is brought nearer, where floats can place it.
  CubePoint point_of(Row query) const;
  Vec place(const CubePoint& point) const;

  /// The three walls that lie behind the points, with their grids and labels.
  void draw(Ui& ui, const Fitted& fitted) const;

  CubeCamera camera;

private:
  void draw_side(Ui& ui, const Fitted& fitted, std::size_t side) const;

  std::span<const FeatureSpread> sides_;
  Rect room_;
  Vec centre_;
  float scale_;
};

} // namespace knn::inline ui
