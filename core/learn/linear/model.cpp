#include "learn/linear/model.hpp"

#include "base/await.hpp"
#include "base/linear_algebra.hpp"
#include "base/work_meter.hpp"
#include "knn/distance/space.hpp"
#include "learn/linear/logistic.hpp"
#include "learn/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace knn::inline learn {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Slopes and scores stay finite, however narrow a feature or far a query.
double bounded(double value) { return std::clamp(value, -1e150, 1e150); }

/// The median of a few rows. Measured from an outlier, the other rows would all look alike.
double typical_value(const FeatureMatrix& x, std::size_t feature) {
  std::array<double, 31> sample{};
  for (std::size_t i = 0; i < sample.size(); ++i) {
    sample[i] = x(i * x.rows() / sample.size(), feature);
  }
  std::ranges::sort(sample);
  return sample[sample.size() / 2];
}

Job<std::vector<Span>> feature_spans(std::shared_ptr<const TrainingSet> training) {
  const FeatureMatrix& x = training->x;
  std::vector<double> low(x.columns(), infinity);
  std::vector<double> high(x.columns(), -infinity);
  WorkMeter meter;
  for (std::size_t row = 0; row < x.rows(); ++row) {
    const auto values = x.row(row);
    for (std::size_t i = 0; i < values.size(); ++i) {
      low[i] = std::min(low[i], values[i]);
      high[i] = std::max(high[i], values[i]);
    }
    if (meter.due_after(3 * x.columns())) {
      co_yield 0;
    }
  }
  std::vector<Span> spans;
  for (std::size_t i = 0; i < x.columns(); ++i) {
    const double rounding = 2e-15 * std::max({std::abs(low[i]), std::abs(high[i]), 1e-135});
    // Pixels that are 0 stay 0, and cost nothing.
    spans.push_back({x.is_bytes() ? low[i] : typical_value(x, i),
                     high[i] - low[i] > rounding ? 1 / (high[i] - low[i]) : 0});
  }
  co_return spans;
}

Job<Coefficients> fit_least_squares(std::shared_ptr<const TrainingSet> training,
                                    std::vector<Span> spans, std::vector<double> scales) {
  const FeatureMatrix& x = training->x;
  const std::size_t features = x.columns();
  std::vector<double> means(features);
  WorkMeter meter;
  for (std::size_t row = 0; row < x.rows(); ++row) {
    for (std::size_t i = 0; i < features; ++i) {
      means[i] += (x(row, i) - spans[i].origin) / static_cast<double>(x.rows());
    }
    if (meter.due_after(4 * features)) {
      co_yield 0;
    }
  }
  const double mean_target = baseline_prediction(training->y, 0);
  const EquationSource centred = [&](std::size_t row, std::span<double> equation) {
    for (std::size_t i = 0; i < features; ++i) {
      equation[i] =
          spans[i].per_unit == 0 ? 0 : (x(row, i) - spans[i].origin - means[i]) / scales[i];
    }
    equation.back() = training->y[row] - mean_target;
  };
  KNN_AWAIT(slopes, least_squares(x.rows(), features, centred), 0, 1);
  double at_origin = mean_target;
  for (std::size_t i = 0; i < features; ++i) {
    slopes[i] = bounded(slopes[i] / scales[i]);
    at_origin -= slopes[i] * means[i];
  }
  slopes.push_back(at_origin);
  co_return Coefficients{.slopes = Matrix(1, features + 1, std::move(slopes))};
}

/// The position of the highest score but `excluded`, and its lead over the next.
std::pair<std::size_t, double> leader_of(Row scores, std::size_t excluded) {
  std::size_t leader = excluded == 0 ? 1 : 0;
  double second = -infinity;
  for (std::size_t i = leader + 1; i < scores.size(); ++i) {
    if (i != excluded) {
      second = std::max(second, std::min(scores[i], scores[leader]));
      leader = scores[i] > scores[leader] ? i : leader;
    }
  }
  return {leader, scores[leader] - second};
}

