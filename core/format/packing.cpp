#include "format/packing.hpp"

#include "base/limits.hpp"
#include "data/stored_size.hpp"
#include "format/bytes.hpp"
#include "format/lesson_json.hpp"
#include "format/packed_column.hpp"
#include "format/scene_json.hpp"
#include "text/message.hpp"

namespace knn::inline format {
namespace {

/// No text file starts so: the first byte is neither ASCII nor the start of a UTF-8 letter.
constexpr std::string_view signature = "\x89KNN";

/// The scene and the one set aside, each with its other task.
constexpr std::size_t max_tables = 4;

Column split_column(const SharedVector<std::int32_t>& split) {
  const std::vector<std::int32_t> places = split.to_vector();
  const std::vector<double> cells(places.begin(), places.end());
  return {.cells = SharedVector<double>(cells)};
}

Json packed_json(const Scene& scene, Packing& packing) {
  Json json = scene_json(scene, Cells::left_out);
  packing.add_cells(json, scene);
  json["otherTask"] = scene.other_task ? packed_json(*scene.other_task, packing) : Json();
  return json;
}

/// Removes a member and returns it.
Json take(Json& object, const std::string& key) {
  Json value;
  if (object.contains(key)) {
    value = std::move(object[key]);
    object.erase(key);
  }
  return value;
}

Result<PackedCells> take_cells(const Json& count_json, std::span<Column>& columns) {
  KNN_TRY(count, read_index(count_json, "packed", columns.size()));
  PackedCells cells{{{columns.begin(), columns.begin() + static_cast<std::ptrdiff_t>(count)}}, {}};
  const auto is_ragged = [&](const Column& column) {
    return column.cells.size() != cells.table.row_count();
  };
  bool sound = count > 0 && std::ranges::none_of(cells.table.columns, is_ragged);
  columns[count].cells.for_each([&](std::size_t, double place) {
    sound = sound && std::abs(place) <= max_rows;
    cells.split.push_back(sound ? static_cast<std::int32_t>(place) : 0);
  });
  columns = columns.subspan(count + 1);
  if (!sound) {
    return Error{tr("The packed table is damaged.")};
  }
  return cells;
}

Result<Scene> read_one_scene(Json json, std::span<Column>& columns) {
  const Json count = take(json, "packed");
  if (count.is_null()) {
    return load_scene(json);
  }
  KNN_TRY(cells, take_cells(count, columns));
  return load_scene(json, &cells);
}

Result<Scene> read_scene(Json json, std::span<Column>& columns) {
  Json other_json;
  if (member(json, "otherTask").contains("packed")) {
    other_json = take(json, "otherTask");
  }
  KNN_TRY(scene, read_one_scene(std::move(json), columns));
  if (!other_json.is_null()) {
    KNN_TRY(other, read_one_scene(std::move(other_json), columns));
    other.other_task.reset();
    scene.other_task = std::make_shared<const Scene>(std::move(other));
  }
  return scene;
}

Result<Document> read_document(Json head, std::span<Column> columns) {
  if (head.contains("draft")) {
    KNN_TRY(draft, read_draft(head["draft"]));
    return draft_document(std::move(draft));
  }
  const Json lesson_form = take(head, "lesson");
  const Json saved_progress = take(head, "progress");
  Json aside_json = take(head, "setAside");
  KNN_TRY(scene, read_scene(std::move(head), columns));
  if (lesson_form.is_null()) {
    return Document{std::move(scene)};
  }
  KNN_TRY(lesson, read_lesson(lesson_form));
  if (saved_progress.is_null()) {
    return lesson_document(std::move(lesson));
  }
  KNN_TRY(progress, read_progress(saved_progress, lesson));
  Document document{std::move(scene), std::move(lesson), std::move(progress)};
  if (!aside_json.is_null()) {
    KNN_TRY(aside, read_scene(std::move(aside_json), columns));
    document.set_aside = std::move(aside);
  }
  return document;
}

} // namespace

void Packing::add_cells(Json& json, const Scene& scene) {
  const std::vector<Column>& own = scene.data.table.columns;
  json["packed"] = own.size();
  columns.insert(columns.end(), own.begin(), own.end());
  columns.push_back(split_column(scene.data.split));
}

void Packing::add_lesson(const Document& document) {
  if (document.lesson) {
    head["lesson"] = lesson_json(*document.lesson);
  }
  if (document.lesson && document.progress) {
    head["progress"] = progress_json(*document.progress, *document.lesson);
  }
}

std::string Packing::part(std::size_t index) const {
  std::string bytes;
  if (index == 0) {
    bytes = signature;
    put_string(bytes, json_text(head));
    put_whole(bytes, columns.size());
  } else {
    put_string(bytes, pack_column(columns[index - 1]));
  }
  return bytes;
}

bool Packing::has_same_part(std::size_t index, const Packing& other) const {
  return index > 0 && index < other.part_count() && columns[index - 1] == other.columns[index - 1];
}

std::string Packing::bytes() const {
  std::string all;
  for (std::size_t index = 0; index < part_count(); ++index) {
    all += part(index);
  }
  return all;
}

std::size_t Packing::cell_count() const {
  std::size_t count = 0;
  for (const Column& column : columns) {
    count += column.cells.size();
  }
  return count;
}

Packing pack(const Document& document) {
  Packing packing;
  if (document.is_draft) {
    packing.head = {{"version", format_version}, {"draft", lesson_json(*document.lesson)}};
    return packing;
  }
  packing.head = packed_json(document.scene, packing);
  packing.add_lesson(document);
  return packing;
}

bool is_packed(std::string_view bytes) { return bytes.starts_with(signature); }

bool Unpacker::take_part(std::string_view& bytes) {
  if (!head_ && !is_packed(bytes)) {
    return false;
  }
  ByteReader reader(bytes.substr(head_ ? 0 : signature.size()));
  const std::string_view part = reader.string();
  const std::uint64_t count = head_ ? column_count_ : reader.whole();
  if (reader.failed()) {
    return false;
  }
  bytes = reader.rest();
  if (!head_) {
    auto head = parse_json_file(part);
    is_damaged_ = !head || count > max_tables * (max_columns + 1);
    if (!is_damaged_) {
      column_count_ = static_cast<std::size_t>(count);
      // Before the columns: a later version may pack them in another way, so that is what to
      // report.
      status_ = migrate(head_.emplace(*std::move(head)));
    }
  } else if (auto column = columns_.size() < count ? unpack_column(part) : std::nullopt) {
    stored_bytes_ += column->cells.stored_bytes();
    columns_.push_back(std::move(*column));
    // Each table has a column more for its split.
    status_ = check_stored_bytes(static_cast<double>(stored_bytes_) / max_tables -
                                 max_rows * sizeof(double));
  } else {
    is_damaged_ = true;
  }
  return status_ && !is_damaged_;
}

void Unpacker::add(std::string_view bytes) {
  if (is_damaged_ || !status_) {
    return;
  }
  std::string_view rest = held_.append(bytes);
  while (take_part(rest)) {
  }
  held_.erase(0, held_.size() - rest.size());
}

Result<Document> Unpacker::document(const Error& damaged) const {
  KNN_CHECK(status_);
  if (is_damaged_ || !head_ || columns_.size() < column_count_ || !held_.empty()) {
    return damaged;
  }
  std::vector<Column> columns = columns_;
  return read_document(*head_, columns);
}

Result<Document> load_packed(std::string_view bytes, const Error& damaged) {
  Unpacker unpacker;
  unpacker.add(bytes);
  return unpacker.document(damaged);
}

Result<Document> load_document(Json head, std::vector<Column> columns) {
  KNN_CHECK(migrate(head));
  return read_document(std::move(head), columns);
}

} // namespace knn::inline format
