// Everything that a student sees and a link restores, as one plain value. Copies are cheap.
#pragma once

#include "base/box.hpp"
#include "data/table.hpp"
#include "scene/settings.hpp"
#include "text/label.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace knn::inline scene {

struct ClassInfo {
  Label label;
  /// Which colour and shape: a class keeps them when it is renamed or others come and go.
  std::size_t style = 0;

  bool operator==(const ClassInfo&) const = default;
};

/// What the plot shows, which follows from the task and the number of chosen columns.
enum class Layout : std::uint8_t {
  regions, ///< classification; both axes are features
  strip,   ///< classification on one column, across; every point has y = 0
  curve,   ///< regression on one column, across; the target is upwards
  surface, ///< regression; both axes are features
};

/// Tells one set of rows from another, however alike they look: loading rows makes a new lineage,
/// and every edit keeps it. Saved work goes by it. It is no part of a scene's value.
struct Lineage {
  /// The rows as they were loaded. Its address is the identity.
  std::shared_ptr<const Table> loaded;

  static Lineage of(const Table& table) { return {std::make_shared<const Table>(table)}; }
  bool operator==(const Lineage& /*other*/) const { return true; }
};

/// What a control remembers, so that changing it and changing it back loses nothing. It is not
/// saved, and is no part of a scene's value.
template <class T> struct Remembered {
  T value{};

  bool operator==(const Remembered& /*other*/) const { return true; }
};

/// What a column had when it was last in use.
struct ColumnUse {
  double weight = 1;
  /// If it was a feature until it became the target: its position among them, and its axis.
  std::optional<std::size_t> place;
  std::optional<std::size_t> axis;
  /// If it has been the target.
  std::optional<Task> task;
  std::vector<ClassInfo> classes;
};

/// A table, and what its columns are used for. Columns count from 0.
struct Dataset {
  /// For the data set menu and for naming exported files.
  std::string name;
  Table table;
  std::size_t target = 0;
  /// At least one, without the target.
  std::vector<std::size_t> features;
  /// Classification only, in the order of their chips. A class may have no rows.
  std::vector<ClassInfo> classes;
  /// Empty without a split. Otherwise one entry a row: its place among the training rows, or for a
  /// test row -1 less its place among those. Places may have gaps.
  SharedVector<std::int32_t> split;
  /// Features across and upwards. With one feature, both name it.
  std::array<std::size_t, 2> axes{};
  /// One cell a column, never missing: where the picture cuts the features that are not on the
  /// axes. A text column has at least one level for it.
  std::vector<double> slice;
  /// A unit is as long across as upwards, so that nearest looks nearest.
  bool equal_axes = false;
  /// The rows came from a student's own file, so an embed keeps them from its host.
  bool imported = false;
  Lineage lineage;
  Remembered<std::map<std::size_t, ColumnUse>> earlier_use;

  bool operator==(const Dataset&) const = default;
};

/// The name of rows that were placed by hand on an empty plot.
inline constexpr std::string_view drawing_name = "Your own points";

struct Scene {
  Settings settings;
  Dataset data;
  /// The least that the plot shows. With `equal_axes` it shows more in one direction.
  Box view;
  /// The pinned probe. In the strip and curve layouts only its x counts. With the slice it makes
  /// the new example: see "scene/query.hpp".
  std::optional<Point> probe;
  PartSet hide;
  PartSet lock;
  /// The scene as it was when the task was last switched, so that switching back loses nothing.
  std::shared_ptr<const Scene> other_task;

  bool operator==(const Scene&) const = default;

  Layout layout() const;
  /// Whether the rows were placed by hand on an empty plot.
  bool is_drawn() const;
  bool hides(PartName part) const { return hide.contains(part.key); }
  bool locks(PartName part) const { return lock.contains(part.key); }
  /// Neither hidden nor locked.
  bool offers(PartName part) const { return !hides(part) && !locks(part); }
};

/// Three overlapping classes, k = 5.
Scene opening_scene();

} // namespace knn::inline scene
