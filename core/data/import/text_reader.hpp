// From the lines of a text file to a table, through the parser of its format.
#pragma once

#include "data/import/libsvm.hpp"
#include "data/import/read_table.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace knn::inline data {

class TextReader {
public:
  explicit TextReader(Dialect dialect) : sheet_(std::move(dialect)) {}

  /// The file from its start, in pieces of whole lines. Refuses as soon as a limit is passed.
  Status add(std::string_view lines);

  /// Once every line has been added.
  static Job<Result<Imported>> read(TextReader reader, ReadOptions options);

private:
  Status add_csv(std::string_view lines);
  Status add_arff(std::string_view lines);
  Status add_libsvm(std::string_view lines);
  Job<Status> expand_libsvm();

  Sheet sheet_;
  /// Text that cannot become cells yet: a row that is still within quotes, or all of a libsvm file.
  std::string held_;
  /// Room for the cells of a row that has quotes.
  std::string unquoted_;
  std::size_t held_lines_ = 0;
  LibsvmColumns libsvm_;
  bool has_weights_ = false;
};

} // namespace knn::inline data
