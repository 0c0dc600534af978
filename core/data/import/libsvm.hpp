// The sparse format of LIBSVM and SVMlight: a label, and then "index:value" for what is not 0.
#pragma once

#include "data/import/dialect.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

bool is_libsvm(std::string_view start);

/// Which columns a file has is known only once every line has been seen.
class LibsvmColumns {
public:
  /// Refuses a line that is not of this format, or is too wide. Its `number` is for messages.
  Status survey(std::string_view line, std::size_t number);

  Dialect dialect() const;
  /// The cells of a line that was surveyed, with `packed_cell_end` between them.
  std::string cells(std::string_view line) const;
  /// Whether some line has a "qid:", which is for ranking and is no feature.
  bool has_queries() const { return has_queries_; }

private:
  /// Indices start at 1, unless the file has a 0.
  std::size_t first_ = 1;
  std::size_t last_ = 1;
  bool has_queries_ = false;
};

} // namespace knn::inline data
