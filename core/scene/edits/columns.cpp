#include "scene/edits/columns.hpp"

#include "scene/edits/cells.hpp"
#include "scene/edits/earlier_use.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/framing.hpp"
#include "scene/edits/split.hpp"
#include "scene/examples.hpp"
#include "scene/positive_class.hpp"
#include "scene/query.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

bool contains(const std::vector<std::size_t>& columns, std::size_t column) {
  return std::ranges::find(columns, column) != columns.end();
}

Status check_choice(const Table& table, const ChooseColumns& choice) {
  KNN_CHECK(check_column(table, choice.target));
  const Column& target = table.columns[choice.target];
  if (choice.task == Task::regression && target.kind == ColumnKind::text) {
    return Error{
        tr("Regression predicts a number, but {column} holds text.", in_quotes(target.name))};
  }
  if (choice.features.empty()) {
    return Error{tr("The model needs at least one feature.")};
  }
  std::vector<char> seen(table.columns.size());
  for (const std::size_t feature : choice.features) {
    KNN_CHECK(check_column(table, feature));
    const std::string& name = table.columns[feature].name;
    if (feature == choice.target) {
      return Error{tr("{column} cannot be both the target and a feature.", in_quotes(name))};
    }
    if (seen[feature]++ > 0) {
      return Error{tr("{column} is listed twice among the features.", in_quotes(name))};
    }
  }
  return {};
}

/// Each axis keeps its feature if that is still chosen. Otherwise numbers come before text.
std::array<std::size_t, 2> axes_for(const Dataset& data, const std::vector<std::size_t>& kept) {
  std::vector<std::size_t> spare = data.features;
  std::erase_if(spare, [&](std::size_t column) { return contains(kept, column); });
  std::ranges::stable_partition(spare, [&](std::size_t column) {
    return data.table.columns[column].kind == ColumnKind::number;
  });
  if (data.features.size() == 1) {
    return {data.features[0], data.features[0]};
  }
  std::array<std::size_t, 2> axes{};
  auto next = spare.begin();
  for (std::size_t axis = 0; axis < 2; ++axis) {
    axes[axis] = axis < kept.size() && contains(data.features, kept[axis]) ? kept[axis] : *next++;
  }
  return axes;
}

} // namespace

Status assign_columns(Scene& scene, const ChooseColumns& choice) {
  Dataset& data = scene.data;
  KNN_CHECK(check_choice(data.table, choice));
  if (choice.task != scene.settings.task || choice.target != data.target) {
    data.classes.clear();
  }
  scene.settings.task = choice.task;
  scene.settings.model.feature_weights.assign(choice.features.size(), 1);
  data.target = choice.target;
  data.features = choice.features;
  data.axes = axes_for(data, {});
  KNN_CHECK(check_size(scene));
  if (choice.task == Task::regression) {
    return {};
  }
  KNN_CHECK(gather_classes(data));
  return data.classes.empty() ? perform(scene, AddClass{}) : Status();
}

Status choose_columns(Scene& scene, const ChooseColumns& command) {
  const Scene before = scene;
  Dataset& data = scene.data;
  KNN_CHECK(assign_columns(scene, command));
  for (std::size_t i = 0; i < before.data.features.size(); ++i) {
    const auto kept = std::ranges::find(data.features, before.data.features[i]);
    if (kept != data.features.end()) {
      scene.settings.model.feature_weights[static_cast<std::size_t>(kept - data.features.begin())] =
          before.settings.model.feature_weights[i];
    }
  }
  const auto [across, upwards] = before.data.axes;
  data.axes =
      axes_for(data, across == upwards ? std::vector{across} : std::vector{across, upwards});

  const bool same_target =
      data.target == before.data.target && command.task == before.settings.task;
  if (!same_target || usable_rows(scene) != usable_rows(before)) {
    split_rows_if_possible(scene);
  }
  if (!same_target || data.axes != before.data.axes) {
    reframe(scene);
  }
  return {};
}

Status choose_axes(Scene& scene, const SetAxes& command) {
  ChooseColumns choice{scene.settings.task, scene.data.target, scene.data.features};
  for (const std::size_t column : {command.across, command.upwards}) {
    if (!contains(choice.features, column)) {
      choice.features.push_back(column);
    }
  }
  if (choice.features != scene.data.features) {
    KNN_CHECK(choose_columns(scene, choice));
  }
  std::array axes{command.across, command.upwards};
  if (command.across == command.upwards && choice.features.size() > 1) {
    // Picking the other axis's feature swaps the two.
    const auto [across, upwards] = scene.data.axes;
    const bool was_shown = command.across == across || command.across == upwards;
    axes = was_shown ? std::array{upwards, across} : std::array{command.across, upwards};
  }
  if (axes != scene.data.axes) {
    scene.data.axes = axes;
    reframe(scene);
  }
  return {};
}

Status perform(Scene& scene, const ChooseColumns& command) {
  const Scene before = scene;
  KNN_CHECK(choose_columns(scene, command));
  if (scene.data.target != before.data.target) {
    forget_positive_class(scene);
  }
  KNN_CHECK(recall_earlier_use(scene, before));
  return keep_query(scene, before);
}

Status perform(Scene& scene, const SetAxes& command) {
  const Scene before = scene;
  KNN_CHECK(choose_axes(scene, command));
  KNN_CHECK(recall_earlier_use(scene, before));
  return keep_query(scene, before);
}

Status perform(Scene& scene, const SetSlice& command) {
  Dataset& data = scene.data;
  KNN_CHECK(check_column(data.table, command.column));
  KNN_CHECK(check_cell(data.table.columns[command.column], command.cell));
  if (std::ranges::count(data.axes, command.column) == 0) {
    data.slice[command.column] = command.cell;
    return {};
  }
  std::vector<double> cells = query_cells(scene, scene.probe);
  cells[command.column] = command.cell;
  return set_query(scene, cells);
}

Status perform(Scene& scene, const SetQuery& command) { return set_query(scene, command.cells); }

} // namespace knn::inline scene
