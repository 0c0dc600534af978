#include "analysis/score_words.hpp"

#include "text/message.hpp"
#include "text/words.hpp"

namespace knn::inline analysis {

const MethodWords& words_for(EvaluationMethod method) {
  static constexpr auto words = std::to_array<MethodWords>(
      {{tr_later("Training"), tr_later("Each training point is predicted with itself among its "
                                       "neighbours, which flatters the model.")},
       {tr_later("Test"),
        tr_later("Points that were held back, which the model has never seen, are predicted.")},
       {tr_later("Leave-one-out"),
        tr_later("Each training point is predicted from all the others.")},
       {tr_later("Cross-validation"),
        tr_later(
            "The training points are cut into folds, and each fold is predicted from the rest.")}});
  return words[static_cast<std::size_t>(method)];
}

std::string obstacle_sentence(const Obstacle& obstacle) {
  switch (obstacle.kind) {
  case Obstacle::no_training_rows:
    return tr("There are no training points yet.");
  case Obstacle::no_test_rows:
    return tr("No points are held back for testing.");
  case Obstacle::one_training_row:
    return tr("Leave-one-out needs at least 2 training points.");
  case Obstacle::few_rows:
    return tr_count("Cross-validation with {count} fold needs at least {count} training point.",
                    "Cross-validation with {count} folds needs at least {count} training points.",
                    obstacle.count);
  case Obstacle::few_rows_in_class:
    return tr_count(
        "Cross-validation with {count} fold needs at least {count} training point in one class.",
        "Cross-validation with {count} folds needs at least {count} training points in one class.",
        obstacle.count);
  case Obstacle::many_refits:
    return tr_count("Leave-one-out is skipped: with these settings it would have to fit up to "
                    "{count} model from scratch.",
                    "Leave-one-out is skipped: with these settings it would have to fit up to "
                    "{count} models from scratch.",
                    obstacle.count);
  case Obstacle::none:
    break;
  }
  return "";
}

std::string result_sentence(const Assessment& result) {
  const std::size_t count = result.examples.size();
  const bool folded = result.method == EvaluationMethod::cross_validation;
  const std::string points =
      result.method == EvaluationMethod::test
          ? tr_count("{count} test point", "{count} test points", count)
          : tr_count("{count} training point", "{count} training points", count);
  std::string text =
      result.source->task == Task::classification
          ? tr_count("{count} of the {points} is right.", "{count} of the {points} are right.",
                     result.classes.right, points)
      : folded
          ? tr("How far off the predictions are, averaged over the folds of the {points}.", points)
          : tr("How far off the predictions are, over the {points}.", points);
  if (folded && result.performance.score) {
    text += " " + tr("The folds score {mean} ± {deviation}.", score_text(result.performance.score),
                     score_text(result.deviation.score));
  }
  return text;
}

std::string cell_sentence(const Assessment& result, std::size_t truth, std::size_t predicted) {
  const auto name = [&](std::size_t position) {
    return label_text(result.source->classes[position].label);
  };
  const std::size_t count = result.classes.confusion[truth][predicted];
  return truth == predicted ? tr_count("{count} point of class {class} is predicted correctly.",
                                       "{count} points of class {class} are predicted correctly.",
                                       count, name(truth))
                            : tr_count("{count} point of class {class} is predicted as {other}.",
                                       "{count} points of class {class} are predicted as {other}.",
                                       count, name(truth), name(predicted));
}

Phrase reading_name(Task task, Measure measure) {
  if (measure > Measure::error) {
    return setting(setting_key.measure).choices[static_cast<std::size_t>(measure)].label;
  }
  if (task == Task::classification) {
    return measure == Measure::score ? tr_later("Accuracy") : tr_later("Error");
  }
  return measure == Measure::score ? tr_later("R²") : tr_later("RMSE");
}

std::string reading_text(Task task, Measure measure, double value) {
  const bool has_units = task == Task::regression && measure == Measure::error;
  return has_units ? rounded_text(value, 4) : score_text(value);
}

std::string line_name(const KLine& line) {
  return line.repeated ? tr("Repeated splits") : tr(words_for(line.method).name);
}

std::string value_at(Task task, Measure measure, Row values, std::size_t k) {
  return k > values.size() ? "–" : reading_text(task, measure, values[k - 1]);
}

std::string best_k_sentence(const KCurves& curves, Measure measure) {
  if (!curves.obstacle.empty()) {
    return obstacle_sentence(curves.obstacle);
  }
  const std::vector<std::size_t> ks = best_ks(curves, measure);
  if (ks.empty()) {
    return tr(undefined_score_reason) + " " + tr("Look at the RMSE instead.");
  }
  const std::size_t best = ks.front();
  const bool cut_short = best == curves.validated.size() && best == curves.training.size();

  if (ks.size() == 1) {
    return cut_short
               ? tr("k = {k} does best in cross-validation, but a larger one may do better.", best)
               : tr("k = {k} does best in cross-validation.", best);
  }
  constexpr std::size_t most_named = 4;
  if (ks.size() - 1 > most_named) {
    return tr_count(
        "k = {k} does best in cross-validation. It is the smallest of {count} value that ties.",
        "k = {k} does best in cross-validation. It is the smallest of {count} values that tie.",
        ks.size(), best);
  }
  std::vector<std::string> others;
  for (const std::size_t k : std::span(ks).subspan(1)) {
    others.push_back(count_text(k));
  }
  return tr(
      "k = {k} does best in cross-validation. It ties with k = {others}, and the smallest wins.",
      best, listed(others));
}

} // namespace knn::inline analysis
