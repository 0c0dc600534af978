// Textures on the screen.
#pragma once

#include "platform/texture.hpp"
#include "ui/kit/geometry.hpp"

namespace knn::inline ui {

/// Stretches the texture over `rect`, first row at the top, within the current clip.
void draw_texture(const Texture& texture, Rect rect);

} // namespace knn::inline ui
