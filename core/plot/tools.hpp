// What a press on the plot can do.
#pragma once

#include "scene/scene.hpp"
#include "text/message.hpp"

#include <optional>
#include <span>
#include <string>

namespace knn::inline plot {

enum class PlotTool : std::uint8_t { point, spray, erase, relabel, probe, pan };

struct PlotToolInfo {
  PlotTool tool;
  Phrase label;
  /// What to do with it, for a mouse and, if that differs, for a finger.
  Phrase help;
  Phrase touch_help{};
};

/// In the order of the tools row.
std::span<const PlotToolInfo> plot_tools();

/// False if the scene hides or locks what the tool changes, or the layout has no use for it.
bool is_offered(PlotTool tool, const Scene& scene);

/// Whether the rows are measurements, built in or imported, to which a stray click must not add.
bool has_real_data(const Scene& scene);

/// `chosen` if it is offered. Otherwise the probe on real data, or else the first that is offered.
/// Panning when none is.
PlotTool tool_in_effect(std::optional<PlotTool> chosen, const Scene& scene);

/// One sentence on what to do with the tool, for a mouse or for a finger.
std::string tool_hint(PlotTool tool, bool touch);

/// The keys that do something now, for while the keyboard is on the plot. `carrying`: Enter has
/// picked something up.
std::string keys_hint(PlotTool tool, const Scene& scene, bool carrying);

} // namespace knn::inline plot
