#include "analysis/exports/predictions.hpp"

#include "analysis/exports/csv.hpp"
#include "base/await.hpp"
#include "data/columns.hpp"
#include "knn/gather.hpp"
#include "knn/predict.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline analysis {
namespace {

/// Results exported earlier may be among the columns already.
void add_column(Table& table, Column column) {
  column.name = unused_name(table, column.name);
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

Job<std::string> csv_with_answers(Fitted fitted, Table table, NewRows asked, bool of_file) {
  const std::size_t as_written = of_file ? table.columns.size() : 0;
  constexpr double predicting = 0.7;
  Answers answers{std::move(asked.rows), {}};
  if (fitted.model) {
    KNN_AWAIT(predictions, predict_rows(fitted.model, std::move(asked.queries)), 0, predicting);
    answers.predictions = std::move(predictions);
  }
  const std::size_t rows = table.row_count();
  add_column(table, predicted_column(*fitted.examples, rows, answers));
  if (of_file && fitted.examples->task == Task::classification) {
    add_column(table, answer_column("predicted share", rows, answers, &Prediction::share));
  }
  KNN_AWAIT(csv, csv_of(std::move(table), as_written), predicting, 1);
  co_return csv;
}

/// Between commas, "1,5" would have to be quoted, and few programs would then read a number.
Column without_commas(Column written, const Column& read) {
  const auto has_comma = [](const std::string& text) { return text.find(',') != text.npos; };
  if (read.kind == ColumnKind::text || std::ranges::none_of(*written.levels, has_comma)) {
    return written;
  }
  Levels texts = *written.levels;
  written.cells.for_each([&](std::size_t row, double cell) {
    if (!is_missing(cell) && !is_missing(read.cells[row])) {
      std::string& text = texts[static_cast<std::size_t>(cell)];
      text = has_comma(text) ? exact_text(read.cells[row]) : text;
    }
  });
  written.levels = std::make_shared<const Levels>(std::move(texts));
  return written;
}

std::string order_note(const Exported& exported) {
  constexpr std::size_t most_shown = 6;
  std::vector<std::string> pairs;
  for (const auto& [position, name] : exported.taken_as) {
    if (pairs.size() == most_shown) {
      return tr("The file names no columns, so the model took column {pairs} and so on.",
                with_commas(pairs));
    }
    // Translators: one of the pairs in "the model took column {pairs}".
    pairs.push_back(tr("{position} as {name}", position + 1, in_quotes(name)));
  }
  return tr("The file names no columns, so the model took column {pairs}.", listed(pairs));
}

} // namespace

ReadNotes Exported::notes() const {
  if (!predicted) {
    return {{tr_count("Wrote {count} row.", "Wrote {count} rows.", rows)}};
  }
  ReadNotes all{{tr_count("Predicted {count} row.", "Predicted {count} rows.", *predicted)}};
  if (!taken_as.empty()) {
    all.push_back({order_note(*this), true});
  }
  if (*predicted < rows) {
    all.push_back({tr_count("No prediction for {count} row with a missing feature, or a text that "
                            "the model has never seen.",
                            "No prediction for {count} rows with a missing feature, or a text that "
                            "the model has never seen.",
                            rows - *predicted),
                   true});
  }
  if (filled > 0) {
    all.push_back({tr_count("In {count} row, gaps were filled from the training rows.",
                            "In {count} rows, gaps were filled from the training rows.", filled)});
  }
  all.insert(all.end(), warnings.begin(), warnings.end());
  return all;
}

Job<Result<Exported>> export_points(Fitted fitted) {
  const Examples& examples = *fitted.examples;
  Table table = fitted.scene.data.table;
  const std::size_t rows = table.row_count();
  add_column(table, split_column(examples, rows));
  std::vector<std::size_t> all(examples.rows.size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  KNN_AWAIT(queries, gather({fitted.examples, &examples.x}, std::move(all)), 0, 0.05);
  NewRows asked{std::move(queries), examples.rows};
  KNN_AWAIT(csv, csv_with_answers(fitted, std::move(table), std::move(asked), false), 0.05, 1);
  co_return Exported{std::move(csv), rows};
}

Job<Result<Exported>> export_predictions(Fitted fitted, SecondFile file, Table written) {
  if (!fitted.model) {
    co_return Error{tr("There is no model yet: the plot has no training points.")};
  }
  KNN_AWAIT(asked, new_rows(fitted, file), 0, 0.1);
  if (!asked) {
    co_return asked.error();
  }
  assert(written.columns.size() == file.table.columns.size() &&
         written.row_count() == file.table.row_count());
  for (std::size_t at = 0; at < written.columns.size(); ++at) {
    written.columns[at] = without_commas(written.columns[at], file.table.columns[at]);
    co_yield 0.1;
  }
  Exported made{
      {}, written.row_count(), asked->rows.size(), asked->taken_as, asked->filled, asked->warnings};
  KNN_AWAIT(csv, csv_with_answers(fitted, std::move(written), std::move(*asked), true), 0.1, 1);
  made.csv = std::move(csv);
  co_return made;
}

} // namespace knn::inline analysis
