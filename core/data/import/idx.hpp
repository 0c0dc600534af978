// IDX, the format of MNIST: one array of numbers, after its type and its sizes. Images and their
// labels come in separate files.
#pragma once

#include "data/import/imported.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

bool is_idx(std::string_view first_bytes);

/// One file. The first of its sizes counts the rows, and the others make the columns.
class IdxFile {
public:
  /// `start` holds at least the header, and `size` is that of the whole file. Refuses a file that
  /// is not as long as its header says, or is past the limits. `name` is for messages.
  static Result<IdxFile> open(std::string name, std::string_view start, double size);

  /// The file from its first byte on, in pieces of any length.
  Status add(std::string_view bytes);

  const std::string& name() const { return name_; }
  std::size_t rows() const { return rows_; }
  /// The sizes of one row: none for a label, and the height and width for an image.
  const std::vector<std::size_t>& shape() const { return shape_; }
  bool holds_labels() const { return shape_.empty(); }
  /// Complete once every byte has been added.
  const Table& table() const { return table_; }

private:
  Status add_rows(std::string_view bytes);

  std::string name_;
  char type_ = 0;
  std::size_t rows_ = 0;
  std::vector<std::size_t> shape_;
  std::size_t header_left_ = 0;
  /// Bytes that do not make a whole batch of rows yet.
  std::string held_;
  Table table_;
};

} // namespace knn::inline data
