// What a split of a tile makes of each of its open rows.
#pragma once

#include "knn/regions/tile.hpp"

namespace knn::inline neighbours {

/// Eight counts or sets of bits: for the sure rows of each quarter, then for its open ones.
using SureAndOpen = std::uint16_t __attribute__((vector_size(16)));

inline Ints sure_half(SureAndOpen both) {
  return __builtin_convertvector(__builtin_shufflevector(both, both, 0, 1, 2, 3), Ints);
}
inline Ints open_half(SureAndOpen both) {
  return __builtin_convertvector(__builtin_shufflevector(both, both, 4, 5, 6, 7), Ints);
}

/// What has become of a run of open rows in each quarter, a bit for each from the lowest. A row
/// that is neither sure nor open is out.
struct RowStatuses {
  static constexpr std::size_t rows = 16;
  SureAndOpen bits;
};

/// Calls `visit` with each row and its status, as ones and zeros.
template <class Visit>
void for_each_status(RowList rows, const RowStatuses* statuses, Visit visit) {
  const std::uint32_t* row = rows.data();
  for (std::size_t left = rows.size(); left > 0;) {
    const std::size_t count = std::min(left, RowStatuses::rows);
    SureAndOpen bits = statuses++->bits;
#pragma GCC unroll 1
    for (const std::uint32_t* const end = row + count; row != end; ++row, bits >>= 1) {
      visit(*row, bits & 1);
    }
    left -= count;
  }
}

} // namespace knn::inline neighbours
