// Missing values, filled as scikit-learn's SimpleImputer fills them. No model ever sees a gap: a
// set holds the fills, and remembers where they are, so that each fold can fill them again.
#pragma once

#include "base/job.hpp"
#include "knn/options.hpp"
#include "knn/training_set.hpp"

#include <memory>
#include <span>
#include <vector>

namespace knn::inline neighbours {

struct Gaps {
  Impute impute = Impute::mean;
  /// For each feature, the rows in which it was missing. They ascend.
  std::vector<std::vector<std::size_t>> rows;

  bool has(std::size_t row, std::size_t feature) const;
};

/// Replaces each NaN by its feature's mean or median over the `training` rows, and says where they
/// were: null if there was none. `x` outlives the job.
///
/// SimpleImputer drops a feature that no training row has. Here it becomes 0 in every row, which
/// takes it out of all distances too.
Job<std::shared_ptr<const Gaps>> fill_gaps(FeatureMatrix* x, Impute impute,
                                           std::vector<std::size_t> training);

/// The same for a set whose rows are all training rows. `Impute::none` leaves it as it is.
Job<std::shared_ptr<const TrainingSet>> with_gaps_filled(TrainingSet set, Impute impute);

/// For the rows of `queries`, which outlives the job: the same, by the values that `training` has.
/// Gives how many rows had a gap.
Job<std::size_t> fill_queries(FeatureMatrix* queries, Impute impute,
                              std::shared_ptr<const TrainingSet> training);

/// The gaps of the listed rows, out of `row_count`, by their positions in the list. Null if none.
std::shared_ptr<const Gaps> gaps_among(const Gaps* gaps, std::size_t row_count,
                                       std::span<const std::size_t> rows);

/// Puts NaN back into the gaps, if there are any.
void reopen_gaps(FeatureMatrix& x, const Gaps* gaps);

} // namespace knn::inline neighbours
