// One compiled sort for the lists whose speed does not matter. Each use of std::sort on another
// type or key adds kilobytes to the page.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace knn::inline base {

/// The positions below `count`, in ascending order. Those that are equal keep theirs.
std::vector<std::size_t> argsort(std::size_t count,
                                 const std::function<bool(std::size_t, std::size_t)>& is_before);

/// Stable, and ascending by `key(item)`.
template <class T, class Key = std::identity> void sort_by(std::vector<T>& items, Key key = {}) {
  const auto is_before = [&](std::size_t a, std::size_t b) {
    return std::invoke(key, items[a]) < std::invoke(key, items[b]);
  };
  std::vector<T> sorted;
  sorted.reserve(items.size());
  for (const std::size_t position : argsort(items.size(), is_before)) {
    sorted.push_back(std::move(items[position]));
  }
  items = std::move(sorted);
}

} // namespace knn::inline base
