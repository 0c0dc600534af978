// Every way in which a scene can change. Rows and columns are the table's, counted from 0;
// positions are in the plot's units.
#pragma once

#include "scene/scene.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace knn::inline scene {

struct SetSetting {
  std::string key;
  Value value;
};

/// Features off the axes take the slice's values. `target` is one of the classes, or a number for
/// the surface layout; the curve layout takes it from y. New rows are training rows.
struct AddPoints {
  std::vector<Point> points;
  Label target = 0.0;
};
/// A last row whose cells are all missing, so that the model leaves it out until it is filled in.
struct AddRow {};
/// A training row with one cell a column, as in `SetQuery`. `target` is one of the classes.
struct AddExample {
  std::vector<double> cells;
  Label target;
};
struct MovePoint {
  std::size_t row = 0;
  Point to;
};
struct RemoveRows {
  std::vector<std::size_t> rows;
};
struct RelabelRows {
  std::vector<std::size_t> rows;
  Label target;
};
/// `text` is as typed; blank makes the cell missing.
struct SetCell {
  std::size_t row = 0;
  std::size_t column = 0;
  std::string text;
};
/// Starts a drawing of the student's own, with the same columns and classes and a new lineage.
struct ClearPoints {};
/// Starts a table of the student's own pictures: no rows, three classes and a new lineage.
struct StartPictures {};

/// Adds a class with a free name, as the last of `Dataset::classes`.
struct AddClass {};
struct RenameClass {
  Label label;
  std::string name;
};
/// Removes its rows too.
struct RemoveClass {
  Label label;
};
struct MergeClasses {
  std::vector<Label> labels;
  Label into;
};

struct ChooseColumns {
  Task task = Task::classification;
  std::size_t target = 0;
  std::vector<std::size_t> features;
};
struct LoadTable {
  std::string name;
  Table table;
  ChooseColumns columns;
  /// As `Settings::test_rows`.
  std::string test_rows{};
};
/// Appends the rows, and makes them the test rows: a column says which rows are which. `table` has
/// the scene's columns, in their order and of their kinds, with levels of its own.
struct AddTestRows {
  Table table;
};
/// Makes the cells of these columns that hold the number `code` missing.
struct BlankCode {
  std::vector<std::size_t> columns;
  double code = 0;
};
/// A column that is not a feature yet becomes one.
struct SetAxes {
  std::size_t across = 0;
  std::size_t upwards = 0;
};
/// For a text column, `cell` is a position in its levels. A column on an axis pins the probe.
struct SetSlice {
  std::size_t column = 0;
  double cell = 0;
};
/// Describes the new example by one cell a column, pins the probe there and brings it into view.
struct SetQuery {
  std::vector<double> cells;
};

struct SetView {
  Box view;
};
struct FitView {};
struct SetProbe {
  std::optional<Point> at;
};

/// A scene that came whole from a link, a file, a lesson or a patch.
struct ReplaceScene {
  Scene scene;
};
struct Undo {};
struct Redo {};

using Command =
    std::variant<SetSetting, AddPoints, AddRow, AddExample, MovePoint, RemoveRows, RelabelRows,
                 SetCell, ClearPoints, StartPictures, AddClass, RenameClass, RemoveClass,
                 MergeClasses, ChooseColumns, LoadTable, AddTestRows, BlankCode, SetAxes, SetSlice,
                 SetQuery, SetView, FitView, SetProbe, ReplaceScene, Undo, Redo>;

} // namespace knn::inline scene
