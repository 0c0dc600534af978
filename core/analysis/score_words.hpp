// Scores in a student's words.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/k_curves.hpp"

#include <array>

namespace knn::inline analysis {

/// Each is one or two whole sentences.
std::string_view method_meaning(EvaluationMethod method);
std::string_view score_meaning(Task task);
std::string_view baseline_meaning(Task task);

inline constexpr std::string_view undefined_score_reason =
    "R² is undefined when the true values being scored are all the same, as in a fold of one "
    "point.";

inline constexpr std::array<std::string_view, 4> report_meanings = {
    "Precision: of the points predicted as this class, the share that really are.",
    "Recall: of the points that really are this class, the share found. Support is how many there "
    "are.",
    "F1 is high only when precision and recall both are.",
    "The macro mean counts each class the same. The weighted mean counts each by its support."};

inline constexpr std::array<std::string_view, 3> k_chart_meanings = {
    "A small k follows every point, noise included, so it does well on the training points and "
    "worse on new ones. A large k blurs the real pattern.",
    "The band is one standard deviation across the folds. Differences within it may be luck.",
    "Choose k by cross-validation. Choosing it by the test points would make their score too "
    "hopeful."};

/// "29 of the 30 test points are right." The assessment has no obstacle.
std::string result_sentence(const Assessment& result);

/// "2 versicolor points are predicted as virginica." Both are positions among the classes.
std::string cell_sentence(const Assessment& result, std::size_t truth, std::size_t predicted);

/// "Accuracy", "R²", "Error" or "RMSE".
std::string_view reading_name(Task task, Measure measure);

/// A line's value at k, or a dash past its end.
std::string value_at(Task task, Measure measure, Row values, std::size_t k);

/// Which k is best, or why none is.
std::string best_k_sentence(const KCurves& curves, Measure measure);

} // namespace knn::inline analysis
