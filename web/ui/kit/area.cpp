#include "ui/kit/area.hpp"

#include "ui/kit/control.hpp"

namespace knn::inline ui {

AreaState area(Ui& ui, std::string_view name, Rect rect, const Area& options) {
  Twin& twin = ui.twins.add("application", name, rect);
  twin.name = name;
  update_area(ui, twin.id, options);
  const Vec pointer = pointer_position();
  const bool hovered = ui.twins.is_hovered(twin.id) && rect.contains(pointer);
  return {.id = twin.id,
          .inputs = ui.twins.take_inputs(twin.id),
          .hover = hovered ? std::optional(pointer) : std::nullopt,
          .focused = ui.twins.has_focus(twin.id),
          .focus_visible = ui.twins.shows_focus(twin.id)};
}

void update_area(Ui& ui, TwinId id, const Area& options) {
  Twin& twin = ui.twins[id];
  twin.help = options.description;
  twin.attributes.clear();
  twin.set("data-cursor", std::string(options.cursor)).flag("data-zooms", options.zooms);
}

} // namespace knn::inline ui
