// Questions to a fitted model about rows.
#include "api/library/models.hpp"
#include "base/limits.hpp"
#include "knn/gaps.hpp"
#include "knn/prediction_details.hpp"
#include "knn/search.hpp"
#include "learn/sweep.hpp"
#include "text/numbers.hpp"

#include <algorithm>

namespace knn::inline api {
namespace library {
namespace {

/// Arrays of more numbers than this can exhaust JavaScript's heap, which no caller could catch.
constexpr std::size_t max_answer_cells = 5 * max_cells;

Result<FeatureMatrix> queries_for(const Fit& fit, const Argument& rows, std::string_view name) {
  return read_queries(rows, name, fit.model->shared_training(), fit.model->options().impute);
}

Status check_answer_size(std::size_t rows, std::size_t columns) {
  if (rows > max_answer_cells / columns) {
    return Error{"Q must have at most " + amount(max_answer_cells / columns, "row") +
                 " for an answer of " + amount(columns, "number") + " each, not " +
                 count_text(rows) + "."};
  }
  return {};
}

std::vector<double> answers_to(const Fit& fit, FeatureMatrix queries) {
  return (fit.linear ? predict_values(fit.linear, std::move(queries))
                     : predict_values(fit.model, std::move(queries), fit.weight_function))
      .finish();
}

/// The one option of a call, a number of neighbours.
Result<std::size_t> read_k(const Argument& options, const char* key, std::size_t usual,
                           const Model& model) {
  KNN_CHECK(check_record(options, "options", {key}));
  const Argument k = options->member(key);
  return k->is_given() ? read_whole(k, key, 1, model.rows()) : usual;
}

/// A label that the model has never seen gets a position past its classes, and so counts as wrong.
Result<TrainingSet> read_test_rows(const Fit& fit, const Argument& x, const Argument& y) {
  KNN_TRY(rows, queries_for(fit, x, "X"));
  if (rows.rows() == 0) {
    return must_be("X", "an array of at least 1 row", x->shown());
  }
  const Length length{rows.rows(), "one for each row of X"};
  if (!fit.classes) {
    KNN_TRY(values, read_reals(y, "y", length));
    return TrainingSet{std::move(rows), std::move(values)};
  }
  KNN_TRY(labels, read_labels(y, "y", length, fit.classes));
  return TrainingSet{std::move(rows), std::move(labels.values), fit.model->class_count()};
}

} // namespace

Result<Targets> predict(const Argument& fitted, const Argument& rows) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(queries, queries_for(fit, rows, "Q"));
  return Targets{answers_to(fit, std::move(queries)), fit.classes};
}

Result<Matrix> predict_proba(const Argument& fitted, const Argument& rows) {
  KNN_TRY(fit, fit_of(fitted));
  const Model& model = *fit.model;
  KNN_TRY(queries, queries_for(fit, rows, "Q"));
  KNN_CHECK(check_answer_size(queries.rows(), model.class_count()));
  if (fit.linear) {
    Matrix probabilities(0, model.class_count());
    for (std::size_t row = 0; row < queries.rows(); ++row) {
      probabilities.append(fit.linear->probabilities(queries.row(row)));
    }
    return probabilities;
  }
  Search search(model);
  Voter voter(model.training(), model.options(), fit.weight_function);
  Matrix shares(queries.rows(), model.class_count());
  while (!search.is_ready_for(queries)) {
  }
  for (std::size_t turn = 0; turn < queries.rows(); ++turn) {
    const std::size_t row = search.turn(turn);
    const auto query = queries.row(row);
    voter.decide(search.nearest(query, model.k()), query);
    std::ranges::copy(voter.shares(), shares.row(row).begin());
  }
  return shares;
}

Result<Nearest> kneighbors(const Argument& fitted, const Argument& rows, const Argument& options) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(k, read_k(options, "k", fit.model->k(), *fit.model));
  KNN_TRY(queries, queries_for(fit, rows, "Q"));
  const std::size_t count = queries.rows();
  KNN_CHECK(check_answer_size(count, 2 * k));
  const NeighbourTable found = find_neighbours(fit.model, std::move(queries), k).finish();
  Nearest nearest{Matrix(count, k), Matrix(count, k)};
  for (std::size_t cell = 0; const auto& [distance, row] : found.neighbours) {
    nearest.indices.values()[cell] = static_cast<double>(row);
    nearest.distances.values()[cell++] = distance;
  }
  return nearest;
}

Result<Reasons> explain(const Argument& fitted, const Argument& row) {
  KNN_TRY(fit, fit_of(fitted));
  const Model& model = *fit.model;
  const Impute impute = model.options().impute;
  KNN_TRY(given,
          read_reals(row, "row", {model.features(), "one a feature"}, impute != Impute::none));
  FeatureMatrix filled = Matrix(1, model.features(), std::move(given));
  fill_queries(&filled, impute, model.shared_training()).finish();
  const auto query = filled.row(0);
  const PredictionDetails details = predict_in_detail(model, query, fit.weight_function);
  const auto target = [&](double value) {
    return fit.classes ? Target(fit.classes->item(static_cast<std::size_t>(value))) : value;
  };
  std::vector<Vote> votes;
  votes.reserve(details.neighbours.size());
  for (std::size_t rank = 0; const auto& [distance, index] : details.neighbours) {
    votes.push_back({index, distance, details.weights[rank++], target(model.training().y[index])});
  }
  const Targets tied{{details.tied_classes.begin(), details.tied_classes.end()}, fit.classes};
  return Reasons{target(details.prediction), votes, tied, details.passed_over,
                 mean_feature_shares(model, query)};
}

Result<double> score(const Argument& fitted, const Argument& x, const Argument& y) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(rows, read_test_rows(fit, x, y));
  const auto predicted = answers_to(fit, std::move(rows.x));
  return or_nan(performance(rows.y, predicted, rows.class_count).score);
}

Result<std::vector<double>> scores_by_k(const Argument& fitted, const Argument& x,
                                        const Argument& y, const Argument& options) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(max_k, read_k(options, "maxK", usual_max_k, *fit.model));
  KNN_TRY(rows, read_test_rows(fit, x, y));
  const auto shared = std::make_shared<const TrainingSet>(std::move(rows));
  std::vector<double> scores;
  for (const Performance& at_k :
       sweep_rows(fit.model, shared, max_k, fit.weight_function).finish()) {
    scores.push_back(or_nan(at_k.score));
  }
  return scores;
}

} // namespace library
} // namespace knn::inline api
