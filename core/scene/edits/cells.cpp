#include "scene/edits/cells.hpp"

#include "base/limits.hpp"
#include "base/sorting.hpp"
#include "data/stored_size.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline scene {

Status check_magnitude(double value, std::string_view name) {
  if (std::abs(value) <= max_magnitude) {
    return {};
  }
  return Error{tr("{name} must be a finite number within ±{limit}, not {value}.", name,
                  exact_text(max_magnitude), exact_text(value))};
}

Status check_row(const Dataset& data, std::size_t row) {
  if (row < data.table.row_count()) {
    return {};
  }
  return Error{tr_count("There is no row {row}: the table has {count} row.",
                        "There is no row {row}: the table has {count} rows.",
                        data.table.row_count(), row + 1)};
}

Status check_column(const Table& table, std::size_t column) {
  if (column < table.columns.size()) {
    return {};
  }
  return Error{tr_count("There is no column {column}: the table has {count} column.",
                        "There is no column {column}: the table has {count} columns.",
                        table.columns.size(), column + 1)};
}

Status check_cells(const Table& table) {
  for (const Column& column : table.columns) {
    const bool is_text = column.kind == ColumnKind::text;
    std::vector<std::string_view> texts(column.levels->begin(), column.levels->end());
    std::ranges::sort(texts);
    bool sound = column.cells.size() == table.row_count() && (is_text || texts.empty()) &&
                 std::ranges::adjacent_find(texts) == texts.end();
    if (is_text || !column.cells.all_bytes()) {
      column.cells.for_each([&](std::size_t, double cell) {
        sound = sound && (is_missing(cell) || holds(column, cell));
      });
    }
    if (!sound) {
      return Error{tr("The cells of the column {column} are damaged.", in_quotes(column.name))};
    }
  }
  return {};
}

bool holds(const Column& column, double cell) {
  if (column.kind == ColumnKind::number) {
    return std::abs(cell) <= max_magnitude;
  }
  return cell >= 0 && cell == std::floor(cell) && cell < static_cast<double>(column.levels->size());
}

Status check_cell(const Column& column, double cell) {
  KNN_CHECK(check_magnitude(cell, in_quotes(column.name)));
  if (!holds(column, cell)) {
    return Error{
        tr("{column} has no text number {number}.", in_quotes(column.name), exact_text(cell))};
  }
  return {};
}

bool is_in_percent(const Scene& scene, std::size_t column) {
  constexpr std::size_t rows_to_judge_by = 100;
  const auto& cells = scene.data.table.columns[column].cells;
  bool beyond_shares = false;
  for (std::size_t row = 0; row < std::min(cells.size(), rows_to_judge_by); ++row) {
    beyond_shares = beyond_shares || std::abs(cells[row]) > 1;
  }
  return beyond_shares && scene.settings.source.dataset == custom_dataset && !scene.is_drawn();
}

bool has_byte_features(const Scene& scene) {
  const ModelOptions& model = scene.settings.model;
  // A row with a gap is either left out, or filled in with what may be a fraction.
  const auto fits = [&](double cell) {
    return fits_byte(cell) || (is_missing(cell) && model.impute == Impute::none);
  };
  bool all_fit = scene.settings.noise_features == 0;
  for (const std::size_t index : scene.data.features) {
    const Column& column = scene.data.table.columns[index];
    if (column.kind == ColumnKind::text) {
      all_fit = all_fit && (model.metric != Metric::hamming || column.levels->size() <= 256);
      continue;
    }
    column.cells.for_each_chunk([&](std::size_t, std::span<const double> wide, auto /*bytes*/) {
      all_fit = all_fit && std::ranges::all_of(wide, fits);
    });
  }
  return all_fit;
}

Status check_size(const Scene& scene) {
  const Table& table = scene.data.table;
  const std::uint64_t rows = table.row_count();
  if (rows > max_rows) {
    return Error{tr("The table would have more than the limit of {limit} rows.", max_rows)};
  }
  if (table.columns.size() > max_columns) {
    return Error{tr("The table would have more than the limit of {limit} columns.", max_columns)};
  }
  if (rows * table.columns.size() > max_cells) {
    KNN_CHECK(check_stored_bytes(static_cast<double>(table.stored_bytes())));
  }

  std::uint64_t features = scene.settings.noise_features;
  for (const std::size_t index : scene.data.features) {
    const std::size_t texts = table.columns[index].levels->size();
    features += texts > 2 && scene.settings.model.metric != Metric::hamming ? texts : 1;
  }
  if (features > max_columns) {
    return Error{tr("With a feature for each different text and each noise feature, the model "
                    "would have more than the limit of {limit} features.",
                    max_columns)};
  }
  if (rows * features > max_table_bytes ||
      (rows * features > max_cells && !has_byte_features(scene))) {
    return Error{tr("The model's features would have more than the limit of {limit} cells. Past "
                    "that, each must be a whole number from 0 to 255, within {size} MB in all.",
                    max_cells, max_table_bytes / 1'000'000)};
  }
  return {};
}

double cell_for(Column& column, const Label& label) {
  if (column.kind == ColumnKind::number) {
    return std::get<double>(label);
  }
  const auto& text = std::get<std::string>(label);
  const auto cell = std::ranges::find(*column.levels, text) - column.levels->begin();
  if (static_cast<std::size_t>(cell) == column.levels->size()) {
    auto levels = std::make_shared<Levels>(*column.levels);
    levels->push_back(text);
    column.levels = std::move(levels);
  }
  return static_cast<double>(cell);
}

void ensure_level(Column& column) {
  if (column.kind == ColumnKind::text && column.levels->empty()) {
    cell_for(column, std::string("A"));
  }
}

Result<std::size_t> find_class(const Dataset& data, const Label& label) {
  const auto found = std::ranges::find(data.classes, label, &ClassInfo::label);
  if (found == data.classes.end()) {
    return Error{tr("There is no class {name}.", in_quotes(label_text(label)))};
  }
  return static_cast<std::size_t>(found - data.classes.begin());
}

Status add_class(Dataset& data, Label label) {
  if (data.classes.size() >= max_classes) {
    return Error{tr("{column} would have more than the limit of {limit} classes. To predict a "
                    "number, choose regression.",
                    in_quotes(data.table.columns[data.target].name), max_classes)};
  }
  std::size_t style = 0;
  while (std::ranges::count(data.classes, style, &ClassInfo::style) > 0) {
    ++style;
  }
  data.classes.push_back({std::move(label), style});
  return {};
}

Status gather_classes(Dataset& data) {
  const Column& column = data.table.columns[data.target];
  std::vector<double> cells; // distinct and sorted; one past the limit is enough to refuse
  column.cells.for_each([&](std::size_t, double cell) {
    if (!is_missing(cell) && cells.size() <= max_classes) {
      const auto place = std::ranges::lower_bound(cells, cell);
      if (place == cells.end() || *place != cell) {
        cells.insert(place, cell);
      }
    }
  });
  std::vector<Label> labels;
  labels.reserve(cells.size());
  for (const double cell : cells) {
    labels.push_back(column.label_of(cell));
  }
  sort_by(labels);
  for (Label& label : labels) {
    if (!find_class(data, label)) {
      KNN_CHECK(add_class(data, std::move(label)));
    }
  }
  return {};
}

} // namespace knn::inline scene
