#include "scene/locks.hpp"

#include "scene/query.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

template <class... Kinds> bool is_one_of(const Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

bool changes_part(PartName part, const Scene& before, const Scene& after, const Command& command) {
  const Dataset& was = before.data;
  const Dataset& now = after.data;
  if (part == page_part.points) {
    // Another target would relabel them all.
    return was.table != now.table || was.target != now.target ||
           before.settings.task != after.settings.task;
  }
  if (part == page_part.classes) {
    return was.classes != now.classes;
  }
  if (part == page_part.features) {
    return was.features != now.features || was.target != now.target;
  }
  if (part == page_part.axes) {
    return was.axes != now.axes;
  }
  if (part == page_part.probe) {
    return before.probe.has_value() != after.probe.has_value() ||
           query_cells(before, before.probe) != query_cells(after, after.probe);
  }
  // Other data may still bring its own view.
  return (part == page_part.view && is_one_of<SetView, FitView>(command)) ||
         (part == page_part.importing &&
          is_one_of<LoadTable, AddTestRows, ReplaceScene>(command)) ||
         (part == page_part.history && is_one_of<Undo, Redo>(command));
}

/// Clearing the plot makes it the student's own data set, but that is an edit of the points.
bool only_clears(const Scene& before, const Scene& after, const Command& command) {
  return (before.is_drawn() || after.is_drawn()) &&
         is_one_of<ClearPoints, RemoveRows, RemoveClass, Undo, Redo>(command);
}

Error locked(Phrase label) { return {tr("{control}: locked in this exercise.", tr(label))}; }

} // namespace

Status check_locks(const Scene& before, const Scene& after, const Command& command) {
  for (const Part& part : all_parts()) {
    if (before.locks(part) && changes_part(part, before, after, command)) {
      return locked(part.label);
    }
  }
  for (const Setting& row : all_settings()) {
    if (before.locks(row) && row.get(before.settings) != row.get(after.settings) &&
        !(row == setting_key.dataset && only_clears(before, after, command))) {
      return locked(row.label);
    }
  }
  // A condition would be another way to the same end.
  if (before.locks(setting_key.test_size) && !after.settings.test_rows.empty() &&
      after.settings.test_rows != before.settings.test_rows) {
    return locked(setting(setting_key.test_size).label);
  }
  if (!std::ranges::includes(after.lock, before.lock)) {
    return Error{tr("That would undo what this exercise has locked.")};
  }
  return {};
}

} // namespace knn::inline scene
