// An example that is a small picture, such as a handwritten digit.
#pragma once

#include "data/pictures.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

inline constexpr float example_picture_side = 32;

/// At the left of `rect`, with the caption after it. The scene's table has pictures.
void draw_example_picture(const Ui& ui, const Fitted& fitted, std::size_t example,
                          std::string_view caption, Rect rect);

} // namespace knn::inline ui
