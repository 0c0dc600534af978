// A few rows of a sheet, split into cells. They stay in the cache while each column takes its own.
#pragma once

#include "data/import/sheet.hpp"

#include <span>

namespace knn::inline data {

class RowBlock {
public:
  static constexpr std::size_t most_rows = 256;

  /// `rows` outlive the block. None has more than `width` cells.
  RowBlock(std::span<const Sheet::Line> rows, std::size_t width);

  /// Moves on to the next rows, which are about a millisecond's work. False if there are none.
  bool advance();

  std::size_t size() const { return rows_.size(); }
  /// How many rows this block and the earlier ones hold.
  std::size_t rows_done() const { return done_; }
  std::uint32_t number(std::size_t row) const { return rows_[row].number; }

  /// With any spaces around it. Unless it is empty, 16 bytes past its end may be read.
  std::string_view written(std::size_t row, std::size_t column) const {
    return rows_[row].written_cell(&starts_[row * stride_], column);
  }

private:
  std::span<const Sheet::Line> all_;
  std::span<const Sheet::Line> rows_;
  std::size_t done_ = 0;
  std::size_t stride_;
  std::vector<std::uint32_t> starts_;
};

} // namespace knn::inline data
