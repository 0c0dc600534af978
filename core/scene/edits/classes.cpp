#include "data/columns.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/edits.hpp"
#include "scene/examples.hpp"
#include "scene/positive_class.hpp"
#include "text/words.hpp"

namespace knn::inline scene {
namespace {

Result<std::vector<std::size_t>> rows_of_class(Dataset& data, const Label& label) {
  KNN_CHECK(find_class(data, label));
  Column& column = data.table.columns[data.target];
  const double wanted = cell_for(column, label);
  std::vector<std::size_t> rows;
  column.cells.for_each([&](std::size_t row, double cell) {
    if (cell == wanted) {
      rows.push_back(row);
    }
  });
  return rows;
}

/// Numbered classes become named ones, with their numbers as names.
void name_classes(Dataset& data) {
  Column& column = data.table.columns[data.target];
  TextColumnBuilder builder;
  column.cells.for_each([&](std::size_t, double cell) {
    if (is_missing(cell)) {
      builder.add_missing();
    } else {
      builder.add(exact_text(cell));
    }
  });
  column = std::move(builder).finish(column.name);
  ensure_level(column);
  data.slice[data.target] = 0;
  for (ClassInfo& info : data.classes) {
    info.label = label_text(info.label);
  }
}

Status forget_class(Dataset& data, const Label& label) {
  KNN_TRY(position, find_class(data, label));
  data.classes.erase(data.classes.begin() + static_cast<std::ptrdiff_t>(position));
  return {};
}

} // namespace

Status perform(Scene& scene, const AddClass& /*command*/) {
  Dataset& data = scene.data;
  if (scene.settings.task != Task::classification) {
    return Error{tr("Regression has no classes.")};
  }
  const bool numbered = data.table.columns[data.target].kind == ColumnKind::number;
  for (std::size_t number = data.classes.size() + (numbered ? 0 : 1);; ++number) {
    Label label =
        numbered ? Label(static_cast<double>(number)) : Label("class " + std::to_string(number));
    if (!find_class(data, label)) {
      return add_class(data, std::move(label));
    }
  }
}

Status perform(Scene& scene, const RenameClass& command) {
  Dataset& data = scene.data;
  KNN_TRY(position, find_class(data, command.label));
  KNN_TRY(rows, rows_of_class(data, command.label));
  const std::string name(trimmed(command.name));
  if (name.empty()) {
    return Error{tr("A class needs a name.")};
  }
  Label label = name;
  if (data.table.columns[data.target].kind == ColumnKind::number) {
    if (const auto number = parse_number(name); number && check_magnitude(*number, name)) {
      label = *number;
    } else {
      name_classes(data);
    }
  }
  if (const auto other = find_class(data, label); other && *other != position) {
    return Error{tr("There is already a class {name}.", in_quotes(name))};
  }
  // A threshold stays with its class, even where the new name sorts elsewhere.
  Settings& settings = scene.settings;
  if (!settings.positive.empty() || settings.model.has_threshold()) {
    const std::vector<ClassInfo> sorted = sorted_classes(data);
    settings.positive = label_text(sorted[positive_position(settings, sorted)].label);
    if (settings.positive == label_text(command.label)) {
      settings.positive = label_text(label);
    }
  }
  data.classes[position].label = label;
  return perform(scene, RelabelRows{rows, label});
}

Status perform(Scene& scene, const RemoveClass& command) {
  KNN_TRY(rows, rows_of_class(scene.data, command.label));
  if (scene.data.classes.size() == 1) {
    return Error{tr("The last class cannot be removed: new points need one.")};
  }
  KNN_CHECK(forget_class(scene.data, command.label));
  return perform(scene, RemoveRows{rows});
}

Status perform(Scene& scene, const MergeClasses& command) {
  for (const Label& label : command.labels) {
    if (label != command.into) {
      KNN_TRY(rows, rows_of_class(scene.data, label));
      KNN_CHECK(perform(scene, RelabelRows{rows, command.into}));
      KNN_CHECK(forget_class(scene.data, label));
    }
  }
  return {};
}

} // namespace knn::inline scene
