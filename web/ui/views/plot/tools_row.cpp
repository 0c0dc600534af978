#include "ui/views/plot/tools_row.hpp"

#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/views/plot/drawing_controls.hpp"

#include <array>

namespace knn::inline ui {
namespace {

/// A shorter plot gives one row to tools and chips together, if all the chips still fit.
constexpr float height_for_two_rows = 400;
constexpr float between_tools = 2;
constexpr float arrow_width = 16;

constexpr std::array tool_icons{Icon::add_point, Icon::spray, Icon::eraser,
                                Icon::relabel,   Icon::probe, Icon::move};

enum class Action : std::uint8_t { zoom_in, zoom_out, fit, clear };
constexpr std::array<Choice, 4> actions{{
    {"", tr_later("Zoom in"),
     tr_later("Shows less of the plot, larger. Pinching or Ctrl and the wheel do so too.")},
    {"", tr_later("Zoom out"), tr_later("Shows more of the plot.")},
    {"", tr_later("Fit to data"), tr_later("Shows all the points.")},
    {"", tr_later("Clear points"), tr_later("Removes every point. Undo brings them back.")},
}};

Icon icon_of(PlotTool tool) { return tool_icons.at(static_cast<std::size_t>(tool)); }

std::vector<PlotToolInfo> offered_tools(const Scene& scene) {
  std::vector<PlotToolInfo> tools;
  std::ranges::copy_if(plot_tools(), std::back_inserter(tools),
                       [&](const PlotToolInfo& info) { return is_offered(info.tool, scene); });
  return tools;
}

std::vector<Action> offered_actions(const Scene& scene) {
  std::vector<Action> offered;
  if (is_offered(PlotTool::pan, scene)) {
    offered = {Action::zoom_in, Action::zoom_out, Action::fit};
  }
  if (is_offered(PlotTool::erase, scene)) {
    offered.push_back(Action::clear);
  }
  return offered;
}

void carry_out(Ui& ui, Action action, Rect plot) {
  if (action == Action::fit) {
    ui.send(FitView{});
  } else if (action == Action::clear && ui.send(ClearPoints{})) {
    ui.announce(tr("Removed every point."));
  } else if (action != Action::clear && plot.width > 0) {
    zoom_plot(ui, plot, action == Action::zoom_in ? zoom_step : 1 / zoom_step);
  }
}

/// How the tools show, from the widest way to the narrowest.
enum class ToolsLook : std::uint8_t { icons_and_names, names, named_menu, icon_menu };

struct RowLook {
  ToolsLook tools = ToolsLook::icons_and_names;
  OpenerLook openers = OpenerLook::icon_and_name;

