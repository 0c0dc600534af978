// The rival of k-NN: logistic regression for classes, least squares for numbers. Its answers are
// those of scikit-learn's LogisticRegression, solved to convergence, and LinearRegression.
#pragma once

#include "base/job.hpp"
#include "knn/options.hpp"
#include "knn/vote.hpp"

#include <memory>
#include <span>
#include <vector>

namespace knn::inline learn {

struct LinearOptions {
  Scaling scaling = Scaling::none;
  /// Of logistic regression: the inverse of the strength of its L2 penalty.
  double c = 1;
  /// As in `ModelOptions`, with the probability for the share of the vote.
  double threshold = 0.5;
  std::size_t positive = 0;

  bool operator==(const LinearOptions&) const = default;
};

/// What it has in common with k-NN. Feature weights belong to a distance, and so are left out.
inline LinearOptions rival_options(const ModelOptions& options) {
  return {.scaling = options.scaling, .threshold = options.threshold, .positive = options.positive};
}

/// One score for regression, and one for each class that has rows. In the data's own units.
struct Coefficients {
  /// Taken from a query first, so that large and close values keep their differences.
  std::vector<double> origin;
  /// A row for each score: a slope for each feature, and then the score at the origin.
  Matrix slopes;
  /// The position of each score's class, ascending. Empty in regression.
  std::vector<std::size_t> classes;
};

class LinearModel {
public:
  /// `class_count` is as in `TrainingSet`.
  LinearModel(Coefficients coefficients, std::size_t class_count, const LinearOptions& options);

  const Coefficients& coefficients() const { return coefficients_; }
  const LinearOptions& options() const { return options_; }
  std::size_t features() const { return coefficients_.origin.size(); }
  std::size_t class_count() const { return class_count_; }

  std::vector<double> scores(Row query) const;

  struct Decision {
    /// Its share is the winner's probability. Of equal scores the first wins.
    Prediction prediction;
    /// The winner stays for as long as no difference between two scores changes by this much.
    double margin = 0;
  };
  Decision decide(Row scores) const;
  Prediction predict(Row query) const { return decide(scores(query)).prediction; }
  /// One for each class, summing to 1.
  std::vector<double> probabilities(Row query) const;

private:
  Coefficients coefficients_;
  std::size_t class_count_;
  LinearOptions options_;
  /// The score that the threshold is about. Past the last if it has no effect.
  std::size_t thresholded_;
  double least_log_odds_;
};

Job<LinearModel> fit_linear(std::shared_ptr<const TrainingSet> training, LinearOptions options);

/// The value or class position of each query.
Job<std::vector<double>> predict_values(std::shared_ptr<const LinearModel> model,
                                        FeatureMatrix queries);

} // namespace knn::inline learn
