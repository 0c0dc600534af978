#include "learn/report.hpp"

#include "learn/scoring.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

namespace knn::inline learn {
namespace {

/// Adds in NumPy's order, so that mean scores equal scikit-learn's to the last bit.
double pairwise_sum(Row values) { // NOLINT(misc-no-recursion)
  constexpr std::size_t lanes = 8;
  constexpr std::size_t block = 128;
  if (values.size() > block) {
    const std::size_t half = values.size() / 2 / lanes * lanes;
    return pairwise_sum(values.first(half)) + pairwise_sum(values.subspan(half));
  }
  std::array<double, lanes> sums{};
  const std::size_t in_lanes = values.size() / lanes * lanes;
  for (std::size_t index = 0; index < in_lanes; ++index) {
    sums[index % lanes] += values[index];
  }
  const Row rest = values.subspan(in_lanes);
  return std::accumulate(rest.begin(), rest.end(),
                         ((sums[0] + sums[1]) + (sums[2] + sums[3])) +
                             ((sums[4] + sums[5]) + (sums[6] + sums[7])));
}

double mean_of(Row values) { return pairwise_sum(values) / static_cast<double>(values.size()); }

double squares_about_mean(Row values) {
  // The mean of equal values can round away from them, which would pass for a spread.
  if (std::ranges::adjacent_find(values, std::not_equal_to{}) == values.end()) {
    return 0;
  }
  const double mean = mean_of(values);
  double sum = 0;
  for (const double value : values) {
    sum += (value - mean) * (value - mean);
  }
  return sum;
}

double deviation_of(Row values) {
  return std::sqrt(squares_about_mean(values) / static_cast<double>(values.size()));
}

/// The mean over the classes that are present, each counting `weight(figures)` times.
template <class Weight> ClassScores mean_scores(const ClassReport& report, Weight weight) {
  ClassScores mean;
  double total = 0;
  for (const std::size_t position : report.present) {
    const ClassScores& figures = report.classes[position];
    const auto times = static_cast<double>(std::invoke(weight, figures));
    mean.precision += figures.precision * times;
    mean.recall += figures.recall * times;
    mean.f1 += figures.f1 * times;
    mean.support += figures.support;
    total += times;
  }
  return {mean.precision / total, mean.recall / total, mean.f1 / total, mean.support};
}

} // namespace

ClassReport class_report(Row truth, Row predicted, std::size_t class_count) {
  assert(!truth.empty() && truth.size() == predicted.size());
  ClassReport report;
  report.confusion.assign(class_count, std::vector<std::size_t>(class_count));
  for (std::size_t row = 0; row < truth.size(); ++row) {
    ++report.confusion[static_cast<std::size_t>(truth[row])]
                      [static_cast<std::size_t>(predicted[row])];
  }
  for (std::size_t position = 0; position < class_count; ++position) {
    const std::size_t hits = report.confusion[position][position];
    std::size_t support = 0;
    std::size_t claimed = 0;
    for (std::size_t other = 0; other < class_count; ++other) {
      support += report.confusion[position][other];
      claimed += report.confusion[other][position];
    }
    report.classes.push_back(class_scores(hits, support, claimed));
    report.right += hits;
    if (support + claimed > 0) {
      report.present.push_back(position);
    }
  }
  report.accuracy = static_cast<double>(report.right) / static_cast<double>(truth.size());
  report.macro = mean_scores(report, [](const ClassScores&) { return 1; });
  report.weighted = mean_scores(report, &ClassScores::support);
  return report;
}

RegressionReport regression_report(Row truth, Row predicted) {
  const Performance overall = performance(truth, predicted, 0);
  RegressionReport report{overall.score, overall.error};
  for (std::size_t row = 0; row < truth.size(); ++row) {
    report.residuals.push_back(truth[row] - predicted[row]);
    report.mae += std::abs(report.residuals.back());
  }
  report.mae /= static_cast<double>(truth.size());
  return report;
}

Scorer::Scorer(Row truth, std::size_t class_count)
    : classifies_(class_count > 0), rows_(static_cast<double>(truth.size())),
      squares_about_mean_(classifies_ ? 0 : squares_about_mean(truth)) {
  assert(!truth.empty());
}

Performance Scorer::performance(double total_loss) const {
  if (classifies_) {
    return {(rows_ - total_loss) / rows_, total_loss / rows_};
  }
  Performance result{std::nullopt, std::sqrt(total_loss / rows_)};
  if (squares_about_mean_ > 0) {
    result.score = 1 - total_loss / squares_about_mean_;
  }
  return result;
}

Performance performance(Row truth, Row predicted, std::size_t class_count) {
  assert(truth.size() == predicted.size());
  const Scorer scorer(truth, class_count);
  double total_loss = 0;
  for (std::size_t row = 0; row < truth.size(); ++row) {
    total_loss += scorer.loss(truth[row], predicted[row]);
  }
  return scorer.performance(total_loss);
}

MeanPerformance mean_performance(std::span<const Performance> performances) {
  std::vector<double> scores;
  std::vector<double> errors;
  for (const Performance& one : performances) {
    errors.push_back(one.error);
    if (one.score) {
      scores.push_back(*one.score);
    }
  }
  MeanPerformance result{{std::nullopt, mean_of(errors)}, {std::nullopt, deviation_of(errors)}};
  if (scores.size() == performances.size()) {
    result.mean.score = mean_of(scores);
    result.deviation.score = deviation_of(scores);
  }
  return result;
}

double baseline_prediction(Row targets, std::size_t class_count) {
  if (class_count == 0) {
    return mean_of(targets);
  }
  std::vector<std::size_t> sizes(class_count);
  for (const double target : targets) {
    ++sizes[static_cast<std::size_t>(target)];
  }
  return static_cast<double>(std::ranges::max_element(sizes) - sizes.begin());
}

} // namespace knn::inline learn
