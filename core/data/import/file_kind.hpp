// What a file is, judged by its first bytes and not by its name.
#pragma once

#include "base/result.hpp"

#include <cstdint>
#include <string_view>

namespace knn::inline data {

enum class FileKind : std::uint8_t {
  text,
  records,      ///< a JSON list, or JSON Lines
  json,         ///< one JSON object: not a table, but perhaps a scene or a lesson
  zip,          ///< as .xlsx and .ods are
  old_workbook, ///< the container of .xls, and of any Excel workbook with a password
  gzip,
  idx,
};

/// Refuses what is empty, past the size limit, or plainly something else, such as a picture.
/// JSON Lines are told from one object only if `first_bytes` reach the second line.
/// `size` is that of the whole file, in bytes.
Result<FileKind> file_kind(std::string_view first_bytes, double size);

} // namespace knn::inline data
