// The choices that a user or a library caller can make about reading a file.
#pragma once

#include "base/result.hpp"
#include "data/import/reading.hpp"

#include <string_view>

namespace knn::inline api {

struct ImportOptions {
  std::optional<char> separator;
  ReadOptions reading;
};

/// From a JSON object with any of `separator`, `headerRow`, `decimal`, `kinds`, `missing`,
/// `keepWords` and `dropRepeats`. It may also have `encoding` and `sheet`, which are for the
/// libraries that decode text and open workbooks.
Result<ImportOptions> import_options(std::string_view json);

} // namespace knn::inline api
