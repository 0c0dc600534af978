#include "plot/tools.hpp"

#include <array>

namespace knn::inline plot {
namespace {

constexpr std::array<PlotToolInfo, 6> tools{{
    {PlotTool::point, "Add", "Click to add a point. Drag a point to move it."},
    {PlotTool::spray, "Spray", "Drag to spray many points at once."},
    {PlotTool::erase, "Erase", "Click a point, or drag over many, to remove them."},
    {PlotTool::relabel, "Relabel", "Click or drag over points to give them the chosen label."},
    {PlotTool::probe, "Probe", "Click to pin the probe and see how that spot is predicted."},
    {PlotTool::pan, "Pan", "Drag to look around without changing any point."},
}};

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

PlotTool tool_in_effect(PlotTool chosen, const Scene& scene) {
  // With the row hidden there would be no way back from an earlier choice.
  if (!scene.hides(page_part.tools) && is_offered(chosen, scene)) {
    return chosen;
  }
  for (const PlotToolInfo& info : tools) {
    if (is_offered(info.tool, scene)) {
      return info.tool;
    }
  }
  return PlotTool::pan;
}

std::string tool_hint(PlotTool tool, bool touch) {
  constexpr std::string_view click = "Click";
  const std::string_view help = tools.at(static_cast<std::size_t>(tool)).help;
  return touch && help.starts_with(click) ? "Tap" + std::string(help.substr(click.size()))
                                          : std::string(help);
}

} // namespace knn::inline plot
