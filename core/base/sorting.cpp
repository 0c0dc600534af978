#include "base/sorting.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline base {

std::vector<std::size_t> argsort(std::size_t count,
                                 const std::function<bool(std::size_t, std::size_t)>& is_before) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, std::cref(is_before));
  return order;
}

} // namespace knn::inline base
