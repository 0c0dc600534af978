// How classes are told apart: by shape as well as colour. `style` is `ClassInfo::style`.
#pragma once

#include "ui/kit/painter.hpp"

#include <cstddef>

namespace knn::inline ui {

/// Okabe and Ito's palette, then further hues.
Colour class_colour(const Theme& theme, std::size_t style);
/// The pale ground of a class's region.
Colour class_tint(const Theme& theme, std::size_t style);
/// The edge of a class's markers, which stands out on the page and on every tint.
Colour class_edge(const Theme& theme, std::size_t style);

/// Shapes repeat after this many styles.
inline constexpr std::size_t marker_shapes = 7;

/// A clockwise polygon about the origin, which sees all of it. It looks as big as the unit circle.
std::span<const Vec> marker_outline(std::size_t style);

/// Test points are hollow.
void draw_marker(Painter& painter, const Theme& theme, Vec centre, float radius, std::size_t style,
                 bool hollow = false);

} // namespace knn::inline ui
