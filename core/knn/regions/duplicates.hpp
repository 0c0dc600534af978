// Rows at the very same point, which no bound can ever tell apart.
#pragma once

#include "knn/model.hpp"

namespace knn::inline neighbours {

struct Duplicates {
  /// For each row, the first that is at its point.
  std::vector<std::uint32_t> first_of;
  /// The rows that can be a neighbour, ascending: at each point only the first k.
  std::vector<std::uint32_t> eligible;
};

/// Among `rows`, which ascend.
Job<Duplicates> find_duplicates(std::shared_ptr<const Model> model, std::vector<std::uint32_t> rows,
                                std::size_t k);

} // namespace knn::inline neighbours
