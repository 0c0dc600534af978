#include "plot/key_cursor.hpp"

#include "plot/description.hpp"
#include "plot/hit_test.hpp"
#include "scene/query.hpp"

namespace knn::inline plot {
namespace {

constexpr double coarse_step = 16;
constexpr double fine_step = 2;

bool is_letter(std::string_view key, char lower_case) {
  return key.size() == 1 && (key[0] == lower_case || key[0] == lower_case - 'a' + 'A');
}

} // namespace

std::optional<Point> arrow_direction(std::string_view key) {
  const Point direction{(key == "ArrowRight" ? 1.0 : 0.0) - (key == "ArrowLeft" ? 1.0 : 0.0),
                        (key == "ArrowDown" ? 1.0 : 0.0) - (key == "ArrowUp" ? 1.0 : 0.0)};
  return direction == Point{} ? std::nullopt : std::optional(direction);
}

Point KeyCursor::position(const Viewport& viewport) const {
  return at_ && viewport.shown.contains(*at_) ? *at_ : viewport.shown.centre();
}

std::string KeyCursor::press(Workspace& workspace, const Box& area, Hand hand, std::string_view key,
                             bool shift) {
  hand.slack = 0;
  const Context context{workspace, viewport_of(workspace.scene(), area), std::move(hand)};
  at_ = position(context.viewport);
  if (const auto direction = arrow_direction(key)) {
    const double length = shift ? fine_step : coarse_step;
    step(context, {direction->x * length, direction->y * length});
    return where(context);
  }
  if (key == "Enter" || key == " ") {
    return carrying_ ? drop() : use_tool(context);
  }
  if (key == "Escape") {
    return escape(context);
  }
  if (key == "Delete" || key == "Backspace") {
    drop();
    return remove(context);
  }
  if (is_letter(key, 'n') || is_letter(key, 'b')) {
    drop();
    jump(context, is_letter(key, 'n'));
    return where(context);
  }
  if (is_letter(key, 'p')) {
    drop();
    return toggle_pin(context);
  }
  return "";
}

std::string KeyCursor::drop() {
  std::string said = carrying_ ? carrying_->finish() : "";
  carrying_.reset();
  return said;
}

void KeyCursor::step(const Context& context, Point shift) {
  const Viewport& viewport = context.viewport;
  const Scene& scene = context.workspace.scene();
  const Point from = viewport.to_screen(position(viewport));
  const Point wanted{from.x + shift.x, from.y + (scene.layout() == Layout::strip ? 0 : shift.y)};
  const Box& area = viewport.area;
  const Box inner{area.x_min + 1, area.x_max - 1, area.y_min + 1, area.y_max - 1};
  Point to = wanted;
  if (!inner.contains(wanted)) {
    to = from;
    if (!carrying_ && is_offered(PlotTool::pan, scene)) {
      context.workspace.send(SetView{moved_view(scene, area, {-shift.x, -shift.y})});
    }
  }
  at_ = viewport_of(context.workspace.scene(), area).to_plot(to);
  visited_.reset();
  if (carrying_) {
    carrying_->move(to);
  }
}

void KeyCursor::jump(const Context& context, bool forwards) {
  const Fitted& fitted = context.workspace.fitted();
  const std::size_t count = fitted.examples->y.size();
  const Point cursor = context.viewport.to_screen(position(context.viewport));
  const auto under =
      visited_ ? visited_ : example_at(fitted, context.viewport, cursor, context.hand.reach);
  std::size_t example = under.value_or(forwards ? count - 1 : 0);
  for (std::size_t tried = 0; tried < count; ++tried) {
    example = (example + (forwards ? 1 : count - 1)) % count;
    if (const Point at = fitted.plane.position_of(*fitted.examples, example);
        context.viewport.shown.contains(at)) {
      at_ = at;
      visited_ = example;
      return;
    }
  }
}

std::string KeyCursor::use_tool(const Context& context) {
  const Viewport& viewport = context.viewport;
  carrying_.emplace(context.workspace, viewport.area, context.hand,
                    viewport.to_screen(position(viewport)));
  if (carrying_->held_point() || carrying_->holds_pin()) {
    return tr("Picked up. Arrow keys move it, Enter drops it, Escape puts it back.");
  }
  return drop();
}

std::string KeyCursor::remove(const Context& context) const {
  if (!is_offered(PlotTool::erase, context.workspace.scene())) {
    return tr("The points are locked.");
  }
  Hand eraser = context.hand;
  eraser.tool = PlotTool::erase;
  const Viewport& viewport = context.viewport;
  const std::string said =
      PlotGesture(context.workspace, viewport.area, eraser, viewport.to_screen(position(viewport)))
          .finish();
  return said.empty() ? tr("There is no point under the cursor.") : said;
}

std::string KeyCursor::toggle_pin(const Context& context) const {
  if (!is_offered(PlotTool::probe, context.workspace.scene())) {
    return tr("The probe is locked.");
  }
  const Point cursor = context.viewport.to_screen(
      possible_position(context.workspace.scene(), position(context.viewport)));
  const auto pin = pin_on_screen(context.workspace.scene(), context.viewport, cursor);
  if (pin && length_between(*pin, cursor) < 1) {
    return context.workspace.send(SetProbe{}) ? tr("Probe unpinned.") : "";
  }
  const bool pinned = context.workspace.send(SetProbe{context.viewport.to_round_plot(cursor)});
  return pinned ? tr("Probe pinned.") + " " + where(context) : "";
}

std::string KeyCursor::escape(const Context& context) {
  if (carrying_) {
    carrying_->cancel();
    carrying_.reset();
    return tr("Put back.");
  }
  const Scene& scene = context.workspace.scene();
  const bool unpins = scene.probe && is_offered(PlotTool::probe, scene);
  return unpins && context.workspace.send(SetProbe{}) ? tr("Probe unpinned.") : "";
}

std::string KeyCursor::where(const Context& context) const {
  const Viewport viewport = viewport_of(context.workspace.scene(), context.viewport.area);
  // A few slices of work bring a small scene up to date, and cost a big one no stall.
  int slices = 16;
  context.workspace.refresh([&] { return --slices > 0; });
  const Fitted& fitted = context.workspace.fitted();
  return describe_spot(fitted, viewport, fitted.plane.snapped(position(viewport)),
                       context.hand.reach);
}

} // namespace knn::inline plot
