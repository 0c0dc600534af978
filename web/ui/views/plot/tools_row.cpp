#include "ui/views/plot/tools_row.hpp"

#include "ui/kit/buttons.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"

#include <array>

namespace knn::inline ui {
namespace {

/// A shorter plot gives one row to tools and chips together, if all the chips still fit.
constexpr float height_for_two_rows = 400;
constexpr float between_tools = 2;
constexpr float arrow_width = 12;

constexpr std::array tool_icons{Icon::add_point, Icon::spray, Icon::eraser,
                                Icon::relabel,   Icon::probe, Icon::move};

enum class Action : std::uint8_t { zoom_in, zoom_out, fit, clear };
constexpr std::array action_icons{Icon::zoom_in, Icon::zoom_out, Icon::fit, Icon::trash};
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

float tools_width(const Ui& ui, std::span<const PlotToolInfo> tools, bool icon_only) {
  float width = 0;
  for (const PlotToolInfo& info : tools) {
    width +=
        between_tools +
        button_width(ui, tr(info.label),
                     {.look = Look::quiet, .icon = icon_of(info.tool), .icon_only = icon_only});
  }
  return width;
}

/// As buttons at the right end of the row if they fit in `width`, or else as a menu.
void draw_actions(Ui& ui, Rect& row, float width, Rect plot) {
  const std::vector<Action> offered = offered_actions(ui.scene());
  const float needed = row.height * static_cast<float>(offered.size());
  if (needed <= width || offered.empty()) {
    Rect place = row.cut_right(needed);
    for (const Action action : offered) {
      const auto index = static_cast<std::size_t>(action);
      if (button(ui, tr(actions.at(index).label),
                 {.help = tr(actions.at(index).help),
                  .at = place.cut_left(row.height),
                  .look = Look::quiet,
                  .icon = action_icons.at(index),
                  .icon_only = true})) {
        carry_out(ui, action, plot);
      }
    }
    return;
  }
  std::vector<Choice> choices;
  choices.reserve(offered.size());
  for (const Action action : offered) {
    choices.push_back(actions.at(static_cast<std::size_t>(action)));
  }
  if (const auto picked = menu_button(ui, tr("Zoom and clear"), items_of(choices),
                                      {.help = tr("Zoom, fit to the data, or clear the points."),
                                       .at = row.cut_right(row.height),
                                       .look = Look::quiet,
                                       .icon = Icon::more,
                                       .icon_only = true})) {
    carry_out(ui, offered[*picked], plot);
  }
}

void draw_tool_buttons(Ui& ui, Rect& row, std::span<const PlotToolInfo> tools, ToolChoice& choice) {
  const bool icon_only = tools_width(ui, tools, false) + row.height > row.width;
  const PlotTool current = tool_in_effect(choice.tool, ui.scene());
  const Group group(ui, tr("Tool"), "radiogroup");
  for (const PlotToolInfo& info : tools) {
    Button look{.help = tool_hint(info.tool, ui.touch),
                .look = Look::quiet,
                .icon = icon_of(info.tool),
                .icon_only = icon_only,
                .selected = info.tool == current,
                .radio = true};
    look.at = row.cut_left(button_width(ui, tr(info.label), look));
    row.cut_left(between_tools);
    if (button(ui, tr(info.label), look)) {
      choice.tool = info.tool;
    }
  }
}

void draw_tool_menu(Ui& ui, Rect& row, std::span<const PlotToolInfo> tools, ToolChoice& choice) {
  const PlotTool current = tool_in_effect(choice.tool, ui.scene());
  const std::string label =
      tr("Tool: {tool}", tr(plot_tools()[static_cast<std::size_t>(current)].label));
  std::vector<Item> choices;
  for (const PlotToolInfo& info : tools) {
    choices.push_back({tr(info.label), tr(info.help)});
  }
  const auto face = [&](Rect rect, Colour ink) {
    draw_icon(ui.painter, icon_of(current), rect.centre() - Vec{7, 0}, ink);
    draw_icon(ui.painter, Icon::down, rect.centre() + Vec{12, 0}, ink, 14);
  };
  if (const auto picked = menu_button(ui, label, choices,
                                      {.help = tr("Picks what a press on the plot does."),
                                       .at = row.cut_left(row.height + arrow_width),
                                       .id = "tool",
                                       .face = face})) {
    choice.tool = tools[*picked].tool;
  }
  row.cut_left(gap);
}

void draw_value_field(Ui& ui, Rect row, ToolChoice& choice) {
  const Fitted& fitted = ui.workspace.fitted();
  const Stack stack(row.cut_left(320));
  if (const auto value =
          number_field(ui, tr("Value to place"), choice.chosen_value(fitted),
                       {.help = tr("The value that added and relabelled points get.")})) {
    choice.value = value;
  }
}

} // namespace

Rect draw_tools_row(Ui& ui, Rect& room, Rect plot, ToolChoice& choice, ClassChips& chips) {
  const Scene scene = ui.scene();
  const std::vector<PlotToolInfo> tools = offered_tools(scene);
  const bool has_tools = !scene.hides(page_part.tools) && !tools.empty();
  const bool has_chips = scene.settings.task == Task::classification;
  const bool has_value = scene.layout() == Layout::surface && is_offered(PlotTool::point, scene);
  const auto next_row = [&] {
    const Rect row = room.cut_top(ui.control_height());
    room.cut_top(room.height < height_for_two_rows ? 4 : gap);
    return row;
  };
  const float menus = 2 * ui.control_height() + arrow_width + gap;
  const bool fits = has_value || (has_chips && ClassChips::least_width(ui) + menus <= room.width);
  const bool one_row = has_tools && fits && room.height < height_for_two_rows;

  Rect row = has_tools ? next_row() : Rect{};
  if (has_tools && one_row) {
    draw_tool_menu(ui, row, tools, choice);
    draw_actions(ui, row, 0, plot);
  } else if (has_tools) {
    draw_tool_buttons(ui, row, tools, choice);
    draw_actions(ui, row, row.width, plot);
  }
  if (has_chips) {
    return chips.draw(ui, one_row ? row : next_row(), choice);
  }
  if (has_value) {
    draw_value_field(ui, one_row ? row : next_row(), choice);
  }
  return {};
}

} // namespace knn::inline ui
