// What a search looks rows up in, and its building.
#pragma once

#include "knn/search/points.hpp"
#include "knn/search/projection.hpp"
#include "knn/search/tree.hpp"

#include <optional>

namespace knn::inline neighbours {

struct SearchIndex {
  /// Over the points or, where there is a projection, over its first stage. It has no nodes for a
  /// table that has no projection and is too big to hold twice.
  KdTree tree;
  std::optional<Projection> projection{};
  /// The rows in the order of the tree, for each stage but the first, whose table is empty.
  Projection::Coordinates stages{};
};

/// Builds the index only as queries come, since a drag makes a new model for every frame and asks
/// it very little. Until the index is ready, a query scans all rows.
class LazyTree {
public:
  explicit LazyTree(Points points) : points_(std::move(points)) {}

  const Points& points() const { return points_; }
  /// Null until it is built.
  const SearchIndex* get() const { return index_ ? &*index_ : nullptr; }

  /// Builds for about a millisecond. True once the index is ready.
  bool grow();

private:
  Points points_;
  std::optional<Job<SearchIndex>> building_;
  std::optional<SearchIndex> index_;
};

} // namespace knn::inline neighbours
