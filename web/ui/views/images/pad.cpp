#include "ui/views/images/pad.hpp"

#include "analysis/images/image_query.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/images/tiles.hpp"

#include <array>
#include <cmath>

namespace knn::inline ui {
namespace {

/// With more cells a search takes most of a frame, so the answer waits for the end of the stroke.
constexpr std::size_t most_cells_to_follow = 5'000'000;
/// As shares of the pad's side.
constexpr double key_step = 0.1;
constexpr float ink_width = 0.06F;

struct PenKey {
  std::string_view name;
  /// The same key on the number pad.
  std::string_view number;
  Point way;
};

constexpr auto pen_keys = std::to_array<PenKey>({{"ArrowLeft", "4", {-1, 0}},
                                                 {"ArrowRight", "6", {1, 0}},
                                                 {"ArrowUp", "8", {0, -1}},
                                                 {"ArrowDown", "2", {0, 1}},
                                                 {"Home", "7", {-1, -1}},
                                                 {"PageUp", "9", {1, -1}},
                                                 {"End", "1", {-1, 1}},
                                                 {"PageDown", "3", {1, 1}}});

Vec on_screen(Rect rect, Point point) {
  return rect.corner() + Vec{static_cast<float>(point.x), static_cast<float>(point.y)} * rect.width;
}

/// A line for each step and a dot at each joint, since a thick polyline spikes at sharp turns.
void paint_stroke(const Ui& ui, Rect rect, const PenStroke& stroke) {
  const float width = ink_width * rect.width;
  Vec last = on_screen(rect, stroke.front());
  ui.painter.fill_circle(last, width / 2, ui.theme.text);
  for (const Point& point : stroke) {
    const Vec next = on_screen(rect, point);
    const Vec way = next - last;
    if (way.x * way.x + way.y * way.y >= (&point == &stroke.back() ? 0.01F : 16)) {
      ui.painter.line(last, next, ui.theme.text, width);
      ui.painter.fill_circle(next, width / 2, ui.theme.text);
      last = next;
    }
  }
}

} // namespace

void clear_query(Ui& ui, const PictureStyle& style) {
  // Undo passes over a change of the probe alone, so the picture goes too.
  ui.gesture(false);
  if (ui.send(SetQuery{
          cells_with(ui.scene(), style.pixels, Picture(style.pixels.size(), style.paper))})) {
    ui.send(SetProbe{});
  }
}

bool Pad::draw(Ui& ui, Rect rect, const PictureStyle& style) {
  const auto follow = [&] {
    sketch_.follow(query_picture(ui.scene(), style.pixels).value_or(Picture()));
  };
  follow();
  AreaState state;
  bool ended = false;
  if (ui.scene().locks(page_part.probe)) {
    spoken_picture(ui, tr("The new image"), rect);
  } else if (!ui.for_file) {
    state = area(ui, tr("Drawing pad"), rect,
                 {.description = tr("Drag to draw. Or move the pen with the arrow keys, and put it "
                                    "down or lift it with Space. Delete clears the pad."),
                  .cursor = "crosshair",
                  .zooms = true});
    id_ = state.id;
    const std::size_t strokes = sketch_.strokes().size();
    for (const Input& input : state.inputs) {
      ended = handle(ui, rect, style, input) || ended;
      follow();
    }
    dragging_ = dragging_ && sketch_.is_down();
    if (dragging_) {
      ui.gesture(true);
      const bool is_quick = ui.workspace.fitted().examples->train.size() * style.pixels.size() <=
                            most_cells_to_follow;
      // Not for the first dot, which is no drawing yet.
      if (is_quick && !state.inputs.empty() && sketch_.strokes().size() == strokes) {
        ask(ui, style, false);
      }
    } else if (!state.focused) {
      sketch_.lift();
    }
  }
  paint(ui, rect, style, state);
  return ended;
}

void Pad::ask(Ui& ui, const PictureStyle& style, bool as_step) {
  ui.send(SetQuery{cells_with(ui.scene(), style.pixels, sketch_.render(style, as_step))});
}

bool Pad::handle(Ui& ui, Rect rect, const PictureStyle& style, const Input& input) {
  using enum Input::Kind;
  const Point at{(input.at.x - rect.x) / rect.width, (input.at.y - rect.y) / rect.height};
  if (input.kind == press) {
    sketch_.lift();
    sketch_.move_to(at);
    sketch_.put_down();
    dragging_ = true;
  } else if (!dragging_) {
    return input.kind == key && handle_key(ui, style, input.text);
  } else if (input.kind == drag) {
    sketch_.move_to(at);
  } else if (input.kind == cancel) {
    sketch_.drop_stroke();
    ui.workspace.session().cancel_gesture();
  } else if (input.kind == release && sketch_.is_down()) {
    ui.gesture(false);
    ask(ui, style, true);
    sketch_.lift();
    return true;
  }
  return false;
}

bool Pad::handle_key(Ui& ui, const PictureStyle& style, std::string_view key) {
  if (key == "Delete" || key == "Backspace") {
    clear_query(ui, style);
  } else if (key == " " || key == "Enter" || key == "5") {
    if (sketch_.is_down()) {
      sketch_.lift();
      return true;
    }
    sketch_.put_down();
    ask(ui, style, true);
    ui.announce(tr("The pen is down."));
  }
  for (const auto& [name, number, way] : pen_keys) {
    if (key == name || key == number) {
      sketch_.move_to({sketch_.pen().x + way.x * key_step, sketch_.pen().y + way.y * key_step});
      if (sketch_.is_down()) {
        ask(ui, style, true);
      }
      ui.announce(tr("{across} across, {down} down", std::lround(sketch_.pen().x / key_step),
                     std::lround(sketch_.pen().y / key_step)));
    }
  }
  return false;
}

void Pad::paint(const Ui& ui, Rect rect, const PictureStyle& style, const AreaState& state) const {
  const Theme& theme = ui.theme;
  const auto picture = query_picture(ui.scene(), style.pixels);
  const bool invites = !picture && sketch_.strokes().empty() && state.id != 0;
  ui.painter.fill_rect(rect, invites ? theme.accent_soft : theme.page, corner_radius);
  ui.painter.push_clip(rect.inset(2));
  for (const PenStroke& stroke : sketch_.strokes()) {
    paint_stroke(ui, rect, stroke);
  }
  ui.painter.pop_clip();
  if (picture && sketch_.strokes().empty()) {
    draw_picture(ui.painter, ui.theme, rect.inset(rect.width / 20), *picture, style);
  }
  const TextStyle hint{.colour = theme.accent, .align = Align::centre, .max_width = rect.width};
  if (state.focus_visible) {
    const Vec pen = on_screen(rect, sketch_.pen());
    ui.painter.fill_circle(pen, 7, theme.page);
    ui.painter.stroke_circle(pen, sketch_.is_down() ? 3 : 6, theme.accent,
                             sketch_.is_down() ? 6 : 2);
    if (invites) {
      ui.painter.text({rect.centre().x, rect.bottom() - 2 * line_height}, tr("Arrow keys move."),
                      hint);
      ui.painter.text({rect.centre().x, rect.bottom() - line_height}, tr("Space draws."), hint);
    }
  } else if (invites) {
    draw_icon(ui.painter, Icon::edit, rect.centre() - Vec{0, 20}, theme.accent, 40);
    TextStyle large = hint;
    large.bold = true;
    large.size = 19;
    ui.painter.text(rect.centre() + Vec{0, 22}, tr("Draw here"), large);
  }
  ui.painter.stroke_rect(rect, theme.accent, corner_radius, 2);
}

} // namespace knn::inline ui
