#include "analysis/score_words.hpp"

#include "text/words.hpp"

namespace knn::inline analysis {

std::string_view method_meaning(EvaluationMethod method) {
  constexpr std::array meanings = {
      "Each training point is predicted with itself among its neighbours, which flatters the "
      "model.",
      "Points that were held back, which the model has never seen, are predicted.",
      "Each training point is predicted from all the others.",
      "The training points are cut into folds, and each fold is predicted from the rest."};
  return meanings[static_cast<std::size_t>(method)];
}

std::string_view score_meaning(Task task) {
  return task == Task::classification
             ? "Accuracy is the share of points that get the right class: 1 is perfect."
             : "R² is 1 for perfect predictions, 0 for ones no better than the mean, and negative "
               "for worse.";
}

std::string_view baseline_meaning(Task task) {
  return task == Task::classification
             ? "Baseline: The score for always answering with the commonest class."
             : "Baseline: The score for always answering with the training points’ mean.";
}

std::string result_sentence(const Assessment& result) {
  const std::size_t count = result.examples.size();
  const std::string points =
      counted(count, result.method == EvaluationMethod::test ? "test point" : "training point");
  std::string sentence = "How far off the predictions are, over the " + points + ".";
  if (result.method == EvaluationMethod::cross_validation) {
    sentence = "How far off the predictions are, averaged over the folds of the " + points + ".";
  }
  if (result.source->task == Task::classification) {
    const std::size_t right = result.classes.right;
    sentence =
        count_text(right) + " of the " + points + (right == 1 ? " is right." : " are right.");
  }
  if (result.method == EvaluationMethod::cross_validation && result.performance.score) {
    sentence += " The folds score " + score_text(result.performance.score) + " ± " +
                score_text(result.deviation.score) + ".";
  }
  return sentence;
}

std::string cell_sentence(const Assessment& result, std::size_t truth, std::size_t predicted) {
  const auto name = [&](std::size_t position) {
    return label_text(result.source->classes[position].label);
  };
  const std::size_t count = result.classes.confusion[truth][predicted];
  return counted(count, "point") + " of class " + name(truth) + (count == 1 ? " is " : " are ") +
         (truth == predicted ? "predicted correctly" : "predicted as " + name(predicted)) + ".";
}

std::string_view reading_name(Task task, Measure measure) {
  if (measure == Measure::score) {
    return score_name(task);
  }
  return task == Task::classification ? "Error" : "RMSE";
}

std::string value_at(Task task, Measure measure, Row values, std::size_t k) {
  if (k > values.size()) {
    return "–";
  }
  const bool has_units = task == Task::regression && measure == Measure::error;
  return has_units ? rounded_text(values[k - 1], 4) : score_text(values[k - 1]);
}

std::string best_k_sentence(const KCurves& curves, Measure measure) {
  if (!curves.obstacle.empty()) {
    return curves.obstacle;
  }
  const std::vector<std::size_t> ks = best_ks(curves, measure);
  if (ks.empty()) {
    return std::string(undefined_score_reason) + " Look at the RMSE instead.";
  }
  const std::size_t best = ks.front();
  const bool cut_short = best == curves.validated.size() && best == curves.training.size();
  const std::string sentence = "k = " + count_text(best) + " does best in cross-validation";
  if (ks.size() == 1) {
    return sentence + (cut_short ? ", but a larger one may do better." : ".");
  }
  constexpr std::size_t most_named = 4;
  if (ks.size() - 1 > most_named) {
    return sentence + ". It is the smallest of " + count_text(ks.size()) + " values that tie.";
  }
  std::vector<std::string> others;
  for (const std::size_t k : std::span(ks).subspan(1)) {
    others.push_back(count_text(k));
  }
  return sentence + ". It ties with k = " + listed(others) + ", and the smallest wins.";
}

} // namespace knn::inline analysis
