// The layout is made for English. A translation that is longer gets smaller type before it is cut.
#pragma once

#include "ui/kit/painter.hpp"

#include <string_view>

namespace knn::inline ui {

/// `style`, in smaller type if the whole text then fits its `max_width`.
TextStyle fitted_style(std::string_view text, TextStyle style);

/// As `Painter::text`, for a control that is high enough for two small lines where one will not do.
void draw_fitted_label(Painter& painter, Vec at, std::string_view text, TextStyle style);

/// Wraps the text at `width`, in as many lines as `place` holds, from its top or about its middle.
void draw_text_block(Painter& painter, Rect place, float width, std::string_view text,
                     Colour colour, bool centred);

} // namespace knn::inline ui
