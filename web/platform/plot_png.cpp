#include "platform/plot_png.hpp"

#include <emscripten/val.h>

namespace knn::inline platform {

std::string png_data_url(std::span<const std::uint32_t> pixels, int width) {
  using emscripten::val;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(pixels.data());
  const val copy = val::global("Uint8ClampedArray")
                       .new_(emscripten::typed_memory_view(pixels.size_bytes(), bytes));
  const val image = val::global("ImageData").new_(copy, width);
  val canvas = val::global("document").call<val>("createElement", std::string("canvas"));
  canvas.set("width", width);
  canvas.set("height", image["height"]);
  canvas.call<val>("getContext", std::string("2d")).call<void>("putImageData", image, 0, 0);
  return canvas.call<std::string>("toDataURL");
}

} // namespace knn::inline platform
