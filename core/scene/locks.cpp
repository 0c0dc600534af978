#include "scene/locks.hpp"

#include "scene/query.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

template <class... Kinds> bool is_one_of(const Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

bool changes_part(std::string_view part, const Scene& before, const Scene& after,
                  const Command& command) {
  const Dataset& was = before.data;
  const Dataset& now = after.data;
  if (part == "points") {
    // Another target would relabel them all.
    return was.table != now.table || was.target != now.target ||
           before.settings.task != after.settings.task;
  }
  if (part == "classes") {
    return was.classes != now.classes;
  }
  if (part == "features") {
    return was.features != now.features || was.target != now.target;
  }
  if (part == "axes") {
    return was.axes != now.axes;
  }
  if (part == "probe") {
    return before.probe.has_value() != after.probe.has_value() ||
           query_cells(before, before.probe) != query_cells(after, after.probe);
  }
  // Other data may still bring its own view.
  return (part == "view" && is_one_of<SetView, FitView>(command)) ||
         (part == "import" && is_one_of<LoadTable, ReplaceScene>(command)) ||
         (part == "history" && is_one_of<Undo, Redo>(command));
}

/// Clearing the plot makes it the student's own data set, but that is an edit of the points.
bool only_clears(const Scene& before, const Scene& after, const Command& command) {
  return (before.is_drawn() || after.is_drawn()) &&
         is_one_of<ClearPoints, RemoveRows, RemoveClass, Undo, Redo>(command);
}

Error locked(std::string_view label) { return {std::string(label) + ": locked in this exercise."}; }

} // namespace

Status check_locks(const Scene& before, const Scene& after, const Command& command) {
  for (const Choice& part : part_names()) {
    if (before.locks(part.key) && changes_part(part.key, before, after, command)) {
      return locked(part.label);
    }
  }
  for (const Setting& row : all_settings()) {
    if (before.locks(row.key) && row.get(before.settings) != row.get(after.settings) &&
        !(row.key == "dataset" && only_clears(before, after, command))) {
      return locked(row.label);
    }
  }
  if (!std::ranges::includes(after.lock, before.lock)) {
    return Error{"That would undo what this exercise has locked."};
  }
  return {};
}

} // namespace knn::inline scene
