// Scores in a student's words.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/k_curves.hpp"
#include "text/message.hpp"

namespace knn::inline analysis {

struct MethodWords {
  Phrase name;
  /// A whole sentence.
  Phrase meaning;
};

const MethodWords& words_for(EvaluationMethod method);

inline constexpr Phrase undefined_score_reason =
    tr_later("R² is undefined when the true values being scored are all the same, as in a fold of "
             "one point.");

/// Empty for no obstacle.
std::string obstacle_sentence(const Obstacle& obstacle);

/// "29 of the 30 test points are right." The assessment has no obstacle.
std::string result_sentence(const Assessment& result);

/// "2 points of class versicolor are predicted as virginica." Both are positions among the classes.
std::string cell_sentence(const Assessment& result, std::size_t truth, std::size_t predicted);

/// "Accuracy", "R²", "Error", "RMSE", "Recall" and so on.
Phrase reading_name(Task task, Measure measure);

/// A score to three decimals, or an error in the target's units to four digits.
std::string reading_text(Task task, Measure measure, double value);

/// "Training", "Repeated splits".
std::string line_name(const KLine& line);

/// A line's value at k, or a dash past its end.
std::string value_at(Task task, Measure measure, Row values, std::size_t k);

/// Which k is best, or why none is.
std::string best_k_sentence(const KCurves& curves, Measure measure);

} // namespace knn::inline analysis
