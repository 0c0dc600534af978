// A model's answers across the plot: its regions, its surface or its curve.
#pragma once

#include "analysis/workspace.hpp"
#include "knn/regions.hpp"
#include "plot/borders.hpp"

#include <memory>

namespace knn::inline plot {

Slice slice_of(const Plane& plane);

/// Cells of `cell_size` screen pixels over what a viewport shows. A strip has one row.
Raster raster_of(const Box& shown, const Box& area, double cell_size, Layout layout);

struct Backdrop {
  Fitted fitted;
  Raster raster;
  /// In the curve layout, the curve. In the others, the region map.
  Polyline curve;
  std::shared_ptr<const RegionMap> map;
  /// What `map->changed` is measured from.
  std::weak_ptr<const RegionMap> base;
};

/// `fitted.model` is not null. `previous` may be anything.
Job<Backdrop> make_backdrop(Fitted fitted, Raster raster, bool shading,
                            std::shared_ptr<const Backdrop> previous = nullptr);

/// Whether any cell of its region map has a tied vote.
bool has_ties(const Backdrop& backdrop);

/// The borders between a region map's classes, or between its Voronoi cells.
Job<std::vector<Polyline>> region_borders(std::shared_ptr<const RegionMap> map);

/// The model's boundary, or its curve, as lines. Not for the surface layout.
Job<std::vector<Polyline>> model_lines(Fitted fitted, Raster raster);

/// With more training rows the cells are too small to see.
inline constexpr std::size_t most_voronoi_cells = 5'000;

/// Whether the scene asks for Voronoi cells, and they apply to this fit and can be seen.
bool shows_voronoi(const Fitted& fitted);

/// The borders of the places that have the same nearest training row, by the model's own metric.
Job<std::vector<Polyline>> voronoi_lines(Fitted fitted, Raster raster);

} // namespace knn::inline plot
