#include "analysis/exports/predictions.hpp"

#include "analysis/exports/csv.hpp"
#include "analysis/exports/new_rows.hpp"
#include "base/await.hpp"
#include "data/columns.hpp"
#include "knn/predict.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

/// Results exported earlier may be among the columns already.
void add_column(Table& table, Column column) {
  const std::string stem = column.name;
  for (int copy = 2; std::ranges::count(table.columns, column.name, &Column::name) > 0; ++copy) {
    column.name = stem + " (" + std::to_string(copy) + ")";
  }
  table.columns.push_back(std::move(column));
}

Column split_column(const Examples& examples, std::size_t row_count) {
  std::vector<double> cells(row_count, 2);
  for (const std::size_t row : examples.rows) {
    cells[row] = 0;
  }
  for (const std::size_t example : examples.test) {
    cells[examples.rows[example]] = 1;
  }
  return {"split", ColumnKind::text, SharedVector<double>(cells),
          std::make_shared<const Levels>(Levels{"train", "test", "left out"})};
}

struct Answers {
  std::vector<std::size_t> rows;
  std::vector<Prediction> predictions;
};

Column answer_column(std::string name, std::size_t row_count, const Answers& answers,
                     double Prediction::* part) {
  std::vector<double> cells(row_count, missing_cell);
  for (std::size_t at = 0; at < answers.predictions.size(); ++at) {
    cells[answers.rows[at]] = answers.predictions[at].*part;
  }
  return number_column(std::move(name), cells);
}

Column predicted_column(const Examples& examples, std::size_t row_count, const Answers& answers) {
  Column column =
      answer_column("predicted " + examples.target_name, row_count, answers, &Prediction::value);
  if (examples.task == Task::regression) {
    return column;
  }
  std::vector<double> cells = column.cells.to_vector();
  Levels names;
  for (const ClassInfo& info : examples.classes) {
    names.push_back(label_text(info.label));
  }
  if (examples.classes.empty() || std::holds_alternative<std::string>(examples.classes[0].label)) {
    return {column.name, ColumnKind::text, column.cells, std::make_shared<const Levels>(names)};
  }
  for (double& cell : cells) {
    if (!is_missing(cell)) {
      cell = std::get<double>(examples.classes[static_cast<std::size_t>(cell)].label);
    }
  }
  return number_column(column.name, cells);
}

Job<std::string> csv_with_answers(Fitted fitted, Table table, NewRows asked, bool with_shares) {
  constexpr double predicting = 0.7;
  Answers answers{std::move(asked.rows), {}};
  if (fitted.model) {
    KNN_AWAIT(predictions, predict_rows(fitted.model, std::move(asked.queries)), 0, predicting);
    answers.predictions = std::move(predictions);
  }
  const std::size_t rows = table.row_count();
  add_column(table, predicted_column(*fitted.examples, rows, answers));
  if (with_shares) {
    add_column(table, answer_column("predicted share", rows, answers, &Prediction::share));
  }
  KNN_AWAIT(csv, csv_of(std::move(table)), predicting, 1);
  co_return csv;
}

} // namespace

Job<Result<Exported>> export_points(Fitted fitted) {
  const Examples& examples = *fitted.examples;
  Table table = fitted.scene.data.table;
  const std::size_t rows = table.row_count();
  add_column(table, split_column(examples, rows));
  NewRows asked{examples.x, examples.rows, {}};
  KNN_AWAIT(csv, csv_with_answers(fitted, std::move(table), std::move(asked), false), 0, 1);
  co_return Exported{std::move(csv), {"Wrote " + counted(rows, "row") + "."}};
}

Job<Result<Exported>> export_predictions(Fitted fitted, Table table, bool has_names) {
  if (!fitted.model) {
    co_return Error{"There is no model yet: the plot has no training points."};
  }
  KNN_AWAIT(asked, new_rows(fitted, table, has_names), 0, 0.1);
  if (!asked) {
    co_return asked.error();
  }
  std::vector<std::string> notes = std::move(asked->notes);
  notes.insert(notes.begin(), "Predicted " + counted(asked->rows.size(), "row") + ".");
  const bool classifies = fitted.examples->task == Task::classification;
  KNN_AWAIT(csv, csv_with_answers(fitted, std::move(table), std::move(*asked), classifies), 0.1, 1);
  co_return Exported{std::move(csv), std::move(notes)};
}

} // namespace knn::inline analysis
