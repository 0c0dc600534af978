#include "format/migration.hpp"

#include "format/link_reader.hpp"
#include "scene/stage.hpp"
#include "text/message.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace knn::inline format {
namespace {

/// A scene or a lesson names its version even when it is inside another. The outermost is first.
void find_versions(Json& json, std::vector<Json*>& found) {
  if (!member(json, "version").is_null()) {
    found.push_back(&json["version"]);
  }
  for (const char* key :
       {"otherTask", "setAside", "lesson", "draft", "progress", "scene", "marked"}) {
    if (json.contains(key)) {
      find_versions(json[key], found);
    }
  }
  if (member(json, "steps").is_array()) {
    for (Json& step : json["steps"]) {
      find_versions(step, found);
    }
  }
}

/// For a scene's JSON or a link's keys. What chooses no rows leaves the stage as it is.
void keep_the_plot(Json& scene) {
  const auto names = [&](std::string_view wanted) {
    for (const auto& [key, value] : scene.items()) {
      if (folded_key(key) == wanted) {
        return true;
      }
    }
    return false;
  };
  if (scene.is_object() && !names("stage") &&
      (names("dataset") || names("table") || names("data"))) {
    scene["stage"] = stage_view.plot.key;
  }
}

/// A lesson's scene lists each control that it takes away. One that version 2 adds goes with the
/// control that is most like it, so that it opens no way around a challenge.
void close_new_controls(Json& scene) {
  for (const char* key : {"hide", "lock"}) {
    for (const auto& [known, added] : {std::pair(setting_key.scaling, setting_key.impute),
                                       {setting_key.ties, setting_key.threshold},
                                       {setting_key.ties, setting_key.positive},
                                       {setting_key.test_size, setting_key.test_rows}}) {
      if (const Json& names = member(scene, key);
          names.is_array() && std::count(names.begin(), names.end(), Json(known.key)) > 0) {
        scene[key].push_back(added.key);
      }
    }
  }
}

/// A step that names no stage has that of the step before.
void migrate_steps(Json& lesson) {
  if (!member(lesson, "steps").is_array()) {
    return;
  }
  Json stage = stage_view.plot.key;
  for (Json& step : lesson["steps"]) {
    if (member(step, "scene").is_object()) {
      stage = step["scene"].emplace("stage", stage).first.value();
      close_new_controls(step["scene"]);
    }
  }
}

} // namespace

void to_version_2(Json& head) {
  for (const char* key : {"lesson", "draft"}) {
    if (head.contains(key)) {
      migrate_steps(head[key]);
      close_new_controls(head);
    }
  }
  // What names no version was not written by the page, and opens as its table suggests.
  if (!member(head, "version").is_null()) {
    keep_the_plot(head.contains("keys") ? head["keys"] : head);
  }
}

Status migrate(Json& head, std::span<const Migration> steps) {
  const std::size_t latest = 1 + steps.size();
  std::vector<Json*> versions;
  find_versions(head, versions);
  const Json version = versions.empty() ? Json(1) : *versions.front();
  for (const Json* each : versions) {
    if (each->is_number() && *each > latest) {
      return Error{tr("This was saved by a newer playground, in format version {version}. This one "
                      "reads version {latest}.",
                      described(*each), latest)};
    }
    if (const auto known = read_index(*each, "", latest + 1); !known || *known == 0) {
      return wrong_value("version", std::to_string(latest), *each);
    }
    if (*each != version) {
      return wrong_value("version", described(version), *each);
    }
  }
  for (Json* each : versions) {
    *each = latest;
  }
  for (const Migration step : steps.subspan(version.get<std::size_t>() - 1)) {
    step(head);
  }
  return {};
}

} // namespace knn::inline format
