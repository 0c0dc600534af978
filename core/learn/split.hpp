// Training and test rows: the same ones, in the same order, as scikit-learn picks for the seed.
#pragma once

#include "base/result.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace knn::inline learn {

struct Split {
  std::vector<std::size_t> train;
  std::vector<std::size_t> test;

  bool operator==(const Split&) const = default;
};

/// `train_test_split(range(rows), test_size=test_size, random_state=seed, stratify=classes)`.
/// `test_size` is a share. `classes` is empty, or holds each row's position among the sorted
/// classes.
Result<Split> train_test_split(std::size_t rows, double test_size, std::uint32_t seed,
                               std::span<const double> classes = {});

/// The fold in which each row is tested.
struct Folds {
  std::size_t count = 0;
  std::vector<std::size_t> of_row;

  /// Both sides ascend.
  Split split(std::size_t fold) const;
};

/// `KFold(count, shuffle=True, random_state=seed)`, or with `classes` `StratifiedKFold`.
Result<Folds> make_folds(std::size_t rows, std::size_t count, std::uint32_t seed,
                         std::span<const double> classes = {});

} // namespace knn::inline learn
