// Scene files. A small one is JSON, which people and other programs can read. A big one is packed,
// since its JSON could outgrow the limit for files.
#pragma once

#include "base/limits.hpp"
#include "format/document.hpp"

namespace knn::inline format {

/// A packed file is bounded by the limits for tables: this is two of them, at nine bytes a cell.
inline constexpr std::size_t max_packed_bytes = 20 * max_cells;

/// The scene's JSON with `lesson` and `progress`, or nothing if the document is too big for that. A
/// lesson at its start is only `lesson`, and its author's copy only `draft`.
std::optional<std::string> scene_file_json(const Document& document);

/// Whether a file with these first bytes is for `read_scene_file`, and not a table.
bool is_scene_file(std::string_view start);

/// That a file of this size may be read, given its first bytes.
Status check_file_size(std::string_view start, double size);

/// JSON or packed; a lesson file too.
Result<Document> read_scene_file(std::string_view bytes);

/// A draft, or a lesson file to edit. A student's copy is refused.
Result<Document> read_draft_file(std::string_view bytes);

} // namespace knn::inline format
