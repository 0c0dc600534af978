#include "plot/tools.hpp"

#include "data/catalogue.hpp"
#include "plot/description.hpp"

#include <array>

namespace knn::inline plot {
namespace {

constexpr std::array<PlotToolInfo, 6> tools{{
    {PlotTool::point, tr_later_in("tool", "Add"),
     tr_later("Click to add a point. Drag a point to move it."),
     tr_later("Tap to add a point. Drag a point to move it.")},
    {PlotTool::spray, tr_later_in("tool", "Spray"), tr_later("Drag to spray many points at once.")},
    {PlotTool::erase, tr_later_in("tool", "Erase"),
     tr_later("Click a point, or drag over many, to remove them."),
     tr_later("Tap a point, or drag over many, to remove them.")},
    {PlotTool::relabel, tr_later_in("tool", "Relabel"),
     tr_later("Click or drag over points to give them the chosen label."),
     tr_later("Tap or drag over points to give them the chosen label.")},
    {PlotTool::probe, tr_later_in("tool", "Probe"),
     tr_later("Click to pin the probe and see how that spot is predicted."),
     tr_later("Tap to pin the probe and see how that spot is predicted.")},
    {PlotTool::pan, tr_later_in("tool", "Pan"),
     tr_later("Drag to look around without changing any point.")},
}};

std::string enter_hint(PlotTool tool) {
  switch (tool) {
  case PlotTool::point:
    return tr("Enter adds a point, or picks one up.");
  case PlotTool::spray:
    return tr("Enter sprays points.");
  case PlotTool::erase:
    return tr("Enter removes a point.");
  case PlotTool::relabel:
    return tr("Enter relabels a point.");
  case PlotTool::probe:
    return tr("Enter pins the probe.");
  case PlotTool::pan:
    break;
  }
  return "";
}

} // namespace

std::span<const PlotToolInfo> plot_tools() { return tools; }

bool is_offered(PlotTool tool, const Scene& scene) {
  switch (tool) {
  case PlotTool::probe:
    return scene.offers(page_part.probe);
  case PlotTool::pan:
    return !scene.locks(page_part.view);
  case PlotTool::relabel:
    return scene.offers(page_part.points) && scene.layout() != Layout::curve;
  default:
    return scene.offers(page_part.points);
  }
}

bool has_real_data(const Scene& scene) {
  const DatasetInfo* info = find_dataset(scene.settings.source.dataset);
  return info != nullptr ? !info->generated : scene.data.imported && !scene.is_drawn();
}

PlotTool tool_in_effect(std::optional<PlotTool> chosen, const Scene& scene) {
  // With the row hidden there would be no way back from an earlier choice, and only a class's chip
  // can still pick Add.
  const bool has_row = !scene.hides(page_part.tools);
  if (chosen && (has_row || chosen == PlotTool::point) && is_offered(*chosen, scene)) {
    return *chosen;
  }
  const bool can_pick_add = has_row || scene.settings.task == Task::classification;
  if (has_real_data(scene) && can_pick_add && is_offered(PlotTool::probe, scene)) {
    return PlotTool::probe;
  }
  for (const PlotToolInfo& info : tools) {
    if (is_offered(info.tool, scene)) {
      return info.tool;
    }
  }
  return PlotTool::pan;
}

std::string tool_hint(PlotTool tool, bool touch) {
  const PlotToolInfo& info = tools.at(static_cast<std::size_t>(tool));
  return tr(touch && !info.touch_help.empty() ? info.touch_help : info.help);
}

std::string keys_hint(PlotTool tool, const Scene& scene, bool carrying) {
  if (carrying) {
    return tr("Arrow keys move it. Enter drops it. Escape puts it back.");
  }
  const bool names_p = tool != PlotTool::probe && is_offered(PlotTool::probe, scene);
  return sentences({tr("Arrow keys move."), enter_hint(tool),
                    names_p ? tr("P pins the probe.") : "", tr("? lists all keys.")});
}

} // namespace knn::inline plot
