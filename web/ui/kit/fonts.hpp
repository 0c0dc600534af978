// The bundled typeface, as Dear ImGui holds it.
#pragma once

#include <string_view>

struct ImFont;

namespace knn::inline ui {

/// Call once, when Dear ImGui has started.
void load_fonts();

struct SizedFont {
  ImFont* font;
  /// Dear ImGui's measure, which is the height of a line and not the em.
  float size;
};

/// Ready to draw `size` UI pixels to the em, with one pixel of a glyph to each of the device's.
SizedFont sized_font(bool bold, float size);

/// False if the browser must draw this text.
bool font_covers(std::string_view text);

} // namespace knn::inline ui
