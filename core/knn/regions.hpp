// A model's answers over a raster. Every cell has the class that predicting its centre gives.
#pragma once

#include "knn/model.hpp"
#include "knn/slice.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace knn::inline neighbours {

/// Cells are stored row by row from `box.y_min`. Each side is from 1 to `max_raster_side`.
struct Raster {
  Box box;
  std::size_t width = 1;
  std::size_t height = 1;

  std::size_t cells() const { return width * height; }
  double x_at(std::size_t column) const {
    return box.x_min +
           (static_cast<double>(column) + 0.5) * (box.width() / static_cast<double>(width));
  }
  double y_at(std::size_t row) const {
    return box.y_min +
           (static_cast<double>(row) + 0.5) * (box.height() / static_cast<double>(height));
  }
  std::vector<double> x_centres() const;
  std::vector<double> y_centres() const;

  bool operator==(const Raster&) const = default;
};

enum class RegionKind : std::uint8_t {
  classes,        ///< `labels`, without marks
  marked_classes, ///< `labels`, with `tie_mark` added where the vote is tied
  shaded_classes, ///< the same, and the winner's share in `levels`
  surface,        ///< regression: `levels`, from 0 at `low` to 1 at `high`
  nearest_row,    ///< Voronoi cells: `nearest`, whatever the model's k and task
};

inline constexpr std::uint8_t tie_mark = 0x80;

struct RegionRequest {
  RegionKind kind = RegionKind::classes;
  Raster raster;
  /// Along a line every row of the raster is the same, so one is enough.
  Slice slice;

  bool operator==(const RegionRequest&) const = default;
};

/// Columns from `x_begin` up to `x_end`, and rows likewise.
struct CellRange {
  std::size_t x_begin = 0;
  std::size_t x_end = 0;
  std::size_t y_begin = 0;
  std::size_t y_end = 0;

  bool empty() const { return x_begin >= x_end || y_begin >= y_end; }
  CellRange joined(const CellRange& other) const;
  bool operator==(const CellRange&) const = default;
};

class ReachIndex;

/// Layers that the kind does not name are empty.
struct RegionMap {
  std::shared_ptr<const Model> model;
  RegionRequest request;

  std::vector<std::uint8_t> labels;
  /// For colouring: within 0.001 of the exact level.
  std::vector<float> levels;
  std::vector<std::uint32_t> nearest;
  /// Of a surface: the least and the greatest training target.
  double low = 0;
  double high = 0;

  /// Cells outside it are as in the `previous` that was passed. The whole raster without one.
  CellRange changed;
  /// Left by an edit for the next one. It grows as it is used, so it belongs to one thread.
  std::shared_ptr<ReachIndex> reach_index;
};

/// If `previous` is of the same request and its model differs only in a few training rows, only the
/// cells that those rows can reach are redone. Any other `previous` is harmless.
Job<RegionMap> paint_regions(std::shared_ptr<const Model> model, RegionRequest request,
                             std::shared_ptr<const RegionMap> previous = nullptr);

} // namespace knn::inline neighbours
