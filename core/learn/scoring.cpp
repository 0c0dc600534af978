#include "learn/scoring.hpp"

namespace knn::inline learn {

ClassScores class_scores(std::size_t hits, std::size_t support, std::size_t claimed) {
  const auto ratio = [](std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
  };
  return {ratio(hits, claimed), ratio(hits, support), ratio(2 * hits, support + claimed), support};
}

double ClassTally::score(Scoring scoring, std::size_t positive) const {
  const auto figures = [](const Counts& of) {
    return class_scores(of.hits, of.support, of.claimed);
  };
  if (scoring != Scoring::balanced_accuracy) {
    const ClassScores own = figures(counts_[positive]);
    return scoring == Scoring::precision ? own.precision
           : scoring == Scoring::recall  ? own.recall
                                         : own.f1;
  }
  double recalls = 0;
  double present = 0;
  for (const Counts& counts : counts_) {
    recalls += figures(counts).recall;
    present += counts.support > 0 ? 1 : 0;
  }
  return recalls / present;
}

} // namespace knn::inline learn
