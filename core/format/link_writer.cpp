#include "format/link_writer.hpp"

#include "format/lesson_json.hpp"
#include "format/packing.hpp"
#include "format/scene_json.hpp"
#include "scene/data_views.hpp"

#include <algorithm>
#include <cctype>

namespace knn::inline format {
namespace {

/// The settings that made the rows and their split. They are packed with them, so that one changed
/// by hand in the link is applied as a change, and never merely relabels the old rows.
constexpr auto row_settings =
    std::to_array<std::string_view>({"task", "dataset", "size", "noise", "dataSeed", "testSize",
                                     "testRows", "stratify", "seed", "impute"});

/// The settings that are not at their default: those of the rows, or else the others.
Json changed_settings(const Scene& scene, bool of_rows) {
  Settings usual;
  usual.model.feature_weights.assign(scene.data.features.size(), 1);
  Json changed = Json::object();
  for (const Setting& row : all_settings()) {
    const bool is_of_rows = std::ranges::count(row_settings, row.key) > 0;
    const Value value = row.get(scene.settings);
    const bool always = row == setting_key.dataset ||
                        (row == setting_key.stage && first_view(scene) != stage_view.plot);
    if (is_of_rows == of_rows && (value != row.get(usual) || always)) {
      changed[std::string(row.key)] = value_json(value);
    }
  }
  return changed;
}

/// What can be applied to the rows afterwards.
Json loose_json(const Scene& scene) {
  Json json = changed_settings(scene, false);
  const Json saved = scene_json(scene, Cells::left_out);
  for (const char* key : {"probe", "hide", "lock"}) {
    if (!saved[key].empty()) {
      json[key] = saved[key];
    }
  }
  return json;
}

/// Ever fuller descriptions of a table without its cells. All but the last are readable.
std::vector<Json> descriptions(const Json& table) {
  const Json choice = {{"features", table["features"]}, {"axes", table["axes"]}};
  Json with_target = choice;
  with_target["target"] = table["target"];
  return {Json(), Json{{"axes", table["axes"]}}, choice, with_target, table};
}

/// Only a text that the user wrote, such as a condition, has anything to encode.
std::string percent_encoded(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 0x80 &&
        (std::isalnum(byte) != 0 || letter == '-' || letter == '_' || letter == '.')) {
      encoded += letter;
    } else {
      encoded += {'%', digits[byte / 16], digits[byte % 16]};
    }
  }
  return encoded;
}

std::string value_in_link(const Json& value) {
  if (value.is_array()) {
    std::string text;
    for (const Json& item : value) {
      text += (text.empty() ? "" : ",") + value_in_link(item);
    }
    return text;
  }
  if (value.is_object()) {
    return value_in_link({value["xMin"], value["xMax"], value["yMin"], value["yMax"]});
  }
  if (value.is_number()) {
    return exact_text(value.get<double>());
  }
  return value.is_string() ? percent_encoded(value.get<std::string>()) : json_text(value);
}

std::string readable_text(Json keys) {
  keys.update(keys.value("table", Json::object()));
  std::string text;
  const auto write = [&](std::string_view key) {
    if (const Json& value = member(keys, key); !value.is_null()) {
      text += std::string(key) + "=" + value_in_link(value) + "&";
      keys.erase(key);
    }
  };
  for (const char* key : {"lesson", "task", "dataset", "target", "features", "axes"}) {
    write(key);
  }
  for (const Setting& row : all_settings()) {
    write(row.key);
  }
  for (const char* key : {"hide", "lock", "probe", "view"}) {
    write(key);
  }
  return text + "version=" + std::to_string(format_version);
}

/// A link to regression opens with the opening scene as its other task.
bool other_task_goes_without_saying(const Scene& scene) {
  if (scene.settings.task == Task::classification) {
    return !scene.other_task;
  }
  return scene.other_task && *scene.other_task == opening_scene();
}

std::optional<Link> with_packing(const Json& keys, Packing& packing) {
  packing.head["version"] = format_version;
  if (packing.cell_count() > max_link_bytes) {
    return std::nullopt;
  }
  Link link{readable_text(keys), packing.bytes()};
  return link.packed.size() <= max_link_bytes ? std::optional(std::move(link)) : std::nullopt;
}

} // namespace

const Result<Scene>& LinkWriter::outcome_of(const Json& patch) {
  constexpr std::size_t most_kept = 6;
  const std::string key = json_text(patch);
  if (!outcomes_.contains(key)) {
    if (outcomes_.size() == most_kept) {
      outcomes_.clear();
    }
    outcomes_.emplace(key, load_scene(patch));
  }
  return outcomes_.at(key);
}

/// The least that brings back the scene's table and view. Each candidate is read back to be sure.
Json LinkWriter::rows_json(const Scene& scene, Packing& packing) {
  const Json saved = scene_json(scene, Cells::left_out);
  Json json = changed_settings(scene, true);
  for (const Json& description : descriptions(saved["table"])) {
    if (!description.is_null()) {
      json["table"] = description;
    }
    const Result<Scene>& outcome = outcome_of(json);
    if (outcome && outcome->data.table != scene.data.table) {
      break;
    }
    if (outcome && outcome->data == scene.data &&
        changed_settings(*outcome, true) == changed_settings(scene, true)) {
      if (outcome->view != scene.view) {
        json["view"] = saved["view"];
      }
      return json;
    }
  }
  json["table"] = saved["table"];
  json["view"] = saved["view"];
  packing.add_cells(json, scene);
  return json;
}

std::optional<Link> LinkWriter::write(const Document& document) {
  const Scene& scene = document.scene;
  Packing packing;
  Json keys = Json::object();
  if (document.lesson && !document.lesson->key.empty()) {
    keys["lesson"] = document.lesson->key;
  }
  if (document.lesson && !document.progress) {
    packing.head["lesson"] = lesson_json(*document.lesson);
    return keys.empty() ? with_packing(keys, packing) : Link{readable_text(keys), ""};
  }

  packing.head = rows_json(scene, packing);
  if (!other_task_goes_without_saying(scene)) {
    Json& other = packing.head["otherTask"];
    if (scene.other_task) {
      other = rows_json(*scene.other_task, packing);
      other.update(loose_json(*scene.other_task));
    }
  }
  // A lesson's scene is all packed, so that typing another lesson's name leaves none of it behind.
  if (document.lesson) {
    packing.head.update(loose_json(scene));
    packing.add_lesson(document);
    return with_packing(keys, packing);
  }
  keys = loose_json(scene);
  if (packing.head.contains("otherTask") || member(packing.head, "table").contains("name")) {
    keys.update(changed_settings(scene, true));
    return with_packing(keys, packing);
  }
  keys.update(packing.head);
  return Link{readable_text(keys), ""};
}

} // namespace knn::inline format
