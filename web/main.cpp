// Ties the page's views to the shell. The other side of these calls is shell/page/canvas.ts.
#include "bindings/page/workspace.hpp"
#include "data/assets.hpp"
#include "ui/frames.hpp"

#include <emscripten/bind.h>

namespace knn {
namespace {

using emscripten::val;

Frames& frames() {
  static Frames instance(page_workspace());
  return instance;
}

Twins& twins() { return frames().ui().twins; }

val text(std::string_view words) { return val(std::string(words)); }

template <class... Items> val tuple(const Items&... items) {
  val array = val::array();
  (array.call<void>("push", items), ...);
  return array;
}

template <class Range, class Convert> val array_of(const Range& items, Convert convert) {
  val array = val::array();
  for (const auto& item : items) {
    array.call<void>("push", convert(item));
  }
  return array;
}

/// In CSS pixels, which is what the shell speaks.
val to_shell(Vec at) { return tuple(at.x * frames().zoom(), at.y * frames().zoom()); }
Vec from_shell(float x, float y) { return Vec{x, y} * (1 / frames().zoom()); }

val twin_object(const Twin& twin) {
  const auto pair = [](const auto& both) { return tuple(text(both.first), text(both.second)); };
  val object = val::object();
  object.set("id", twin.id);
  object.set("parent", twin.parent);
  object.set("role", text(twin.role));
  object.set("name", twin.name);
  object.set("help", twin.help);
  object.set("value", twin.value);
  object.set("attributes", array_of(twin.attributes, pair));
  object.set("choices", array_of(twin.choices, pair));
  // These stay in UI pixels, and the shell's CSS multiplies them by the zoom.
  object.set("box", tuple(twin.rect.x, twin.rect.y, twin.rect.width, twin.rect.height));
  object.set("content", tuple(twin.content.x, twin.content.y));
  return object;
}

val frame_object() {
  const TwinChanges changes = twins().finish();
  val frame = val::object();
  frame.set("changed", array_of(changes.changed, twin_object));
  frame.set("order", array_of(changes.order, std::identity()));
  frame.set("focus", changes.focus);
  frame.set("scrolls", array_of(changes.scrolls, [](const auto& scroll) {
              return tuple(scroll.first, to_shell(scroll.second));
            }));
  frame.set("requests", array_of(frames().ui().take_requests(), [](const Request& request) {
              return tuple(request.name, request.detail);
            }));
  frame.set("zoom", frames().zoom());
  frame.set("dark", frames().ui().theme.dark);
  return frame;
}

val tick(const Surroundings& surroundings, bool stirred) {
  const FrameStatus done = frames().tick(surroundings, stirred);
  val result = val::object();
  result.set("again", done.again);
  result.set("frame", done.drawn ? frame_object() : val::undefined());
  return result;
}

void send_input(TwinId id, int kind, const val& detail) {
  const auto number = [&](const char* key) { return detail[key].as<float>(); };
  twins().receive(id, {.kind = static_cast<Input::Kind>(kind),
                       .at = from_shell(number("x"), number("y")),
                       .shift = from_shell(number("dx"), number("dy")),
                       .scale = number("scale"),
                       .text = detail["text"].as<std::string>(),
                       .touch = detail["touch"].isTrue(),
                       .shift_key = detail["shiftKey"].isTrue(),
                       .alt_key = detail["altKey"].isTrue()});
}

void point(TwinId over, float x, float y, bool down) {
  twins().hovered(over);
  frames().point(over != 0 ? std::optional(Vec{x, y}) : std::nullopt, down);
}

val theme_colours(bool dark) {
  const Theme& theme = dark ? dark_theme() : light_theme();
  const std::pair<const char*, Colour> colours[] = {
      {"page", theme.page},           {"surface", theme.surface},
      {"sunken", theme.sunken},       {"text", theme.text},
      {"muted", theme.muted},         {"line", theme.line},
      {"outline", theme.outline},     {"accent", theme.accent},
      {"on-accent", theme.on_accent}, {"accent-soft", theme.accent_soft},
      {"good", theme.good},           {"bad", theme.bad},
      {"warning", theme.warning},     {"warning-soft", theme.warning_soft}};
  return array_of(
      colours, [](const auto& named) { return tuple(text(named.first), hex_text(named.second)); });
}

val font_bytes(bool bold) {
  const std::string_view bytes = asset(bold ? "fonts/bold.ttf" : "fonts/regular.ttf");
  return val(emscripten::typed_memory_view(bytes.size(),
                                           reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

EMSCRIPTEN_BINDINGS(canvas) {
  using emscripten::function;
  emscripten::value_object<Surroundings>("Surroundings")
      .field("width", &Surroundings::width)
      .field("height", &Surroundings::height)
      .field("devicePixelRatio", &Surroundings::device_pixel_ratio)
      .field("dark", &Surroundings::dark)
      .field("reducedMotion", &Surroundings::reduced_motion)
      .field("touch", &Surroundings::touch);
  function("openCanvas", +[] { return frames().start(); });
  function("tick", tick);
  function("sendInput", send_input);
  function("point", point);
  function("focused", +[](TwinId id, bool visibly) { twins().focused(id, visibly); });
  function(
      "scrolled", +[](TwinId id, float x, float y) { twins().scrolled(id, from_shell(x, y)); });
  function("contextLost", +[] { frames().screen().lose_context(); });
  function("contextRestored", +[] { frames().screen().restore_context(); });
  function(
      "plotToCanvas",
      +[](double x, double y) { return to_shell(frames().plot().to_screen({x, y})); });
  function(
      "preferredHeight",
      +[](float width) { return preferred_height(width / frames().zoom()) * frames().zoom(); });
  function("plotSvg", +[] { return frames().plot().svg(frames().ui()); });
  function("themeColours", theme_colours);
  function("fontBytes", font_bytes);
}

} // namespace
} // namespace knn

/// The shell drives everything, from its animation frames.
int main() {}