/// The sum of the exponentials of all scores but `excluded`, relative to that of `top`.
double total_odds(Row scores, double top, std::size_t excluded) {
  double total = 0;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    total += i == excluded ? 0 : scores[i] == top ? 1 : std::exp(scores[i] - top);
  }
  return total;
}

} // namespace

LinearModel::LinearModel(Coefficients coefficients, std::size_t class_count,
                         const LinearOptions& options)
    : coefficients_(std::move(coefficients)), class_count_(class_count), options_(options),
      least_log_odds_(std::log(options.threshold / (1 - options.threshold))) {
  const std::vector<std::size_t>& classes = coefficients_.classes;
  const bool applies = ModelOptions{.threshold = options.threshold}.has_threshold();
  thresholded_ = applies && classes.size() > 1
                     ? std::ranges::find(classes, options.positive) - classes.begin()
                     : classes.size();
}

std::vector<double> LinearModel::scores(Row query) const {
  std::vector<double> all(coefficients_.slopes.rows());
  for (std::size_t score = 0; score < all.size(); ++score) {
    const Row slopes = coefficients_.slopes.row(score);
    double sum = slopes.back();
    for (std::size_t i = 0; i < query.size(); ++i) {
      sum += slopes[i] * (query[i] - coefficients_.origin[i]);
    }
    all[score] = bounded(sum);
  }
  return all;
}

LinearModel::Decision LinearModel::decide(Row scores) const {
  if (class_count_ == 0) {
    return {{scores.front()}};
  }
  auto [winner, margin] = leader_of(scores, thresholded_);
  const double others = total_odds(scores, scores[winner], thresholded_);
  double share = 1 / others;
  if (thresholded_ < scores.size()) {
    const double log_odds = scores[thresholded_] - scores[winner] - std::log(others);
    const double excess = log_odds - least_log_odds_;
    winner = excess > 0 ? thresholded_ : winner;
    margin = excess > 0 ? excess : std::min(margin, -excess);
    share = excess > 0 ? 1 / (1 + std::exp(-log_odds)) : share / (1 + std::exp(log_odds));
  }
  return {{static_cast<double>(coefficients_.classes[winner]), share}, margin};
}

std::vector<double> LinearModel::probabilities(Row query) const {
  const std::vector<double> all = scores(query);
  const double top = std::ranges::max(all);
  const double total = total_odds(all, top, all.size());
  std::vector<double> shares(class_count_);
  for (std::size_t i = 0; i < all.size(); ++i) {
    shares[coefficients_.classes[i]] = std::exp(all[i] - top) / total;
  }
  return shares;
}

Job<LinearModel> fit_linear(std::shared_ptr<const TrainingSet> training, LinearOptions options) {
  KNN_AWAIT(space, fit_space(training, {.scaling = options.scaling}), 0, 0);
  KNN_AWAIT(spans, feature_spans(training), 0, 0);
  // A scaler also shifts each feature, which the intercept undoes.
  std::vector<double> scales(spans.size());
  for (std::size_t i = 0; i < scales.size(); ++i) {
    scales[i] = space.stretch(i).scale;
  }
  KNN_AWAIT(found,
            training->is_regression() ? fit_least_squares(training, spans, scales)
                                      : fit_logistic(training, spans, scales, options.c),
            0, 1);
  for (const Span& span : spans) {
    found.origin.push_back(span.origin);
  }
  co_return LinearModel(std::move(found), training->class_count, options);
}

Job<std::vector<double>> predict_values(std::shared_ptr<const LinearModel> model,
                                        FeatureMatrix queries) {
  std::vector<double> values(queries.rows());
  WorkMeter meter;
  for (std::size_t row = 0; row < values.size(); ++row) {
    values[row] = model->predict(queries.row(row)).value;
    if (meter.due_after(2 * model->coefficients().slopes.values().size() + 100)) {
      co_yield share_of(row, values.size());
    }
  }
  co_return values;
}

} // namespace knn::inline learn
