#include "scene/data_views.hpp"

#include "data/pictures.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

/// In the order of the switcher.
constexpr std::array data_views{&stage_view.plot,  &stage_view.map,    &stage_view.three_d,
                                &stage_view.pairs, &stage_view.images, &stage_view.table};

/// Up to here a few plots show every pair of features, in units that mean something.
constexpr std::size_t most_features_for_plot = 4;

std::size_t feature_count(const Scene& scene) {
  return scene.data.features.size() + scene.settings.noise_features;
}

} // namespace

bool is_data_view(const StageView& view) {
  return std::ranges::any_of(data_views, [&](const StageView* each) { return *each == view; });
}

bool suits(const Scene& scene, const StageView& view) {
  if (view == stage_view.map) {
    return scene.data.features.size() > 1 && feature_count(scene) > 2;
  }
  if (view == stage_view.three_d) {
    return scene.data.features.size() > 2;
  }
  if (view == stage_view.gallery) {
    return scene.settings.task == Task::classification && suits(scene, stage_view.images);
  }
  return view != stage_view.images || find_pixels(scene.data.table, scene.data.target);
}

bool can_switch_views(const Scene& scene) {
  return offers_stage(scene) && !scene.hides(page_part.axes) && !scene.locks(setting_key.stage);
}

StageView first_view(const Scene& scene) {
  if (scene.data.features.size() <= most_features_for_plot || !can_switch_views(scene)) {
    return stage_view.plot;
  }
  const bool has_images = suits(scene, stage_view.images) && can_show(scene, stage_view.images);
  return has_images ? stage_view.images : stage_view.map;
}

std::optional<StageView> staged_data_view(const Scene& scene) {
  const std::vector<StageView> views = staged_views(scene);
  const auto found = std::ranges::find_if(views, is_data_view);
  return found == views.end() ? std::nullopt : std::optional(*found);
}

std::vector<StageView> offered_data_views(const Scene& scene) {
  std::vector<StageView> views;
  for (const StageView* view : data_views) {
    if (suits(scene, *view) && can_show(scene, *view)) {
      views.push_back(*view);
    }
  }
  const bool is_called_for = feature_count(scene) > 2 && offers_stage(scene) &&
                             !scene.hides(page_part.axes) && views.size() > 1;
  return is_called_for ? views : std::vector<StageView>();
}

std::vector<std::string> stage_showing(const Scene& scene, const StageView& view) {
  const std::optional<StageView> present = staged_data_view(scene);
  std::vector<std::string> keys;
  if (!present) {
    keys.emplace_back(view.key);
  }
  for (const StageView& staged : staged_views(scene)) {
    const std::string_view key = staged == present ? view.key : staged.key;
    if (keys.size() < 2 && std::ranges::count(keys, key) == 0) {
      keys.emplace_back(key);
    }
  }
  return keys;
}

bool has_other_columns(const Scene& scene, const Scene& before) {
  return scene.data.lineage.loaded != before.data.lineage.loaded &&
         !std::ranges::equal(scene.data.table.columns, before.data.table.columns, {}, &Column::name,
                             &Column::name);
}

void open_with(Scene& scene, const StageView& view) {
  std::vector<std::string>& keys = scene.settings.stage;
  const auto opening = std::ranges::find_if(keys, [](std::string_view key) {
    return key == stage_view.plot.key || key == stage_view.map.key || key == stage_view.images.key;
  });
  if (opening != keys.end() && std::ranges::count(keys, view.key) == 0) {
    *opening = view.key;
  }
}

void follow_table(Scene& scene, const Scene& before) {
  if (has_other_columns(scene, before) && can_switch_views(scene)) {
    open_with(scene, first_view(scene));
  }
}

} // namespace knn::inline scene
