#include "format/json_pieces.hpp"

#include "base/limits.hpp"
#include "format/scene_json.hpp"
#include "lessons/lesson.hpp"
#include "text/message.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>

namespace knn::inline format {
namespace {

std::string path(std::string_view name, std::string_view key) {
  return name.empty() ? std::string(key) : std::string(name) + "." + std::string(key);
}

Scene alone(Scene scene) {
  scene.other_task.reset();
  return scene;
}

/// A table that was drawn again counts even if it came out the same: it cost as much.
std::size_t unshared_cells(const Table& table, const Table& before) {
  std::size_t bytes = 0;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const Column& twin = column < before.columns.size() ? before.columns[column] : Column();
    bytes += table.columns[column].cells.bytes_beyond(twin.cells);
  }
  return bytes / sizeof(double);
}

} // namespace

Result<std::string> read_words(const Json& object, std::string_view name, std::string_view key) {
  const Json& value = member(object, key);
  if (value.is_null()) {
    return std::string();
  }
  KNN_TRY(label, read_label(value, path(name, key)));
  KNN_CHECK(check_length(label_text(label), path(name, key)));
  return label_text(label);
}

void write_words(Json& object, std::string_view key, const std::string& text) {
  if (!text.empty()) {
    object[key] = text;
  }
}

Result<std::span<const Json>> read_list(const Json& object, std::string_view name,
                                        std::string_view key, std::size_t most) {
  const Json& value = member(object, key);
  if (value.is_null()) {
    return std::span<const Json>();
  }
  if (!value.is_array()) {
    return Error{tr("{name} must be a list, not {value}.", path(name, key), described(value))};
  }
  if (value.size() > most) {
    return Error{tr("{name} can hold at most {most} items, not {size}.", path(name, key), most,
                    value.size())};
  }
  return std::span<const Json>(value.get_ref<const Json::array_t&>());
}

Result<PartSet> read_parts(const Json& object, std::string_view name, std::string_view key) {
  KNN_TRY(names, read_list(object, name, key, SIZE_MAX));
  PartSet parts;
  for (std::size_t at = 0; at < names.size(); ++at) {
    KNN_TRY(part, read_text(names[at], item(path(name, key), at)));
    KNN_CHECK(check_part(part));
    parts.insert(part);
  }
  return parts;
}

Json scene_patch(const Scene& from, const Scene& to) {
  const Scene wanted = alone(to);
  // One key may undo another's effect, as a new data set moves the view: so each patch is tried.
  const auto works = [&](const Json& patch) {
    const auto result = patched(from, patch);
    return result && alone(*result) == wanted;
  };
  Json outline = scene_json(wanted, Cells::left_out);
  Json changes = differing(scene_json(from, Cells::left_out), outline);
  if (works(changes)) {
    return changes;
  }
  // Other rows or axes may bring a view of their own.
  changes["stage"] = outline["stage"];
  if (works(changes)) {
    return changes;
  }
  return works(outline) ? outline : scene_json(wanted);
}

Result<Scene> PatchReader::read(const Scene& from, const Json& patch) {
  if (patch.is_null()) {
    return from;
  }
  KNN_TRY(scene, patched(from, patch));
  const bool same_rows = scene.data.lineage.loaded == from.data.lineage.loaded;
  cells_ += unshared_cells(scene.data.table, same_rows ? from.data.table : Table());
  if (cells_ > max_cells) {
    return Error{tr("The tables of a lesson can hold at most {most} cells in all.", max_cells)};
  }
  return alone(std::move(scene));
}

} // namespace knn::inline format
