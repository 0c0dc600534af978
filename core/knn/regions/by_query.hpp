// Paints with one search for each cell that can differ from the one before it. That is the best way
// where few do (a line, an axis without weight, Hamming), and the way that always works.
#pragma once

#include "knn/picture.hpp"
#include "knn/vote.hpp"

namespace knn {

/// Paints all of a picture that has its layers. Nothing bounds a caller's weights, so this is the
/// only way to paint under them.
Job<Picture> paint_by_query(Picture picture, WeightFunction weight_function = {});

} // namespace knn
