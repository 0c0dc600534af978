#include "format/migration.hpp"

#include "text/message.hpp"

#include <nlohmann/json.hpp>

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

} // namespace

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
