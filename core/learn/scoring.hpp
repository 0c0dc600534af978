// Scores of a classifier that do not let a common class hide the mistakes on a rare one.
#pragma once

#include "learn/report.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace knn::inline learn {

/// `usual` is accuracy or R squared. The last three are of the positive class.
enum class Scoring : std::uint8_t { usual, balanced_accuracy, precision, recall, f1 };

/// Of a class with `support` rows, which is `claimed` for so many and rightly for `hits`.
ClassScores class_scores(std::size_t hits, std::size_t support, std::size_t claimed);

/// Counts predictions one at a time, so that a sweep stores none.
class ClassTally {
public:
  explicit ClassTally(std::size_t class_count) : counts_(class_count) {}

  /// Both are class positions.
  void add(double truth, double predicted) {
    Counts& own = counts_[static_cast<std::size_t>(truth)];
    ++own.support;
    own.hits += truth == predicted ? 1 : 0;
    ++counts_[static_cast<std::size_t>(predicted)].claimed;
  }

  /// As scikit-learn's metric of that name, with `zero_division=0`. `scoring` is not the usual one.
  double score(Scoring scoring, std::size_t positive) const;

private:
  struct Counts {
    std::size_t hits = 0;
    std::size_t support = 0;
    std::size_t claimed = 0;
  };
  std::vector<Counts> counts_;
};

} // namespace knn::inline learn
