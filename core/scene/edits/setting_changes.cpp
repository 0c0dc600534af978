#include "scene/edits/setting_changes.hpp"

#include "data/catalogue.hpp"
#include "scene/edits/columns.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/framing.hpp"
#include "scene/edits/hand_edits.hpp"
#include "scene/edits/loading.hpp"
#include "scene/edits/split.hpp"
#include "scene/examples.hpp"
#include "scene/query.hpp"
#include "scene/test_rows.hpp"
#include "text/local_numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline scene {
namespace {

/// A student's own table can serve both tasks if its target is a few whole numbers, like a rating.
bool serves_both_tasks(const Scene& scene) {
  const Column& target = scene.data.table.columns[scene.data.target];
  bool whole = target.kind == ColumnKind::number && !target.cells.empty();
  target.cells.for_each([&](std::size_t, double cell) {
    whole = whole && (is_missing(cell) || cell == std::floor(cell));
  });
  return whole && scene.settings.source.dataset == custom_dataset && !scene.is_drawn();
}

void return_to(Scene& scene, const Scene& other) {
  scene.data = other.data;
  scene.view = other.view;
  scene.probe = other.probe;
  scene.settings.source = other.settings.source;
  scene.settings.model.feature_weights = other.settings.model.feature_weights;
  if (!follow_split(scene, other.settings)) {
    split_rows_if_possible(scene);
  }
  if (!give_test_rows(scene, other.settings.test_rows)) {
    scene.settings.test_rows.clear();
  }
}

Status switch_task(Scene& scene, Task from) {
  const Task task = scene.settings.task;
  const Scene* other =
      scene.other_task && scene.other_task->settings.task == task ? &*scene.other_task : nullptr;
  // Work that was left under that task comes first.
  const auto holds_work = [](const Scene& left) {
    return left.data.table.row_count() > 0 && !has_source_rows(left);
  };
  if (serves_both_tasks(scene) && !(other != nullptr && holds_work(*other))) {
    Scene same_rows = scene;
    same_rows.settings.task = from;
    if (choose_columns(same_rows, {task, scene.data.target, scene.data.features})) {
      scene = std::move(same_rows);
      return {};
    }
  }
  if (other != nullptr) {
    return_to(scene, *other);
    return {};
  }
  scene.settings.source.dataset = task == Task::classification ? Source().dataset : "sine";
  return load_source(scene);
}

/// Another sample of the same pattern. The view only grows, so that it holds still under a slider.
Status resample(Scene& scene, const Scene& before) {
  KNN_CHECK(load_source(scene));
  if (scene.settings.task == before.settings.task) {
    const ChooseColumns columns{before.settings.task, before.data.target, before.data.features};
    KNN_CHECK(choose_columns(scene, columns));
    scene.data.axes = before.data.axes;
    scene.data.equal_axes = before.data.equal_axes;
    scene.settings.model.feature_weights = before.settings.model.feature_weights;
    const Box fitted = fitted_view(scene);
    scene.view = {
        std::min(fitted.x_min, before.view.x_min), std::max(fitted.x_max, before.view.x_max),
        std::min(fitted.y_min, before.view.y_min), std::max(fitted.y_max, before.view.y_max)};
    scene.probe = before.probe;
  }
  return {};
}

/// Whether `scene` is another sample of the generated data set of `before`.
bool is_resampled(const Scene& scene, const Scene& before) {
  const Source& source = scene.settings.source;
  const DatasetInfo* info = find_dataset(source.dataset);
  return info != nullptr && info->generated && source.dataset == before.settings.source.dataset &&
         source != before.settings.source && scene.settings.task == before.settings.task;
}

/// Why these rows cannot be split as the settings say, in the words of the controls.
Error split_refusal(Scene scene) {
  const std::string share = tr(setting(setting_key.test_size).label);
  scene.settings.stratify = false;
  if (split_rows(scene)) {
    return {tr("{switch} needs a point of every class among both the training and the test points. "
               "With this {share}, a class would be missing.",
               in_quotes(tr(setting(setting_key.stratify).label)), share)};
  }
  const std::size_t rows = usable_rows(scene).size();
  if (rows < 2) {
    return {tr("{share} needs at least 2 points: one to train on and one to test.", share)};
  }
  return {
      tr_count("{share} must leave a point to train on, but {value} of {count} point leaves none.",
               "{share} must leave a point to train on, but {value} of {count} points leaves none.",
               rows, share, local_text(scene.settings.test_size))};
}

} // namespace

