#include "data/import/row_block.hpp"

#include <algorithm>
#include <bit>

namespace knn::inline data {

RowBlock::RowBlock(std::span<const Sheet::Line> rows, std::size_t width)
    : all_(rows), stride_(width + 1) {}

bool RowBlock::advance() {
  constexpr std::size_t most_cells = 60'000;
  constexpr std::size_t most_bytes = 500'000;
  // A power of two, so that a column's chunks fill with no room to spare.
  const std::size_t most =
      std::min({std::bit_floor(1 + most_cells / stride_), most_rows, all_.size() - done_});
  starts_.resize(most * stride_);
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < most && bytes < most_bytes; ++count) {
    const Sheet::Line& line = all_[done_ + count];
    line.split(&starts_[count * stride_]);
    bytes += line.text.size();
  }
  rows_ = all_.subspan(done_, count);
  done_ += count;
  return count > 0;
}

} // namespace knn::inline data
