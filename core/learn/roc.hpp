// The ROC curve: what each threshold on a score finds of one class, and how much else it takes for
// that class. As scikit-learn's roc_curve and roc_auc_score.
#pragma once

#include "base/job.hpp"
#include "base/matrix.hpp"

#include <cstddef>
#include <vector>

namespace knn::inline learn {

/// Counts the rows whose score is `least_score` or more.
struct RocPoint {
  double least_score = 0;
  std::size_t false_positives = 0;
  std::size_t true_positives = 0;
};

/// First a point that counts no row, at infinity. Then one for each distinct score, highest first.
using RocCurve = std::vector<RocPoint>;

/// `truth` holds class positions.
Job<RocCurve> roc_curve(std::vector<double> truth, std::vector<double> scores,
                        std::size_t positive);

/// Whether it has both positive rows and others. Rates and the area need that.
inline bool has_both_kinds(const RocCurve& curve) {
  return curve.back().false_positives > 0 && curve.back().true_positives > 0;
}

double area_under(const RocCurve& curve);

/// Without the points that lie midway between their neighbours, as `drop_intermediate` leaves it.
RocCurve without_intermediate(const RocCurve& curve);

/// A short number that, as a threshold on shares, counts the rows of the point at `index`, whose
/// `least_score` is above 0. A half is the plain vote, so it is chosen only with `two_classes`.
double threshold_for(const RocCurve& curve, std::size_t index, bool two_classes);

} // namespace knn::inline learn
