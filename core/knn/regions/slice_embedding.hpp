// Where the cells of a slice lie when the space is not just stretched: on a sheared plane under
// Mahalanobis, on a sphere under cosine. Either way three orthonormal axes span them, and squared
// Euclidean distance orders the rows.
#pragma once

#include "knn/regions/projection.hpp"

#include <array>

namespace knn::inline neighbours {

using Triple = std::array<double, 3>;

class SliceEmbedding {
public:
  virtual ~SliceEmbedding() = default;

  /// The cell at stretched feature values x and y.
  virtual Triple position(double x, double y) const = 0;
  /// The low and the high corner of a box around the cells in a range of such values.
  virtual std::array<Triple, 2> enclose(const Box& cells) const = 0;

  /// In the model's space. An axis that is not needed is all 0.
  std::vector<double> origin;
  std::array<std::vector<double>, 3> axes;
  /// The sizes of the terms that a cell's point is summed from: its rounding error scales with it.
  double magnitude = 1;
  /// How far a cell can be off the axes.
  double neglected = 0;
};

/// Null if the cells are beyond the range that it is accurate in.
std::unique_ptr<SliceEmbedding> embed_slice(const Space& space, const Slice& slice,
                                            const Box& cells);

} // namespace knn::inline neighbours
