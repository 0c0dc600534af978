#include "knn/regions/chebyshev_ties.hpp"

#include <array>

namespace knn::inline neighbours {
namespace {

/// For the first few values of one coordinate, counts the rows whose distance is their gap in it.
/// No row with the same value is ever nearer than those.
class Plateaus {
public:
  std::size_t rows_on(double value) const {
    const std::size_t place = place_of(value);
    return place < count_ ? rows_[place] : 0;
  }
  void add(double value) {
    if (const std::size_t place = place_of(value); place < values_.size()) {
      values_[place] = value;
      ++rows_[place];
      count_ = std::max(count_, place + 1);
    }
  }

private:
  std::size_t place_of(double value) const {
    std::size_t place = 0;
    while (place < count_ && values_[place] != value) {
      ++place;
    }
    return place;
  }

  std::array<double, 4> values_ = {};
  std::array<std::size_t, 4> rows_ = {};
  std::size_t count_ = 0;
};

} // namespace

std::size_t drop_chebyshev_ties(TileCells cells, std::span<const Site> sites,
                                std::span<std::uint32_t> rows, std::size_t wanted) {
  const Doubles first = {cells.xs[0], cells.ys[0]};
  const Doubles last = {cells.xs[cells.size - 1], cells.ys[cells.size - 1]};
  Plateaus along_u;
  Plateaus along_v;
  Plateaus off_slice;
  std::size_t kept = 0;
  for (const std::uint32_t row : rows) {
    const Doubles uv = sites[row].uv;
    const double rest = sites[row].rest_w[1];
    if (off_slice.rows_on(rest) >= wanted || along_u.rows_on(uv[0]) >= wanted ||
        along_v.rows_on(uv[1]) >= wanted) {
      continue;
    }
    rows[kept++] = row;
    // These gaps are a search's own, and rounding keeps the order of the cells between.
    const Doubles least = greater(greater(first - uv, uv - last), Doubles{});
    const Doubles most = greater(last - uv, uv - first);
    if (rest >= std::max(most[0], most[1])) {
      off_slice.add(rest);
    } else if (least[0] >= std::max(most[1], rest)) {
      along_u.add(uv[0]);
    } else if (least[1] >= std::max(most[0], rest)) {
      along_v.add(uv[1]);
    }
  }
  return kept;
}

} // namespace knn::inline neighbours
