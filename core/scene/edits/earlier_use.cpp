#include "scene/edits/earlier_use.hpp"

#include "scene/edits/cells.hpp"
#include "scene/edits/framing.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

std::optional<std::size_t> position_in(std::span<const std::size_t> columns, std::size_t column) {
  const auto position =
      static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
  return position < columns.size() ? std::optional(position) : std::nullopt;
}

void note_use(Dataset& data, const Scene& before) {
  auto& uses = data.earlier_use.value;
  const Dataset& was = before.data;
  for (std::size_t i = 0; i < was.features.size(); ++i) {
    uses[was.features[i]].weight = before.settings.model.feature_weights[i];
  }
  uses[was.target].task = before.settings.task;
  if (before.settings.task == Task::classification) {
    uses[was.target].classes = was.classes;
  }
  if (data.target == was.target) {
    return;
  }
  // Its place and axis are those that it would have if the old target were a feature again.
  const ColumnUse& old = uses[was.target];
  ColumnUse& use = uses[data.target];
  use.place = position_in(was.features, data.target);
  if (use.place && old.place && *use.place >= *old.place) {
    ++*use.place;
  }
  use.axis = position_in(was.axes, data.target);
  if (old.axis) {
    const std::size_t other = 1 - *old.axis;
    use.axis = was.axes.at(other) == data.target ? std::optional(other) : std::nullopt;
  }
}

Status recall_classes(Dataset& data) {
  const std::vector<ClassInfo>& classes = data.earlier_use.value[data.target].classes;
  const bool is_text = data.table.columns[data.target].kind == ColumnKind::text;
  if (classes.empty() || std::holds_alternative<std::string>(classes.front().label) != is_text) {
    return {};
  }
  data.classes = classes;
  return gather_classes(data);
}

void recall_axis(Scene& scene, std::size_t column) {
  Dataset& data = scene.data;
  const auto axis = data.earlier_use.value[column].axis;
  if (!axis || !position_in(data.features, column) || data.axes.at(*axis) == column) {
    return;
  }
  if (position_in(data.axes, column)) {
    std::swap(data.axes[0], data.axes[1]);
  }
  data.axes.at(*axis) = column;
  reframe(scene);
}

} // namespace

Status recall_earlier_use(Scene& scene, const Scene& before) {
  Dataset& data = scene.data;
  note_use(data, before);
  for (std::size_t i = 0; i < data.features.size(); ++i) {
    scene.settings.model.feature_weights[i] = data.earlier_use.value[data.features[i]].weight;
  }
  recall_axis(scene, before.data.target);
  return scene.settings.task == Task::classification ? recall_classes(data) : Status();
}

} // namespace knn::inline scene
