#include "ui/views/plot/svg_painter.hpp"

#include "platform/plot_png.hpp"
#include "text/numbers.hpp"
#include "ui/kit/fitted_text.hpp"
#include "ui/kit/measure.hpp"

#include <bit>
#include <cmath>

namespace knn::inline ui {
namespace {

std::string number(float value) { return exact_text(std::round(value * 100.0) / 100); }

std::string attribute(std::string_view name, std::string_view value) {
  return " " + std::string(name) + "=\"" + std::string(value) + "\"";
}

std::string attribute(std::string_view name, float value) { return attribute(name, number(value)); }

/// XML allows no control characters, not even as references.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : text) {
    if (character == '&' || character == '<' || character == '>') {
      safe += "&#" + std::to_string(character) + ";";
    } else {
      safe += static_cast<unsigned char>(character) < ' ' ? ' ' : character;
    }
  }
  return safe;
}

std::string paint(const std::string& part, Colour colour) {
  return attribute(part, hex_text(colour)) +
         (colour.a < 255 ? attribute(part + "-opacity", static_cast<float>(colour.a) / 255) : "");
}

std::string filled(Colour colour) { return paint("fill", colour) + "/>\n"; }

std::string stroked(Colour colour, float width) {
  return attribute("fill", "none") + paint("stroke", colour) + attribute("stroke-width", width) +
         "/>\n";
}

std::string placed(Rect rect) {
  return attribute("x", rect.x) + attribute("y", rect.y) + attribute("width", rect.width) +
         attribute("height", rect.height);
}

std::string rectangle(Rect rect, float radius) {
  return "<rect" + placed(rect) + (radius > 0 ? attribute("rx", radius) : "");
}

std::string circle(Vec centre, float radius) {
  return "<circle" + attribute("cx", centre.x) + attribute("cy", centre.y) + attribute("r", radius);
}

std::string path(std::span<const Vec> points, bool closed) {
  std::string steps;
  for (const Vec point : points) {
    steps += (steps.empty() ? "M" : " ") + number(point.x) + " " + number(point.y);
  }
  return "<path" + attribute("d", steps + (closed ? "z" : ""));
}

/// The outermost tag, without its end.
std::string opening(Rect page) {
  const std::string box =
      number(page.x) + " " + number(page.y) + " " + number(page.width) + " " + number(page.height);
  return "<svg" + attribute("xmlns", "http://www.w3.org/2000/svg") +
         attribute("width", page.width) + attribute("height", page.height) +
         attribute("viewBox", box);
}

/// The "width" or the "height" that `opening` wrote.
float size_of(std::string_view document, std::string_view name) {
  document.remove_prefix(document.find('"', document.find(name)) + 1);
  return static_cast<float>(parse_number(document.substr(0, document.find('"'))).value());
}

} // namespace

void SvgPainter::polyline(std::span<const Vec> points, Colour colour, float width, bool closed) {
  body_ += path(points, closed) + stroked(colour, width);
}

void SvgPainter::fill_polygon(std::span<const Vec> corners, Colour colour) {
  body_ += path(corners, true) + filled(colour);
}

void SvgPainter::fill_rect(Rect rect, Colour colour, float radius) {
  body_ += rectangle(rect, radius) + filled(colour);
}

void SvgPainter::stroke_rect(Rect rect, Colour colour, float radius, float width) {
  body_ += rectangle(rect.inset(width / 2), radius) + stroked(colour, width);
}

void SvgPainter::fill_circle(Vec centre, float radius, Colour colour) {
  body_ += circle(centre, radius) + filled(colour);
}

void SvgPainter::stroke_circle(Vec centre, float radius, Colour colour, float width) {
  body_ += circle(centre, radius) + stroked(colour, width);
}

