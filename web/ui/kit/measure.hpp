// The room that text takes on the screen, in UI pixels. Call these during a frame.
#pragma once

#include "ui/kit/theme.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace knn::inline ui {

float text_width(std::string_view text, bool bold = false, float size = text_size);

/// The text, or as much of it as fits before an ellipsis.
std::string elided(std::string_view text, float width, bool bold = false, float size = text_size);

/// Broken at spaces and line ends, and inside a word only when it is wider than a line.
std::vector<std::string_view> wrapped(std::string_view text, float width, bool bold = false);

} // namespace knn::inline ui
