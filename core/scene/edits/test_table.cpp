// A second table as the test rows of the first.
#include "data/checks/sides.hpp"
#include "data/columns.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/framing.hpp"
#include "scene/edits/split.hpp"
#include "scene/test_rows.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>

namespace knn::inline scene {
namespace {

/// The cells of `more` as positions among the levels of `column`, which gains the texts it lacks.
std::vector<double> cells_among_levels(Column& column, const Column& more) {
  std::map<std::string_view, std::size_t> positions;
  for (std::size_t level = 0; level < column.levels->size(); ++level) {
    positions.emplace((*column.levels)[level], level);
  }
  Levels levels = *column.levels;
  std::vector<double> cells = more.cells.to_vector();
  for (double& cell : cells) {
    if (!is_missing(cell)) {
      const std::string& text = (*more.levels)[static_cast<std::size_t>(cell)];
      const auto [found, is_new] = positions.emplace(text, levels.size());
      if (is_new) {
        levels.push_back(text);
      }
      cell = static_cast<double>(found->second);
    }
  }
  column.levels = std::make_shared<const Levels>(std::move(levels));
  return cells;
}

/// The column that marks the rows of an earlier test file, if those are the test rows.
std::optional<std::size_t> earlier_mark(const Scene& scene) {
  const auto condition = test_condition(scene);
  const Column mark = sides_column("set", {});
  if (!condition || condition->relation != RowRelation::equal ||
      condition->value != test_flag(mark)) {
    return std::nullopt;
  }
  const Column& column = scene.data.table.columns[condition->column];
  return column.name.starts_with(mark.name) && *column.levels == *mark.levels
             ? std::optional(condition->column)
             : std::nullopt;
}

/// Says in a column, `reused` or else a new one, that the rows from `first_new` on are for testing.
/// Gives the condition that picks them.
RowCondition mark_sides(Dataset& data, std::optional<std::size_t> reused, std::size_t first_new) {
  std::vector<std::uint8_t> is_test(first_new, 0);
  is_test.resize(data.table.row_count(), 1);
  if (!reused) {
    data.table.columns.push_back({unused_name(data.table, "set")});
    data.slice.push_back(0);
  }
  const std::size_t at = reused.value_or(data.table.columns.size() - 1);
  Column& column = data.table.columns[at];
  column = sides_column(column.name, is_test);
  return {at, RowRelation::equal, *test_flag(column)};
}

} // namespace

Status perform(Scene& scene, const AddTestRows& command) {
  Dataset& data = scene.data;
  if (!std::ranges::equal(data.table.columns, command.table.columns, {}, &Column::kind,
                          &Column::kind)) {
    return Error{tr("The test rows must have the same columns as the training rows.")};
  }
  const auto mark = earlier_mark(scene);
  if (mark) {
    RemoveRows earlier;
    data.table.columns[*mark].cells.for_each([&](std::size_t row, double side) {
      if (side == 1) {
        earlier.rows.push_back(row);
      }
    });
    KNN_CHECK(perform(scene, earlier));
  }
  const std::size_t training_rows = data.table.row_count();
  for (std::size_t at = 0; at < data.table.columns.size(); ++at) {
    Column& column = data.table.columns[at];
    const Column& more = command.table.columns[at];
    if (column.kind == ColumnKind::text) {
      column.cells.append(cells_among_levels(column, more));
    } else {
      column.cells.append_shared(more.cells);
    }
  }
  const RowCondition sides = mark_sides(data, mark, training_rows);
  KNN_CHECK(give_test_rows(scene, condition_text(data.table, sides)));
  scene.settings.source.dataset = custom_dataset;
  if (scene.settings.task == Task::classification) {
    KNN_CHECK(gather_classes(data));
  }
  reframe(scene);
  return check_test_rows(scene);
}

} // namespace knn::inline scene