void SvgPainter::text(Vec at, std::string_view text, const TextStyle& wanted) {
  if (text.empty()) {
    return;
  }
  const TextStyle style = fitted_style(text, wanted);
  // Not every program that opens SVG can centre a line upon a height, so this names the baseline.
  body_ += "<text" + attribute("x", at.x) + attribute("y", at.y + style.size * 0.35F) +
           attribute("font-size", style.size) + paint("fill", style.colour);
  if (style.align != Align::left) {
    body_ += attribute("text-anchor", style.align == Align::centre ? "middle" : "end");
  }
  if (style.bold) {
    body_ += attribute("font-weight", "600");
  }
  if (style.upwards) {
    body_ += attribute("transform", "rotate(-90 " + number(at.x) + " " + number(at.y) + ")");
  }
  const std::string shown = style.max_width > 0
                                ? elided(text, style.max_width, style.bold, style.size)
                                : std::string(text);
  // The reader's typeface may be wider than ours, and would run out of a cell or off the page.
  if (shown.size() > 4) {
    body_ += attribute("textLength", text_width(shown, style.bold, style.size)) +
             attribute("lengthAdjust", "spacingAndGlyphs");
  }
  body_ += ">" + escaped(shown) + "</text>\n";
}

void SvgPainter::push_clip(Rect rect) {
  const std::string id = fresh_id();
  body_ += "<clipPath" + attribute("id", id) + ">" + rectangle(rect, 0) + "/></clipPath>\n<g" +
           attribute("clip-path", "url(#" + id + ")") + ">\n";
}

void SvgPainter::pop_clip() { body_ += "</g>\n"; }

void SvgPainter::fill_tiles(std::span<const Rect> tiles, Colour colour, bool striped) {
  if (tiles.empty()) {
    return;
  }
  std::string steps;
  for (const Rect tile : tiles) {
    steps += "M" + number(tile.x) + " " + number(tile.y) + "H" + number(tile.right()) + "V" +
             number(tile.bottom()) + "H" + number(tile.x) + "z";
  }
  std::string fill = filled(colour);
  if (striped) {
    const std::string id = fresh_id();
    body_ +=
        "<pattern" + attribute("id", id) +
        R"svg( width="5.66" height="5.66" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">)svg" +
        rectangle({0, 0, 1.41F, 5.66F}, 0) + fill + "</pattern>\n";
    fill = attribute("fill", "url(#" + id + ")") + "/>\n";
  }
  body_ += "<path" + attribute("d", steps) + attribute("shape-rendering", "crispEdges") + fill;
}

void SvgPainter::pixels(Rect rect, std::span<const Colour> colours, std::size_t width) {
  std::vector<std::uint32_t> packed(colours.size());
  std::ranges::transform(colours, packed.begin(),
                         [](Colour colour) { return std::bit_cast<std::uint32_t>(colour); });
  // The attribute is for editors, and the style for browsers.
  body_ += R"(<g image-rendering="optimizeSpeed" style="image-rendering:pixelated">)";
  image(rect, png_data_url(packed, static_cast<int>(width)));
  body_ += "</g>\n";
}

void SvgPainter::image(Rect rect, std::string_view address) {
  body_ += "<image" + placed(rect) + attribute("preserveAspectRatio", "none") +
           attribute("href", address) + "/>\n";
}

std::string SvgPainter::document(Rect page, Colour colour, std::string_view description) const {
  return opening(page) + attribute("role", "img") +
         attribute("font-family", "system-ui, Helvetica, Arial, sans-serif") +
         attribute("stroke-linejoin", "round") + ">\n<title>" + escaped(description) +
         "</title>\n" + rectangle(page, 0) + filled(colour) + body_ + "</svg>\n";
}

std::string SvgPainter::fresh_id() { return id_prefix_ + std::to_string(++ids_); }

std::string side_by_side(std::span<const std::string> documents, Colour colour) {
  if (documents.size() < 2) {
    return documents.empty() ? "" : documents.front();
  }
  Rect page;
  for (const std::string& document : documents) {
    page.height = std::max(page.height, size_of(document, "height"));
  }
  std::string body;
  for (const std::string& document : documents) {
    body += "<g" + attribute("transform", "translate(" + number(page.width) + ")") + ">\n" +
            document + "</g>\n";
    page.width += size_of(document, "width");
  }
  return opening(page) + ">\n" + rectangle(page, 0) + filled(colour) + body + "</svg>\n";
}

} // namespace knn::inline ui
