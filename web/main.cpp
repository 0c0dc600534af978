// Ties the page's views to the shell. Positions are CSS pixels from the canvas's corner, except a
// twin's, which stay in UI pixels for the shell's CSS to multiply by the zoom.
#include "bindings/page/page.hpp"
#include "data/assets.hpp"
#include "ui/frames.hpp"

namespace knn {

Frames& supplied(Tag<Frames>) {
  static Frames frames(supplied(Tag<Workspace>{}));
  return frames;
}
Twins& supplied(Tag<Twins>) { return supplied(Tag<Frames>{}).ui().twins; }
Screen& supplied(Tag<Screen>) { return supplied(Tag<Frames>{}).screen(); }

struct Frame : TwinChanges {
  std::vector<Request> requests;
  float zoom;
  bool dark;
};

struct InputDetail {
  float x, y, dx, dy, scale;
  std::string text;
  bool touch, shift_key, alt_key;
};

auto plain(Vec at) { return std::pair(at.x, at.y); }
auto plain(Rect rect) { return std::tuple(rect.x, rect.y, rect.width, rect.height); }
KNN_MEMBERS(Surroundings, width, height, device_pixel_ratio, dark, reduced_motion, touch)
KNN_MEMBERS(Twin, id, parent, role, name, help, value, attributes, choices, rect, content)
KNN_MEMBERS(Request, name, detail)
KNN_MEMBERS(Frame, changed, order, focus, scrolls, requests, zoom, dark)
KNN_MEMBERS(InputDetail, x, y, dx, dy, scale, text, touch, shift_key, alt_key)
KNN_NAMES(Input::Kind, press, drag, release, cancel, zoom, key, activate, commit, dismiss)

namespace {

Vec from_shell(float x, float y) { return Vec{x, y} * (1 / supplied(Tag<Frames>{}).zoom()); }

/// Whether there is more to do, and the frame if one was drawn.
std::pair<bool, std::optional<Frame>> tick(Frames& frames, const Surroundings& surroundings,
                                           bool stirred) {
  const FrameStatus done = frames.tick(surroundings, stirred);
  if (!done.drawn) {
    return {done.again, std::nullopt};
  }
  Ui& ui = frames.ui();
  Frame frame{ui.twins.finish(), ui.take_requests(), frames.zoom(), ui.theme.dark};
  for (auto& [id, offset] : frame.scrolls) {
    offset = offset * frame.zoom;
  }
  return {done.again, std::move(frame)};
}

void send_input(Twins& twins, TwinId id, Input::Kind kind, const InputDetail& detail) {
  twins.receive(id, {.kind = kind,
                     .at = from_shell(detail.x, detail.y),
                     .shift = from_shell(detail.dx, detail.dy),
                     .scale = detail.scale,
                     .text = detail.text,
                     .touch = detail.touch,
                     .shift_key = detail.shift_key,
                     .alt_key = detail.alt_key});
}

void point(Frames& frames, TwinId over, float x, float y, bool down) {
  frames.ui().twins.hovered(over);
  frames.point(over != 0 ? std::optional(Vec{x, y}) : std::nullopt, down);
}

auto theme_colours(bool dark) {
  const Theme& theme = dark ? dark_theme() : light_theme();
  const std::pair<const char*, Colour> colours[] = {
      {"page", theme.page},           {"surface", theme.surface},
      {"sunken", theme.sunken},       {"text", theme.text},
      {"muted", theme.muted},         {"line", theme.line},
      {"outline", theme.outline},     {"accent", theme.accent},
      {"on-accent", theme.on_accent}, {"accent-soft", theme.accent_soft},
      {"good", theme.good},           {"bad", theme.bad},
      {"warning", theme.warning},     {"warning-soft", theme.warning_soft}};
  std::vector<std::pair<std::string, std::string>> texts;
  for (const auto& [name, colour] : colours) {
    texts.emplace_back(name, hex_text(colour));
  }
  return texts;
}

// clang-format off
EMSCRIPTEN_BINDINGS(canvas) {
  expose<&Frames::start>("openCanvas");
  expose<tick>("tick");
  expose<send_input>("sendInput");
  expose<&Twins::has_inputs>("hasInputs");
  expose<point>("point");
  expose<&Twins::focused>("focused");
  expose<[](Twins& it, TwinId id, float x, float y) { it.scrolled(id, from_shell(x, y)); }>("scrolled");
  expose<&Screen::lose_context>("contextLost");
  expose<&Screen::restore_context>("contextRestored");
  expose<[](Frames& it, double x, double y) { return it.plot().to_screen({x, y}) * it.zoom(); }>("plotToCanvas");
  expose<[](Frames& it, float width) { return preferred_height(width / it.zoom()) * it.zoom(); }>("preferredHeight");
  expose<[](Frames& it, const std::string& view) { return it.stage_svg(view); }>("stageSvg");
  expose<[](Frames& it, bool gated) { it.plot().set_gated(gated); }>("gatePlot");
  expose<theme_colours>("themeColours");
  expose<[](bool bold) { return ByteString{std::string(asset(bold ? "fonts/bold.ttf" : "fonts/regular.ttf"))}; }>("fontBytes");
}
// clang-format on

} // namespace
} // namespace knn

/// The shell drives everything, from its animation frames.
int main() {}
