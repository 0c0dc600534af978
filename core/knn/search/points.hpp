// A model's training rows in the space where it measures.
#pragma once

#include "knn/distance/space.hpp"

#include <memory>
#include <vector>

namespace knn::inline neighbours {

struct Points {
  std::shared_ptr<const TrainingSet> training;
  std::shared_ptr<const Space> space;
  /// Null for a big table of bytes.
  std::shared_ptr<const Matrix> held;

  std::size_t rows() const { return training->x.rows(); }
  std::size_t dimensions() const { return space->dimensions(); }
  /// Whether each point is just a row of bytes.
  bool are_bytes() const { return training->x.is_bytes() && space->is_identity(); }

  /// Works it out in `buffer` unless it is held.
  Row read(std::size_t row, std::vector<double>& buffer) const {
    if (held) {
      return held->row(row);
    }
    buffer.resize(dimensions());
    space->embed_bytes(training->x.byte_row(row), buffer);
    return buffer;
  }
};

/// All of them, in doubles.
Job<Matrix> embed_rows(Points points);

} // namespace knn::inline neighbours
