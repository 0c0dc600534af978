#include "format/scene_json.hpp"

#include "data/stored_size.hpp"
#include "format/json_pieces.hpp"
#include "format/table_json.hpp"
#include "scene/data_views.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/framing.hpp"
#include "scene/edits/loading.hpp"
#include "scene/edits/setting_changes.hpp"
#include "scene/edits/split.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

#include <new>

namespace knn::inline format {
namespace {

constexpr auto other_keys = std::to_array<std::string_view>(
    {"version", "table", "data", "view", "probe", "hide", "lock", "otherTask",
     // A state that was saved as a file holds its reader's language, which nobody else gets.
     "lang"});

Status read_settings(Settings& settings, const Json& patch) {
  for (const auto& [key, value] : patch.items()) {
    if (std::ranges::find(other_keys, key) == other_keys.end()) {
      KNN_TRY(row, find_setting(key));
      KNN_CHECK(read_setting(settings, *row, value));
    }
  }
  return {};
}

Status load_plain_data(Scene& scene, const Json& patch, const Settings& wanted) {
  scene.settings.test_size = 0;
  scene.settings.noise_features = patch.contains("noiseFeatures") ? wanted.noise_features : 0;
  KNN_CHECK(read_data(scene, patch["data"]));
  scene.settings.test_size = patch.contains("testSize") ? wanted.test_size : 0;
  return split_rows(scene);
}

/// Brings in whichever rows the patch asks for: a table, plain data, or those of the settings.
Status read_rows(Scene& scene, const Scene& before, const Json& patch, const PackedCells* packed) {
  const Settings wanted = scene.settings;
  const Json& table = member(patch, "table");
  const bool has_cells = table.contains("columns") || (packed != nullptr && !table.is_null());
  if (has_cells) {
    if (!patch.contains("dataset")) {
      scene.settings.source.dataset = custom_dataset;
    }
    KNN_CHECK(read_table(scene, wanted.task, table, packed));
    // A whole state has both. Its `data` counts only if somebody has changed it.
    const bool has_other_data = patch.contains("data") && patch["data"] != data_json(scene);
    return has_other_data ? load_plain_data(scene, patch, wanted) : Status();
  }
  if (patch.contains("data")) {
    KNN_CHECK(load_plain_data(scene, patch, wanted));
  } else {
    scene.settings.model.feature_weights = before.settings.model.feature_weights;
    if (!table.is_null()) {
      scene.settings.task = before.settings.task; // the new task is for this table's columns
    }
    KNN_CHECK(follow_settings(scene, before, patch.contains("dataset")));
  }
  const Task task = patch.contains("task") ? wanted.task : scene.settings.task;
  if (!table.is_null()) {
    return read_table(scene, task, table, nullptr);
  }
  if (task != scene.settings.task) {
    return Error{tr("task must be {task} for the data set {dataset}, not {value}.",
                    in_quotes(current_choice(setting(setting_key.task), scene.settings).key),
                    scene.settings.source.dataset, described(patch["task"]))};
  }
  return {};
}

Status read_view(Box& view, const Json& json) {
  KNN_CHECK(check_keys(json, "view", {"xMin", "xMax", "yMin", "yMax"}));
  KNN_TRY(x_min, read_number(member(json, "xMin"), "view.xMin"));
  KNN_TRY(x_max, read_number(member(json, "xMax"), "view.xMax"));
  KNN_TRY(y_min, read_number(member(json, "yMin"), "view.yMin"));
  KNN_TRY(y_max, read_number(member(json, "yMax"), "view.yMax"));
  view = {x_min, x_max, y_min, y_max};
  return check_view(view);
}

Status read_probe(std::optional<Point>& probe, const Json& json) {
  probe.reset();
  if (json.is_null()) {
    return {};
  }
  if (!json.is_array() || json.size() != 2) {
    return Error{tr("{name} must be [x, y] or null, not {value}.", "probe", described(json))};
  }
  KNN_TRY(x, read_number(json[0], "probe[0]"));
  KNN_TRY(y, read_number(json[1], "probe[1]"));
  probe = Point{x, y};
  return {};
}

Status read_other_task(Scene& scene, const Json& json) {
  scene.other_task.reset();
  if (json.is_null()) {
    return {};
  }
  if (!member(json, "otherTask").is_null()) {
    return Error{tr("otherTask cannot have an otherTask of its own.")};
  }
  KNN_TRY(other, load_scene(json));
  other.other_task.reset();
  scene.other_task = std::make_shared<const Scene>(std::move(other));
  return {};
}

/// Whether the patch asks for something that only the plot shows.
bool speaks_of_plot(const Json& patch, const Scene& scene) {
  const Settings& settings = scene.settings;
  // The Images view compares too, with a row of neighbours for each model that has them.
  const bool has_rows = settings.compare != Compare::linear && suits(scene, stage_view.images);
  return member(patch, "table").contains("axes") || patch.contains("view") ||
         (patch.contains("compare") && settings.compare != Compare::off && !has_rows) ||
         (patch.contains("voronoi") && settings.voronoi) ||
         (patch.contains("resamples") && settings.resamples > 0);
}

/// For a patch that names no stage.
void choose_data_view(Scene& scene, const Scene& before, const Json& patch) {
  // A probe is given as a position on the plot.
  const bool places_probe = has_other_columns(scene, before) && !member(patch, "probe").is_null();
  if (speaks_of_plot(patch, scene) || places_probe ||
      (can_switch_views(before) && !can_switch_views(scene))) {
    open_with(scene, stage_view.plot);
  } else {
    follow_table(scene, before);
  }
}

Result<Scene> with_patch(const Scene& before, const Json& patch, const PackedCells* packed) {
  if (!patch.is_object()) {
    return Error{tr("The state must be an object, not {value}.", described(patch))};
  }
  Scene scene = before;
  KNN_CHECK(read_settings(scene.settings, patch));
  const std::vector<double> weights = scene.settings.model.feature_weights;
  std::string test_rows = scene.settings.test_rows;
  KNN_CHECK(read_rows(scene, before, patch, packed));
  if (patch.contains("testRows")) { // other rows have ended any condition
    KNN_CHECK(give_test_rows(scene, std::move(test_rows)));
  }
  if (patch.contains("featureWeights")) {
    scene.settings.model.feature_weights = weights;
  }
  KNN_CHECK(complete_lists(scene));
  KNN_CHECK(check_size(scene));
  remember_other_task(scene, before);

  for (const auto& [key, value] : patch.items()) {
    if (key == "view") {
      KNN_CHECK(read_view(scene.view, value));
    } else if (key == "probe") {
      KNN_CHECK(read_probe(scene.probe, value));
    } else if (key == "hide" || key == "lock") {
      if (!value.is_array()) {
        return Error{tr("{name} must be a list of names, not {value}.", key, described(value))};
      }
      KNN_TRY(parts, read_parts(patch, "", key));
      (key == "hide" ? scene.hide : scene.lock) = std::move(parts);
    } else if (key == "otherTask") {
      KNN_CHECK(read_other_task(scene, value));
    }
  }
  if (!patch.contains("stage")) {
    choose_data_view(scene, before, patch);
  }
  return scene;
}

/// Where the scene's own state came back with some values changed, those are what is meant: the old
/// table must not outvote a new `dataset`, nor the old view new `data`.
void drop_unchanged(Json& patch, const Scene& scene) {
  const Json& table = member(patch, "table");
  if (patch.contains("data") && table.contains("columns") && fits_json(scene.data.table) &&
      table == table_json(scene, Cells::included)) {
    patch = differing(state_of(scene), std::move(patch));
  }
}

} // namespace

Json scene_json(const Scene& scene, Cells cells) {
  const auto& [x_min, x_max, y_min, y_max] = scene.view;
  Json json = {{"version", format_version},
               {"view", {{"xMin", x_min}, {"xMax", x_max}, {"yMin", y_min}, {"yMax", y_max}}}};
  for (const Setting& row : all_settings()) {
    json[std::string(row.key)] = value_json(row.get(scene.settings));
  }
  json["table"] = table_json(scene, cells);
  json["probe"] = scene.probe ? Json{scene.probe->x, scene.probe->y} : Json();
  json["hide"] = scene.hide;
  json["lock"] = scene.lock;
  if (cells == Cells::included) {
    json["otherTask"] = scene.other_task ? scene_json(*scene.other_task) : Json();
  }
  return json;
}

Status apply_patch(Session& session, Json patch) {
  try {
    KNN_CHECK(migrate(patch));
    drop_unchanged(patch, session.scene());
    KNN_TRY(scene, patched(session.scene(), patch));
    return session.dispatch(ReplaceScene{std::move(scene)}, Origin::author);
  } catch (const std::bad_alloc&) {
    return no_memory_for_change();
  }
}

Json state_of(const Scene& scene) {
  if (!fits_json(scene.data.table)) {
    return scene_json(scene, Cells::left_out);
  }
  if (scene.other_task && !fits_json(scene.other_task->data.table)) {
    Scene alone = scene;
    alone.other_task.reset();
    Json state = state_of(alone);
    state.erase("otherTask");
    return state;
  }
  Json state = scene_json(scene);
  state["data"] = data_json(scene);
  return state;
}

Result<Scene> load_scene(const Json& json, const PackedCells* packed) {
  return with_patch(opening_scene(), json, packed);
}

Result<Scene> patched(const Scene& scene, const Json& patch) {
  return with_patch(scene, patch, nullptr);
}

bool table_is_from_source(const Scene& scene) {
  Scene fresh = scene;
  return has_source_rows(scene) && split_rows(fresh) && fresh.data.split == scene.data.split;
}

} // namespace knn::inline format
