// With equal weights and k as large as the table, every query has the same neighbours and so the
// same vote. Counting it once makes scoring linear, where searching would be quadratic.
#pragma once

#include "base/job.hpp"
#include "knn/search.hpp"
#include "knn/vote.hpp"

#include <optional>
#include <vector>

namespace knn::inline neighbours {

class WholeVote {
public:
  /// Whether a model's neighbours are all but `left_out` of its rows, and weigh alike.
  static bool suits(const Model& model, const WeightFunction& weight_function,
                    std::size_t left_out = 0);

  /// The model must outlive it.
  explicit WholeVote(const Model& model, std::optional<std::size_t> excluded = {});

  /// Whether the answer hangs on which rows are nearest after all: a tie under `Ties::nearest`.
  bool needs_search() const;
  /// What `Voter::decide` gives for all rows. `search` is of the same model.
  Prediction decide(Row query, Search& search);

private:
  const Model& model_;
  Voter voter_;
  Prediction usual_;
};

/// Each row's prediction from all the others, to within the rounding of a mean. Empty if some row
/// needs a search. The model, which outlives the job, suits a `WholeVote` with one row left out.
Job<std::vector<double>> whole_votes_left_out(const Model* model);

} // namespace knn::inline neighbours
