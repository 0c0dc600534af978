// Scene files. A small one is JSON, which people and other programs can read. A big one is packed,
// since its JSON could outgrow the limit for files.
#pragma once

#include "format/packing.hpp"

namespace knn::inline format {

/// The scene's JSON with `lesson` and `progress`, or nothing if the document is too big for that. A
/// lesson at its start is only `lesson`, and its author's copy only `draft`.
std::optional<std::string> scene_file_json(const Document& document);

/// Whether a file with these first bytes is for `read_scene_file`, and not a table.
bool is_scene_file(std::string_view start);

/// That a file of this size may be read.
Status check_file_size(double size);

/// JSON or packed; a lesson file too. Its bytes may be added a piece at a time.
class SceneFile {
public:
  void add(std::string_view bytes);
  bool empty() const { return text_.empty() && !packed_; }

  Result<Document> document() const;
  /// A draft, or a lesson file to edit. A student's copy is refused.
  Result<Document> draft() const;

private:
  /// All of it, unless it turns out to be packed.
  std::string text_;
  std::optional<Unpacker> packed_;
};

/// The same for a whole file.
Result<Document> read_scene_file(std::string_view bytes);
Result<Document> read_draft_file(std::string_view bytes);

} // namespace knn::inline format
