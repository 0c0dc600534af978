#include "analysis/assessment.hpp"

#include "analysis/comparison.hpp"
#include "analysis/experiment.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

namespace knn::inline analysis {

Job<Assessment> assess(Fitted fitted, EvaluationMethod method) {
  return assess(experiment_of(fitted), method);
}

std::vector<std::size_t> examples_in_cell(const Assessment& result, std::size_t truth,
                                          std::size_t predicted) {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < result.examples.size(); ++index) {
    if (result.truth[index] == static_cast<double>(truth) &&
        result.predicted[index] == static_cast<double>(predicted)) {
      found.push_back(result.examples[index]);
    }
  }
  return found;
}

AssessmentKey assessment_key(const Fitted& fitted, EvaluationMethod method) {
  const Settings& settings = fitted.scene.settings;
  if (method != EvaluationMethod::cross_validation) {
    return {fitted.examples, shown_model(fitted), method};
  }
  return {fitted.examples, shown_model(fitted), method,
          settings.folds,  settings.stratify,   settings.model.seed};
}

EvaluationMethod headline_method(const Examples& examples) {
  return examples.test.empty() ? EvaluationMethod::cross_validation : EvaluationMethod::test;
}

std::string score_text(const std::optional<double>& score) {
  return score ? fixed_text(*score, 3) : tr("undefined");
}

} // namespace knn::inline analysis
