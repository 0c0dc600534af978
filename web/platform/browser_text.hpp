// Text that the bundled font cannot show. The browser shapes and draws each string whole, so that
// scripts whose letters join or reorder come out right.
#pragma once

#include "platform/texture.hpp"

#include <string>
#include <string_view>

namespace knn::inline platform {

/// `size` and the result are in the same pixels.
float browser_text_width(std::string_view text, bool bold, float size);

/// In device pixels. The text starts `margin` from the left, and its line is centred in the height.
struct TextImage {
  Texture texture;
  int width = 0;
  int height = 0;
  int margin = 0;
};

/// `size` is in device pixels and `colour` is CSS. The image lasts until `forget_browser_text`.
const TextImage& browser_text_image(std::string_view text, bool bold, float size,
                                    const std::string& colour);

/// Call between frames: empties the caches once they have grown large.
void forget_browser_text();

} // namespace knn::inline platform