Status follow_split(Scene& scene, const Settings& before) {
  const Settings& now = scene.settings;
  if (now.test_size != before.test_size || now.stratify != before.stratify) {
    return split_rows(scene);
  }
  const auto uses_other_rows = [&] {
    Scene earlier = scene;
    earlier.settings.model.impute = before.model.impute;
    return usable_rows(earlier) != usable_rows(scene);
  };
  if (now.model.seed != before.model.seed ||
      (now.model.impute != before.model.impute && uses_other_rows())) {
    split_rows_if_possible(scene);
  }
  return {};
}

Status follow_settings(Scene& scene, const Scene& before, bool reload) {
  const Source& source = scene.settings.source;
  const DatasetInfo* info = find_dataset(source.dataset);
  if (source.dataset != before.settings.source.dataset || (reload && info != nullptr)) {
    return load_source(scene);
  }
  if (scene.settings.task != before.settings.task) {
    const Source wanted = source;
    KNN_CHECK(switch_task(scene, before.settings.task));
    if (wanted == before.settings.source) {
      return {};
    }
    scene.settings.source = {source.dataset, wanted.size, wanted.noise, wanted.seed};
    return source.dataset == custom_dataset ? Status() : load_source(scene);
  }
  if (is_resampled(scene, before)) {
    KNN_CHECK(resample(scene, before));
    // Another sample has the same columns, unless a host has put its own under this name.
    if (scene.settings.test_size == 0 &&
        read_condition(scene.data.table, before.settings.test_rows)) {
      scene.settings.test_rows = before.settings.test_rows;
    }
    return {};
  }
  return follow_split(scene, before.settings);
}

void remember_other_task(Scene& scene, const Scene& before) {
  if (scene.settings.task != before.settings.task && scene.data.table != before.data.table) {
    Scene other = before;
    other.other_task.reset();
    scene.other_task = std::make_shared<const Scene>(std::move(other));
  }
}

Status complete_lists(Scene& scene) {
  auto& weights = scene.settings.model.feature_weights;
  const std::size_t features = scene.data.features.size();
  if (weights.empty()) {
    weights.assign(features, 1);
  }
  if (weights.size() != features) {
    return Error{tr_count(
        "featureWeights must have one number for each of the {count} feature, not {numbers}.",
        "featureWeights must have one number for each of the {count} features, not {numbers}.",
        features, tr_count("{count} number", "{count} numbers", weights.size()))};
  }
  if (const std::size_t count = scene.settings.compare_k.size(); count < 2 || count > 6) {
    return Error{tr("compareK must have two to six numbers, not {length}.", count)};
  }
  return {};
}

Status perform(Scene& scene, const SetSetting& command) {
  const Scene before = scene;
  KNN_TRY(row, find_setting(command.key));
  KNN_CHECK(set_from_control(scene.settings, *row, command.value));
  if (const Status followed = follow_settings(scene, before, *row == setting_key.dataset);
      !followed) {
    const bool splits = *row == setting_key.test_size || *row == setting_key.stratify;
    return splits ? split_refusal(scene) : followed.error();
  }
  if (is_resampled(scene, before)) {
    KNN_CHECK(keep_hand_edits(scene, before));
  }
  if (*row == setting_key.test_rows) {
    KNN_CHECK(give_test_rows(scene, scene.settings.test_rows));
    KNN_CHECK(check_test_rows(scene));
  }
  if (*row == setting_key.dataset) {
    forget_earlier_rows(scene);
  }
  if (*row == setting_key.metric) {
    KNN_CHECK(keep_query(scene, before)); // Hamming codes texts in another way
  }
  return complete_lists(scene);
}

} // namespace knn::inline scene
