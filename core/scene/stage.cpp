#include "scene/stage.hpp"

#include "scene/data_views.hpp"

#include <algorithm>
#include <bit>

namespace knn::inline scene {
namespace {

const StageView* suited_to(Task task, const StageView* view) {
  if (task == Task::classification) {
    return *view == stage_view.residuals ? &stage_view.confusion : view;
  }
  const bool needs_classes =
      *view == stage_view.confusion || *view == stage_view.report || *view == stage_view.roc;
  return needs_classes ? &stage_view.residuals : view;
}

} // namespace

std::span<const StageView> all_stage_views() {
  // As with the parts, the rows of the struct lie as those of an array do.
  static const auto rows =
      std::bit_cast<std::array<StageView, sizeof(StageTable) / sizeof(StageView)>>(stage_view);
  return rows;
}

bool can_show(const Scene& scene, const StageView& view) {
  return std::ranges::none_of(view.needs, [&](PartName part) { return scene.hides(part); });
}

std::vector<StageView> staged_views(const Scene& scene) {
  std::vector<StageView> views;
  for (const std::string& key : scene.settings.stage) {
    const StageView& named = *suited_to(
        scene.settings.task, &*std::ranges::find(all_stage_views(), key, &StageView::key));
    const StageView& view = suits(scene, named) ? named : stage_view.plot;
    if (can_show(scene, view) && std::ranges::count(views, view) == 0) {
      views.push_back(view);
    }
  }
  return views.empty() ? std::vector{stage_view.plot} : views;
}

bool is_staged(const Scene& scene, const StageView& view) {
  return std::ranges::count(staged_views(scene), view) > 0;
}

bool offers_stage(const Scene& scene) {
  return !scene.hides(setting_key.stage) && std::ranges::any_of(all_parts(), [&](const Part& part) {
    return !part.tab_label.empty() && !scene.hides(part);
  });
}

std::vector<std::string> stage_with(const Scene& scene, const StageView& view) {
  StageView beside = staged_data_view(scene).value_or(first_view(scene));
  const bool shows_model =
      beside == stage_view.plot || beside == stage_view.map || beside == stage_view.three_d;
  // The folds need a view that shows their model, and no view stands beside itself.
  if ((view == stage_view.folds && !shows_model) || beside == view) {
    beside = stage_view.plot;
  }
  return {std::string(beside.key), std::string(view.key)};
}

std::vector<std::string> stage_without(const Scene& scene, const StageView& view) {
  for (const StageView& other : staged_views(scene)) {
    if (other != view) {
      return {std::string(other.key)};
    }
  }
  return {std::string(first_view(scene).key)};
}

} // namespace knn::inline scene
