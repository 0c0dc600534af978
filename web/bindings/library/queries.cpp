// Questions to a fitted model about rows.
#include "base/limits.hpp"
#include "bindings/library/fits.hpp"
#include "knn/predict.hpp"
#include "knn/prediction_details.hpp"
#include "knn/search.hpp"
#include "learn/sweep.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline bindings {
namespace {

/// Arrays of more numbers than this can exhaust JavaScript's heap, which no caller could catch.
constexpr std::size_t max_answer_cells = 5 * max_cells;

Status check_answer_size(std::size_t rows, std::size_t columns) {
  if (rows > max_answer_cells / columns) {
    return Error{"Q must have at most " + counted(max_answer_cells / columns, "row") +
                 " for an answer of " + counted(columns, "number") + " each, not " +
                 count_text(rows) + "."};
  }
  return {};
}

Result<Val> predict(const Val& fitted, const Val& rows) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(queries, read_rows(rows, "Q", fit.model->features()));
  return array_of(predict_values(fit.model, std::move(queries), fit.weight_function).finish(),
                  fit.classes);
}

Result<Val> predict_proba(const Val& fitted, const Val& rows) {
  KNN_TRY(fit, fit_of(fitted));
  const Model& model = *fit.model;
  KNN_TRY(queries, read_rows(rows, "Q", model.features()));
  KNN_CHECK(check_answer_size(queries.rows(), model.class_count()));
  Search search(model);
  Voter voter(model.training(), model.options(), fit.weight_function);
  Matrix shares(queries.rows(), model.class_count());
  for (std::size_t row = 0; row < queries.rows(); ++row) {
    voter.decide(search.nearest(queries.row(row), model.k()), queries.row(row));
    std::ranges::copy(voter.shares(), shares.row(row).begin());
  }
  return rows_of(shares.values(), shares.rows());
}

/// The one option of a call, a number of neighbours.
Result<std::size_t> read_k(const Val& options, const char* key, std::size_t usual,
                           const Model& model) {
  KNN_TRY(record, read_record(options, "options", {key}));
  return record[key].isUndefined() ? usual : read_whole(record[key], key, 1, model.rows());
}

Result<Val> kneighbors(const Val& fitted, const Val& rows, const Val& options) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(k, read_k(options, "k", fit.model->k(), *fit.model));
  KNN_TRY(queries, read_rows(rows, "Q", fit.model->features()));
  const std::size_t count = queries.rows();
  KNN_CHECK(check_answer_size(count, 2 * k));
  const NeighbourTable found = find_neighbours(fit.model, std::move(queries), k).finish();
  const auto table_of = [&](auto member) {
    std::vector<double> values(found.neighbours.size());
    std::ranges::transform(found.neighbours, values.begin(), std::mem_fn(member));
    return rows_of(values, count);
  };
  return object_of(
      {{"indices", table_of(&Neighbour::row)}, {"distances", table_of(&Neighbour::distance)}});
}

Result<Val> explain_row(const Val& fitted, const Val& row) {
  KNN_TRY(fit, fit_of(fitted));
  const Model& model = *fit.model;
  KNN_TRY(query, read_reals(row, "row", {model.features(), "one a feature"}));
  const PredictionDetails details = predict_in_detail(model, query, fit.weight_function);
  const auto target = [&](double value) {
    return fit.classes.isUndefined() ? Val(value) : fit.classes[value];
  };
  Val neighbours = Val::array();
  for (std::size_t rank = 0; rank < details.neighbours.size(); ++rank) {
    const auto [distance, index] = details.neighbours[rank];
    neighbours.set(rank, object_of({{"index", Val(index)},
                                    {"distance", Val(distance)},
                                    {"weight", Val(details.weights[rank])},
                                    {"target", target(model.training().y[index])}}));
  }
  return object_of({{"prediction", target(details.prediction)},
                    {"neighbors", neighbours},
                    {"tiedClasses", array_of(details.tied_classes, fit.classes)},
                    {"passedOver", details.passed_over ? Val(*details.passed_over) : Val::null()},
                    {"featureShares", array_of(mean_feature_shares(model, query))}});
}

/// A label that the model has never seen gets a position past its classes, and so counts as wrong.
Result<TrainingSet> read_test_rows(const Fit& fit, const Val& x, const Val& y) {
  KNN_TRY(rows, read_rows(x, "X", fit.model->features()));
  if (rows.rows() == 0) {
    return must_be("X", "an array of at least 1 row", x);
  }
  const Length length{rows.rows(), "one for each row of X"};
  KNN_TRY(truth, fit.classes.isUndefined()
                     ? read_reals(y, "y", length)
                     : read_labels(y, "y", length, fit.classes.call<Val>("slice")));
  return TrainingSet{std::move(rows), std::move(truth), fit.model->class_count()};
}

Result<Val> score(const Val& fitted, const Val& x, const Val& y) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(rows, read_test_rows(fit, x, y));
  const auto predicted = predict_values(fit.model, std::move(rows.x), fit.weight_function).finish();
  return Val(score_value(performance(rows.y, predicted, rows.class_count).score));
}

Result<Val> scores_by_k(const Val& fitted, const Val& x, const Val& y, const Val& options) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(max_k, read_k(options, "maxK", usual_max_k, *fit.model));
  KNN_TRY(rows, read_test_rows(fit, x, y));
  const auto shared = std::make_shared<const TrainingSet>(std::move(rows));
  std::vector<double> scores;
  for (const Performance& at_k :
       sweep_rows(fit.model, shared, max_k, fit.weight_function).finish()) {
    scores.push_back(score_value(at_k.score));
  }
  return array_of(scores);
}

} // namespace

EMSCRIPTEN_BINDINGS(queries) {
  expose<predict>("predict");
  expose<predict_proba>("predictProba");
  expose<kneighbors>("kneighbors");
  expose<explain_row>("explain");
  expose<score>("score");
  expose<scores_by_k>("scoresByK");
}

} // namespace knn::inline bindings
