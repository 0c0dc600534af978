// Exact neighbour search, one query at a time.
#pragma once

#include "knn/model.hpp"

#include <memory>
#include <optional>
#include <span>

namespace knn::inline neighbours {

/// Keep one for many queries: it allocates only when k grows. The model must outlive it.
class Search {
public:
  explicit Search(const Model& model);
  Search(Search&& other) noexcept;
  Search& operator=(Search&& other) noexcept;
  ~Search();

  /// Builds on the tree for about a millisecond, if so many queries are worth one. Call it until it
  /// is true, and none of them will scan every row. Without it, a run of queries builds the tree
  /// as it goes, which takes up to twice as long.
  bool is_ready_for(std::size_t queries);

  /// The same for these queries, whose rows `turn` then puts in the quickest order to ask them in:
  /// one that follows a similar one finds most of what it needs in the processor's cache.
  bool is_ready_for(const FeatureMatrix& queries);
  std::size_t turn(std::size_t index) const;

  /// The k nearest training rows, nearest first, or all of them if there are fewer. `excluded` is
  /// passed over, for leave-one-out. The next call overwrites the result.
  std::span<const Neighbour> nearest(Row query, std::size_t k,
                                     std::optional<std::size_t> excluded = {});

  /// The same for row `turn(index)` of the queries that it is ready for. Asked in order, they share
  /// some work.
  std::span<const Neighbour> nearest_in_turn(const FeatureMatrix& queries, std::size_t index,
                                             std::size_t k);

  /// True once for about each millisecond of searching: `if (search.pause_due()) co_yield ...`.
  bool pause_due();

private:
  class Walk;
  std::unique_ptr<Walk> walk_;
};

} // namespace knn::inline neighbours
