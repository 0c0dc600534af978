#include "scene/scene.hpp"

#include "scene/edits/loading.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline scene {

Layout Scene::layout() const {
  const bool one_column = data.features.size() == 1;
  if (settings.task == Task::classification) {
    return one_column ? Layout::strip : Layout::regions;
  }
  return one_column ? Layout::curve : Layout::surface;
}

bool Scene::is_drawn() const {
  return settings.source.dataset == custom_dataset && data.name == drawing_name;
}

std::span<const Choice> part_names() {
  static constexpr auto parts = std::to_array<Choice>({
      {"points", "Points", "Adding, moving, relabelling and removing points."},
      {"classes", "Classes", "Adding, renaming and removing classes."},
      {"features", "Features", "Choosing the features and the target."},
      {"axes", "Axes", "Choosing the features on the axes."},
      {"tools", "Tools", "The row of tools above the plot."},
      {"view", "Pan and zoom", "Moving the view."},
      {"probe", "Probe", "The point whose prediction is explained."},
      {"neighbours", "Neighbours", "The lines from the probe to its neighbours."},
      {"verdict", "Verdict", "The probe's vote and answer."},
      {"regions", "Regions", "The regions, curve or surface."},
      {"why", "Why tab", "The explanation of one prediction."},
      {"scores", "Scores tab", "Scores and the confusion matrix."},
      {"choose-k", "Choose k tab", "The chart of score against k."},
      {"data", "Data tab", "The table of rows."},
      {"import", "Import", "Opening a file."},
      {"export", "Export", "Saving results."},
      {"share", "Share", "Making a link."},
      {"lessons", "Lessons", "The list of lessons."},
      {"history", "Undo and redo", "Stepping back and forwards."},
  });
  return parts;
}

Status check_part(std::string_view name) {
  if (find_setting(name) || std::ranges::count(part_names(), name, &Choice::key) > 0) {
    return {};
  }
  std::vector<std::string> names;
  for (const Choice& part : part_names()) {
    names.emplace_back(part.key);
  }
  return Error{in_quotes(name) + " cannot be hidden or locked. Name a setting, or one of " +
               listed_or(names) + "."};
}

Scene opening_scene() {
  Scene scene;
  [[maybe_unused]] const Status loaded = load_source(scene);
  assert(loaded);
  return scene;
}

} // namespace knn::inline scene
