// Pixels as a PNG, made by the browser.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace knn::inline platform {

/// `pixels` are whole rows from the top, red in the lowest byte, not premultiplied.
std::string png_data_url(std::span<const std::uint32_t> pixels, int width);

} // namespace knn::inline platform
