// From the neighbours' distances to the answer, worked out.
#pragma once

#include "analysis/explanation.hpp"
#include "analysis/worked/arithmetic.hpp"

#include <cstddef>

namespace knn::inline analysis {

struct WorkedVote {
  /// Of one neighbour.
  WorkedStep weight;
  /// The vote or the average. Its last line gives the winner's share, or the value predicted.
  WorkedStep answer;
};

/// `why` is of `fitted`. `rank` counts from 0; past the neighbours, it has no weight.
WorkedVote work_out_vote(const Fitted& fitted, const Explanation& why, std::size_t rank);

} // namespace knn::inline analysis
