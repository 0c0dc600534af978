#include "scene/query.hpp"

#include "base/random.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/framing.hpp"
#include "scene/edits/split.hpp"
#include "scene/examples.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

double cell_at(const Scene& scene, std::size_t column, double position) {
  return cell_on_axis(features_of(scene, column), position, scene.data.slice[column]);
}

double position_of(const Scene& scene, std::size_t column, double cell) {
  return features_of(scene, column).front().encode(cell);
}

bool has_two_axes(const Dataset& data) { return data.axes[0] != data.axes[1]; }

void bring_into_view(Scene& scene, std::optional<Point> earlier) {
  // A view that only grew for the last example shrinks again, so that a slip leaves no trace.
  const bool grew = earlier && scene.view == view_around(scene, *earlier);
  if (!scene.locks(page_part.view) && (grew || !is_in_view(scene, *scene.probe))) {
    scene.view = view_around(scene, *scene.probe);
  }
}

} // namespace

std::vector<double> query_cells(const Scene& scene, std::optional<Point> at) {
  std::vector<double> cells = scene.data.slice;
  if (at) {
    const auto [across, upwards] = scene.data.axes;
    cells[upwards] = cell_at(scene, upwards, at->y);
    cells[across] = cell_at(scene, across, at->x); // last, for when both name one column
  }
  return cells;
}

Point possible_position(const Scene& scene, Point at) {
  const auto along = [&](std::size_t column, double position) {
    return position_of(scene, column, cell_at(scene, column, position));
  };
  const auto [across, upwards] = scene.data.axes;
  return {along(across, at.x), has_two_axes(scene.data) ? along(upwards, at.y) : at.y};
}

Status check_example(const Dataset& data, const std::vector<double>& cells) {
  if (cells.size() != data.slice.size()) {
    return Error{tr_count("An example needs one value for each of the {count} column.",
                          "An example needs one value for each of the {count} columns.",
                          data.slice.size())};
  }
  for (std::size_t column = 0; column < cells.size(); ++column) {
    KNN_CHECK(check_cell(data.table.columns[column], cells[column]));
  }
  return {};
}

Status set_query(Scene& scene, const std::vector<double>& cells) {
  Dataset& data = scene.data;
  KNN_CHECK(check_example(data, cells));
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const bool on_axis = std::ranges::count(data.axes, column) > 0;
    // A one-hot axis shows only whether it is one text. Which of the others, the slice must say.
    if (!on_axis ||
        cell_at(scene, column, position_of(scene, column, cells[column])) != cells[column]) {
      data.slice[column] = cells[column];
    }
  }
  const auto [across, upwards] = data.axes;
  const std::optional<Point> earlier = scene.probe;
  scene.probe =
      possible_position(scene, {position_of(scene, across, cells[across]),
                                has_two_axes(data) ? position_of(scene, upwards, cells[upwards])
                                                   : earlier.value_or(scene.view.centre()).y});
  bring_into_view(scene, earlier);
  return {};
}

Status keep_query(Scene& scene, const Scene& before) {
  if (!before.probe) {
    return {};
  }
  const std::vector<double> cells = query_cells(before, before.probe);
  return scene.probe && query_cells(scene, scene.probe) == cells ? Status()
                                                                 : set_query(scene, cells);
}

std::optional<std::size_t> test_row(const Scene& scene, std::size_t turn) {
  Scene unfilled = scene;
  unfilled.settings.model.impute = Impute::none;
  const std::vector<std::size_t> rows = usable_rows(unfilled);
  const std::vector<std::size_t> test = stored_split(scene, rows).test;
  // Given test rows are in the table's order, which often goes class by class.
  const std::uint64_t place = scene.settings.test_rows.empty() ? turn : scramble(turn);
  return test.empty() ? std::nullopt : std::optional(rows[test[place % test.size()]]);
}

} // namespace knn::inline scene
