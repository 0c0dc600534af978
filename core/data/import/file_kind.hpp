// What a file is, judged by its first bytes and not by its name.
#pragma once

#include "base/result.hpp"

#include <cstdint>
#include <string_view>

namespace knn::inline data {

enum class FileKind : std::uint8_t {
  text,
  workbook,
  json, ///< not a table, but perhaps a scene or a lesson
};

/// Refuses what is empty, past the size limit, or plainly something else, such as a picture.
/// `size` is that of the whole file, in bytes.
Result<FileKind> file_kind(std::string_view first_bytes, double size);

} // namespace knn::inline data
