// Turning a drawing into a picture like a table's own.
#pragma once

#include "base/box.hpp"
#include "data/picture_style.hpp"

namespace knn::inline data {

/// The path of a pen, on a square from 0 to 1 with y downwards. It has at least one point.
using PenStroke = std::vector<Point>;

/// Sized, centred and inked in this style, wherever and however large it was drawn.
Picture picture_of(const std::vector<PenStroke>& strokes, const PictureStyle& style);

} // namespace knn::inline data
