// What the pickers of data sets and lessons offer, and the scene that each picture shows.
#pragma once

#include "analysis/workspace.hpp"
#include "api/values.hpp"
#include "documents/desk.hpp"
#include "format/builtin_lessons.hpp"

namespace knn::inline api {

struct DatasetCard {
  std::string key;
  std::string title;
  std::string summary;
  bool current = false;
};

/// Those of the scene's task, and last the user's own rows or else an empty plot.
std::vector<DatasetCard> dataset_cards(const Session& session);

/// A refusal becomes a notice. Picking the current one changes nothing, so its edits stay.
void pick_dataset(Workspace& workspace, const std::string& key);

/// The user's own rows as they are, and any other data set under the opening scene's settings.
Result<Scene> dataset_cover(const Session& session, const std::string& key);

struct LessonCard : LessonInfo {
  /// Of the furthest attempt in My work. Both are 0 without one.
  std::size_t steps = 0;
  std::size_t steps_done = 0;
  bool begun = false;
  bool finished = false;
};

std::vector<LessonCard> lesson_cards(Desk& desk);

/// The scene of the step that shows best what a built-in lesson is about.
Result<Scene> lesson_cover(const std::string& key);

KNN_MEMBERS(DatasetCard, key, title, summary, current)
KNN_MEMBERS(LessonCard, key, title, summary, steps, steps_done, begun, finished)

} // namespace knn::inline api
