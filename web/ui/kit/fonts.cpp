#include "ui/kit/fonts.hpp"

#include "data/assets.hpp"

#include <imgui_internal.h>

#include <array>

namespace knn::inline ui {
namespace {

/// Inter's ascent and descent together, in ems.
constexpr float line_per_em = 1.21F;

std::array<ImFont*, 2> fonts{};

ImFont* load(std::string_view path) {
  const std::string_view bytes = asset(path);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  // Blending in sRGB makes thin strokes look fainter than the browser's own text.
  config.RasterizerMultiply = 1.15F;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                    static_cast<int>(bytes.size()), 18, &config);
}

} // namespace

void load_fonts() { fonts = {load("fonts/regular.ttf"), load("fonts/bold.ttf")}; }

SizedFont sized_font(bool bold, float size) {
  ImFont* font = fonts.at(bold ? 1 : 0);
  const float line = size * line_per_em;
  // Glyphs are baked at a whole size and then stretched, so the density makes up the difference.
  font->CurrentRasterizerDensity =
      ImGui::GetIO().DisplayFramebufferScale.x * line / ImGui::GetRoundedFontSize(line);
  return {font, line};
}

bool font_covers(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    if (*at >= ' ' && *at <= '~') {
      ++at;
      continue;
    }
    unsigned code = 0;
    at += ImTextCharFromUtf8(&code, at, end);
    if (!fonts[0]->IsGlyphInFont(code)) {
      return false;
    }
  }
  return true;
}

} // namespace knn::inline ui
