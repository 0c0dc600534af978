// The neighbourhood of a query in its true shape: a circle, diamond or square, stretched by scaling
// and feature weights, a tilted ellipse under Mahalanobis, a wedge under cosine.
#pragma once

#include "knn/model.hpp"
#include "knn/slice.hpp"

#include <vector>

namespace knn::inline neighbours {

/// A closed polygon, in the plot's units, around the positions on the slice that are within
/// `radius` of the query at `centre`. Every corner can be seen from `centre`, so it fills as a fan.
/// A shape without an end, such as the band of a line slice, is cut off well outside `view`. Empty
/// for a radius of 0 and under Hamming, which has no shape.
std::vector<Point> neighbourhood_outline(const Model& model, const Slice& slice, Point centre,
                                         double radius, const Box& view);

} // namespace knn::inline neighbours