  bool has_menu() const { return tools >= ToolsLook::named_menu; }
};

/// Names go last, and never under a finger, which gets no tooltip.
constexpr std::array<RowLook, 5> row_looks{{{ToolsLook::icons_and_names, OpenerLook::icon_and_name},
                                            {ToolsLook::icons_and_names, OpenerLook::name},
                                            {ToolsLook::names, OpenerLook::name},
                                            {ToolsLook::named_menu, OpenerLook::name},
                                            {ToolsLook::icon_menu, OpenerLook::icon}}};
constexpr std::size_t first_menu_look = 3;

Button tool_button(PlotTool tool, ToolsLook look) {
  return {.look = Look::quiet,
          .icon = look == ToolsLook::icons_and_names ? icon_of(tool) : Icon(Icon::none),
          .radio = true};
}

float tools_width(const Ui& ui, std::span<const PlotToolInfo> tools, ToolsLook look) {
  float total = 0;
  float widest = 0;
  for (const PlotToolInfo& info : tools) {
    const float width = button_width(ui, tr(info.label), tool_button(info.tool, look));
    total += width + between_tools;
    widest = std::max(widest, width);
  }
  if (tools.empty() || look < ToolsLook::named_menu) {
    return total;
  }
  return (look == ToolsLook::named_menu ? widest : ui.control_height()) + arrow_width + gap;
}

/// Beside buttons, Clear points has a button too. Beside a menu it is in the one with the zooms.
float actions_width(const Ui& ui, RowLook look) {
  const bool zooms = is_offered(PlotTool::pan, ui.scene());
  const bool clears = is_offered(PlotTool::erase, ui.scene());
  return ui.control_height() * (zooms && clears && !look.has_menu() ? 2.0F
                                : zooms || clears                   ? 1.0F
                                                                    : 0.0F);
}

void draw_actions(Ui& ui, Rect place, RowLook look, Rect plot) {
  std::vector<Action> offered = offered_actions(ui.scene());
  const bool clear_button = !look.has_menu() && std::erase(offered, Action::clear) > 0;
  std::vector<Choice> choices;
  choices.reserve(offered.size());
  for (const Action action : offered) {
    choices.push_back(actions.at(static_cast<std::size_t>(action)));
  }
  if (!offered.empty()) {
    const bool clears = offered.back() == Action::clear;
    if (const auto picked =
            menu_button(ui, clears ? tr("Zoom and clear") : tr("Zoom"), items_of(choices),
                        {.help = clears ? tr("Zoom, fit to the data, or clear the points.")
                                        : tr("Zoom, or fit to the data."),
                         .at = place.cut_left(place.height),
                         .id = "zoom",
                         .look = Look::quiet,
                         .icon = clears ? Icon::more : Icon::zoom_in,
                         .icon_only = true})) {
      carry_out(ui, offered[*picked], plot);
    }
  }
  if (const Choice& clear = actions.back(); clear_button && button(ui, tr(clear.label),
                                                                   {.help = tr(clear.help),
                                                                    .at = place,
                                                                    .look = Look::quiet,
                                                                    .icon = Icon::trash,
                                                                    .icon_only = true})) {
    carry_out(ui, Action::clear, plot);
  }
}

void draw_tool_buttons(Ui& ui, Rect place, std::span<const PlotToolInfo> tools, ToolsLook look,
                       ToolChoice& choice) {
  const PlotTool current = tool_in_effect(choice.tool, ui.scene());
  const Group group(ui, tr("Tool"), "radiogroup");
  for (const PlotToolInfo& info : tools) {
    Button options = tool_button(info.tool, look);
    options.help = tool_hint(info.tool, ui.touch);
    options.selected = info.tool == current;
    options.at = place.cut_left(button_width(ui, tr(info.label), options));
    place.cut_left(between_tools);
    if (button(ui, tr(info.label), options)) {
      choice.tool = info.tool;
      ui.animate();
    }
  }
}

void draw_tool_menu(Ui& ui, Rect place, std::span<const PlotToolInfo> tools, ToolsLook look,
                    ToolChoice& choice) {
  const PlotTool current = tool_in_effect(choice.tool, ui.scene());
  const std::string name = tr(plot_tools()[static_cast<std::size_t>(current)].label);
  std::vector<Item> choices;
  for (const PlotToolInfo& info : tools) {
    choices.push_back({tr(info.label), tool_hint(info.tool, ui.touch)});
  }
  const auto face = [&](Rect rect, Colour ink) {
    draw_icon(ui.painter, Icon::down, {rect.right() - 14, rect.centre().y}, ink, 14);
    if (look == ToolsLook::named_menu) {
      ui.painter.text({rect.x + 11, rect.centre().y}, name, {.colour = ink});
    } else {
      draw_icon(ui.painter, icon_of(current), {rect.x + 18, rect.centre().y}, ink);
    }
  };
  place.cut_right(gap);
  if (const auto picked = menu_button(ui, tr("Tool: {tool}", name), choices,
                                      {.help = tr("Picks what a press on the plot does."),
                                       .at = place,
                                       .id = "tool",
                                       .face = face})) {
    choice.tool = tools[*picked].tool;
  }
}

} // namespace

Rect draw_tools_row(Ui& ui, Rect& room, Rect plot, ToolChoice& choice, ClassChips& chips,
                    OverlayControls& overlays) {
  const Scene scene = ui.scene();
  const std::vector<PlotToolInfo> tools =
      scene.hides(page_part.tools) ? std::vector<PlotToolInfo>{} : offered_tools(scene);
  const bool classifies = scene.settings.task == Task::classification;
  // What new points become: a class, or a value.
  const float targets = classifies ? ClassChips::least_width(ui) : drawing_controls_width(ui);
  const auto right_width = [&](RowLook look) {
    return OverlayControls::openers_width(ui, look.openers) +
           (tools.empty() ? 0 : actions_width(ui, look));
  };
  const auto looks = std::span(row_looks).first(row_looks.size() - (ui.touch ? 1 : 0));
  const auto first_within = [&](std::size_t from, float width) {
    return std::ranges::find_if(looks.subspan(from), [&](RowLook look) {
      return tools_width(ui, tools, look.tools) + right_width(look) <= width;
    });
  };
  const auto next_row = [&] {
    const Rect row = room.cut_top(ui.control_height());
    room.cut_top(room.height < height_for_two_rows ? 4 : gap);
    return row;
  };
  const auto shared = first_within(tools.empty() ? 0 : first_menu_look, room.width - targets);
  const bool one_row =
      targets > 0 && shared != looks.end() && (tools.empty() || room.height < height_for_two_rows);
  const auto alone = first_within(0, room.width);
  const RowLook look = one_row ? *shared : alone != looks.end() ? *alone : row_looks.back();

  Rect row = one_row || !tools.empty() || right_width(look) > 0 ? next_row() : Rect{};
  Rect right = row.cut_right(right_width(look));
  if (!tools.empty()) {
    (look.has_menu() ? draw_tool_menu : draw_tool_buttons)(
        ui, row.cut_left(tools_width(ui, tools, look.tools)), tools, look.tools, choice);
  }
  const auto draw_targets = [&](Rect place) {
    return classifies ? chips.draw(ui, place, choice) : draw_drawing_controls(ui, place, choice);
  };
  Rect spare = one_row ? draw_targets(row) : Rect{};
  overlays.draw_openers(ui, right.cut_left(OverlayControls::openers_width(ui, look.openers)),
                        look.openers);
  if (!tools.empty()) {
    draw_actions(ui, right, look, plot);
  }
  overlays.draw_switches(ui, room);
  if (targets > 0 && !one_row) {
    spare = draw_targets(next_row());
  }
  draw_comparison_settings(ui, spare, room);
  return spare;
}

} // namespace knn::inline ui
