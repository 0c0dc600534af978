#include "format/scene_file.hpp"

#include "data/import/file_kind.hpp"
#include "format/lesson_json.hpp"
#include "format/packing.hpp"
#include "format/scene_json.hpp"
#include "text/message.hpp"

namespace knn::inline format {

std::optional<std::string> scene_file_json(const Document& document) {
  constexpr std::size_t most_cells = 50'000;
  if (document.lesson && !document.progress) {
    const Json file = {{"version", format_version},
                       {document.is_draft ? "draft" : "lesson", lesson_json(*document.lesson)}};
    return file.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
  }
  if (pack(document).cell_count() > most_cells) {
    return std::nullopt;
  }
  Packing whole;
  whole.head = scene_json(document.scene);
  whole.add_lesson(document);
  std::string text = json_text(whole.head) + "\n";
  return text.size() <= max_file_bytes ? std::optional(std::move(text)) : std::nullopt;
}

bool is_scene_file(std::string_view start) {
  const auto kind = file_kind(start, static_cast<double>(start.size()));
  return is_packed(start) || (kind && *kind == FileKind::json);
}

Status check_file_size(std::string_view start, double size) {
  const std::size_t most = is_packed(start) ? max_packed_bytes : max_file_bytes;
  if (size > static_cast<double>(most)) {
    return Error{tr("The file is larger than the limit of {most} MB.", most / 1'000'000)};
  }
  return {};
}

Result<Document> read_scene_file(std::string_view bytes) {
  if (is_packed(bytes)) {
    return load_packed(bytes, {tr("The file is cut short or damaged.")});
  }
  KNN_TRY(json, parse_json_file(bytes));
  if (json.contains("steps")) {
    return load_document({{"lesson", std::move(json)}});
  }
  if (!json.contains("version")) {
    return Error{tr("The file is JSON, but not a scene or a lesson: it has no \"version\". "
                    "To import a table, save it as CSV.")};
  }
  return load_document(std::move(json));
}

Result<Document> read_draft_file(std::string_view bytes) {
  if (const auto json = parse_json_file(bytes); json && json->contains("steps")) {
    return load_document({{"draft", *json}});
  }
  KNN_TRY(document, read_scene_file(bytes));
  if (!document.is_draft) {
    return Error{document.lesson ? tr("This is a student's copy of a lesson. Its author can "
                                      "download their own from My work.")
                                 : tr("This file holds a scene, not a lesson.")};
  }
  return std::move(document);
}

} // namespace knn::inline format
