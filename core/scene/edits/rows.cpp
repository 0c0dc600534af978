#include "scene/edits/cells.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/framing.hpp"
#include "scene/edits/split.hpp"
#include "scene/examples.hpp"
#include "scene/query.hpp"
#include "text/local_numbers.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

/// Whatever is placed on an emptied plot owes nothing to the data set that was there.
void start_drawing(Scene& scene) {
  scene.settings.source.dataset = custom_dataset;
  scene.data.name = drawing_name;
}

/// Writes a position along an axis into a row. Codes snap to the nearest text; a position says
/// nothing about which of several one-hot texts is meant, so that cell stays.
void place_on_axis(Scene& scene, std::size_t row, std::size_t column, double position) {
  const Feature feature = features_of(scene, column).front();
  auto& cells = scene.data.table.columns[column].cells;
  if (feature.encoding != Encoding::one_hot) {
    cells.set(row, cell_on_axis(std::span(&feature, 1), position, cells[row]));
  }
}

Status place(Scene& scene, std::size_t row, Point point) {
  KNN_CHECK(check_position(point));
  const Dataset& data = scene.data;
  place_on_axis(scene, row, data.axes[0], point.x);
  if (scene.layout() != Layout::strip) {
    place_on_axis(scene, row, scene.layout() == Layout::curve ? data.target : data.axes[1],
                  point.y);
  }
  return {};
}

Result<double> target_cell(Scene& scene, const Label& target) {
  if (scene.settings.task == Task::classification) {
    KNN_CHECK(find_class(scene.data, target));
    return cell_for(scene.data.table.columns[scene.data.target], target);
  }
  const auto* number = std::get_if<double>(&target);
  if (number == nullptr) {
    return Error{
        tr("A regression target must be a number, not {value}.", in_quotes(label_text(target)))};
  }
  KNN_CHECK(check_magnitude(*number, tr("The target")));
  return *number;
}

Result<double> typed_cell(Column& column, std::string_view text, bool in_percent) {
  if (text.empty()) {
    return missing_cell;
  }
  if (column.kind == ColumnKind::text) {
    return cell_for(column, std::string(text));
  }
  const auto number = parse_local_number(text, in_percent);
  if (!number) {
    return Error{tr("{column} holds numbers such as 2.5, not {text}.", in_quotes(column.name),
                    in_quotes(text))};
  }
  KNN_CHECK(check_magnitude(*number, in_quotes(column.name)));
  return *number;
}

} // namespace

Status perform(Scene& scene, const AddPoints& command) {
  Dataset& data = scene.data;
  const bool target_is_y = scene.layout() == Layout::curve;
  KNN_TRY(target, target_is_y ? Result<double>(0) : target_cell(scene, command.target));
  std::vector<double> cells(data.table.columns.size(), missing_cell);
  for (const std::size_t feature : data.features) {
    cells[feature] = data.slice[feature];
  }
  cells[data.target] = target;
  for (const Point point : command.points) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      data.table.columns[column].cells.push_back(cells[column]);
    }
    KNN_CHECK(place(scene, data.table.row_count() - 1, point));
  }
  place_new_rows(scene);
  return {};
}

Status perform(Scene& scene, const AddRow& /*command*/) {
  for (Column& column : scene.data.table.columns) {
    column.cells.push_back(missing_cell);
  }
  place_new_rows(scene);
  return {};
}

Status perform(Scene& scene, const AddExample& command) {
  Dataset& data = scene.data;
  KNN_CHECK(check_example(data, command.cells));
  KNN_TRY(target, target_cell(scene, command.target));
  std::vector<double> cells = command.cells;
  cells[data.target] = target;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    data.table.columns[column].cells.push_back(cells[column]);
  }
  place_new_rows(scene);
  return {};
}

Status perform(Scene& scene, const MovePoint& command) {
  KNN_CHECK(check_row(scene.data, command.row));
  return place(scene, command.row, command.to);
}

Status perform(Scene& scene, const RemoveRows& command) {
  std::vector<std::size_t> rows = command.rows;
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  if (!rows.empty()) {
    KNN_CHECK(check_row(scene.data, rows.back()));
  }
  for (Column& column : scene.data.table.columns) {
    column.cells.erase(rows);
  }
  scene.data.split.erase(rows);
  if (!rows.empty() && scene.data.table.row_count() == 0 &&
      scene.settings.source.dataset != custom_dataset) {
    start_drawing(scene);
  }
  return {};
}

Status perform(Scene& scene, const RelabelRows& command) {
  KNN_TRY(target, target_cell(scene, command.target));
  for (const std::size_t row : command.rows) {
    KNN_CHECK(check_row(scene.data, row));
    scene.data.table.columns[scene.data.target].cells.set(row, target);
  }
  return {};
}

Status perform(Scene& scene, const SetCell& command) {
  Dataset& data = scene.data;
  KNN_CHECK(check_row(data, command.row));
  KNN_CHECK(check_column(data.table, command.column));
  Column& column = data.table.columns[command.column];
  KNN_TRY(cell, typed_cell(column, trimmed(command.text), is_in_percent(scene, command.column)));
  column.cells.set(command.row, cell);
  const bool is_class =
      command.column == data.target && scene.settings.task == Task::classification;
  return is_class ? gather_classes(data) : Status();
}

Status perform(Scene& scene, const ClearPoints& /*command*/) {
  for (Column& column : scene.data.table.columns) {
    column.cells = {};
  }
  scene.data.split = {};
  scene.settings.test_rows.clear();
  scene.data.lineage = Lineage::of(scene.data.table);
  start_drawing(scene);
  return {};
}

} // namespace knn::inline scene
