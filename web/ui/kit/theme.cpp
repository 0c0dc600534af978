#include "ui/kit/theme.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

std::uint8_t between(std::uint8_t from, std::uint8_t to, float share) {
  return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
}

constexpr Theme light = {
    .dark = false,
    .page = rgb(0xffffff),
    .surface = rgb(0xf7f8fa),
    .sunken = rgb(0xeaecf1),
    .text = rgb(0x1b2030),
    .muted = rgb(0x555d70),
    .line = rgb(0xdde0e7),
    .outline = rgb(0x7f8698),
    .accent = rgb(0x4a44d4),
    .on_accent = rgb(0xffffff),
    .accent_soft = rgb(0xe6e5fc),
    .good = rgb(0x0a6b45),
    .bad = rgb(0xb3261e),
    .warning = rgb(0x6f4b00),
    .warning_soft = rgb(0xfdf1d2),
};

constexpr Theme dark = {
    .dark = true,
    .page = rgb(0x12141b),
    .surface = rgb(0x1a1d26),
    .sunken = rgb(0x282c39),
    .text = rgb(0xe9ebf2),
    .muted = rgb(0xa6adbf),
    .line = rgb(0x313644),
    .outline = rgb(0x747c91),
    .accent = rgb(0xa9a6ff),
    .on_accent = rgb(0x15133d),
    .accent_soft = rgb(0x302f5c),
    .good = rgb(0x62d6a2),
    .bad = rgb(0xff9a90),
    .warning = rgb(0xf5d283),
    .warning_soft = rgb(0x3a3018),
};

} // namespace

Colour Colour::faded(float opacity) const { return {r, g, b, between(0, a, opacity)}; }

Colour mix(Colour from, Colour to, float share) {
  return {between(from.r, to.r, share), between(from.g, to.g, share), between(from.b, to.b, share),
          between(from.a, to.a, share)};
}

std::string hex_text(Colour colour) {
  constexpr const char* digits = "0123456789abcdef";
  std::string text = "#";
  for (const std::uint8_t channel : {colour.r, colour.g, colour.b}) {
    text += digits[channel / 16];
    text += digits[channel % 16];
  }
  return text;
}

const Theme& light_theme() { return light; }
const Theme& dark_theme() { return dark; }

} // namespace knn::inline ui
