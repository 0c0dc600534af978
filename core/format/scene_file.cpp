#include "format/scene_file.hpp"

#include "base/limits.hpp"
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

Status check_file_size(double size) {
  if (size > max_file_bytes) {
    return Error{tr("The file is larger than the limit of {most} MB.", max_file_bytes / 1'000'000)};
  }
  return {};
}

void SceneFile::add(std::string_view bytes) {
  if (packed_) {
    packed_->add(bytes);
  } else if (is_packed(text_.append(bytes))) {
    packed_.emplace().add(std::exchange(text_, {}));
  }
}

Result<Document> SceneFile::document() const {
  if (packed_) {
    return packed_->document({tr("The file is cut short or damaged.")});
  }
  KNN_TRY(json, parse_json_file(text_));
  if (json.contains("steps")) {
    return load_document({{"lesson", std::move(json)}});
  }
  if (!json.contains("version")) {
    return Error{tr("The file is JSON, but not a scene or a lesson: it has no \"version\". "
                    "To import a table, save it as CSV.")};
  }
  return load_document(std::move(json));
}

Result<Document> SceneFile::draft() const {
  if (const auto json = parse_json_file(text_); json && json->contains("steps")) {
    return load_document({{"draft", *json}});
  }
  KNN_TRY(document, this->document());
  if (!document.is_draft) {
    return Error{document.lesson ? tr("This is a student's copy of a lesson. Its author can "
                                      "download their own from My work.")
                                 : tr("This file holds a scene, not a lesson.")};
  }
  return std::move(document);
}

Result<Document> read_scene_file(std::string_view bytes) {
  SceneFile file;
  file.add(bytes);
  return file.document();
}

Result<Document> read_draft_file(std::string_view bytes) {
  SceneFile file;
  file.add(bytes);
  return file.draft();
}

} // namespace knn::inline format
