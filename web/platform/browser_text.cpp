#include "platform/browser_text.hpp"

#include "text/numbers.hpp"

#include <emscripten/val.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <vector>

namespace knn::inline platform {
namespace {

using emscripten::val;

constexpr std::size_t most_images = 600;
constexpr std::size_t most_widths = 20'000;
/// The least that WebGL2 promises for a texture.
constexpr int widest_image = 2048;

std::unordered_map<std::string, TextImage> images;
std::unordered_map<std::string, float> widths;

val& drawing_context() {
  static val context = [] {
    val options = val::object();
    options.set("willReadFrequently", true);
    return val::global("document")
        .call<val>("createElement", val("canvas"))
        .call<val>("getContext", val("2d"), options);
  }();
  return context;
}

std::string css_font(bool bold, float size) {
  return (bold ? "600 " : "400 ") + exact_text(std::round(size * 100.0) / 100) +
         "px Inter, system-ui, sans-serif";
}

void draw(TextImage& image, std::string_view text, bool bold, float size,
          const std::string& colour) {
  image.margin = static_cast<int>(std::ceil(size / 4));
  image.height = 2 * static_cast<int>(std::ceil(size));
  image.width = std::min(static_cast<int>(browser_text_width(text, bold, size)) + 2 * image.margin,
                         widest_image);
  val& context = drawing_context();
  context["canvas"].set("width", image.width);
  context["canvas"].set("height", image.height);
  context.set("font", css_font(bold, size));
  context.set("fillStyle", colour);
  constexpr float half_a_capital = 0.364F;
  const float baseline = std::round(image.height / 2.0F + half_a_capital * size);
  context.call<void>("fillText", std::string(text), image.margin, baseline);

  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(image.width * image.height) * 4);
  const val drawn = context.call<val>("getImageData", 0, 0, image.width, image.height);
  val(emscripten::typed_memory_view(pixels.size(), pixels.data())).call<void>("set", drawn["data"]);
  image.texture.upload(image.width, image.height, pixels.data(), Texture::Filter::nearest);
}

} // namespace

float browser_text_width(std::string_view text, bool bold, float size) {
  const std::string font = css_font(bold, size);
  const auto [entry, is_new] = widths.try_emplace(font + std::string(text));
  if (is_new) {
    drawing_context().set("font", font);
    entry->second =
        drawing_context().call<val>("measureText", std::string(text))["width"].as<float>();
  }
  return entry->second;
}

const TextImage& browser_text_image(std::string_view text, bool bold, float size,
                                    const std::string& colour) {
  TextImage& image = images[colour + css_font(bold, size) + std::string(text)];
  if (!image.texture.ready()) {
    draw(image, text, bold, size, colour);
  }
  return image;
}

void forget_browser_text() {
  if (images.size() > most_images) {
    images.clear();
  }
  if (widths.size() > most_widths) {
    widths.clear();
  }
}

} // namespace knn::inline platform
