#include "analysis/exports/new_rows.hpp"

#include "base/limits.hpp"
#include "data/columns.hpp"
#include "data/import/sheet.hpp"
#include "data/lookalikes.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <map>

namespace knn::inline analysis {
namespace {

/// For each feature column of the scene, its column in the file.
using Matches = std::map<std::size_t, std::size_t>;

Result<Matches> match_by_name(const Dataset& data, const Table& table) {
  std::map<std::string, std::size_t> by_name;
  for (std::size_t at = 0; at < table.columns.size(); ++at) {
    by_name.emplace(table.columns[at].name, at);
  }
  for (std::size_t at = 0; at < table.columns.size(); ++at) {
    by_name.emplace(folded(table.columns[at].name), at);
  }
  Matches matches;
  for (const std::size_t column : data.features) {
    const std::string& name = data.table.columns[column].name;
    const auto found = by_name.find(by_name.contains(name) ? name : folded(name));
    if (found == by_name.end()) {
      return Error{tr("The file has no column {name}, which the model needs.", in_quotes(name))};
    }
    matches[column] = found->second;
  }
  return matches;
}

Result<Matches> match_in_order(const Dataset& data, const Table& table) {
  const std::size_t width = table.columns.size();
  const std::size_t scene_width = data.table.columns.size();
  Matches matches;
  for (std::size_t at = 0; at < data.features.size(); ++at) {
    const std::size_t column = data.features[at];
    if (width == data.features.size()) {
      matches[column] = at;
    } else if (width == scene_width || width + 1 == scene_width) {
      matches[column] = width < scene_width && column > data.target ? column - 1 : column;
    } else {
      return Error{tr_count("The file has {count} column and no names, but the model has "
                            "{features}. Add a row of names.",
                            "The file has {count} columns and no names, but the model has "
                            "{features}. Add a row of names.",
                            width,
                            tr_count("{count} feature", "{count} features", data.features.size()))};
    }
  }
  return matches;
}

/// The file's cells as cells of the scene's column, missing where the model has no use for them.
std::vector<double> translated(const Column& theirs, const Column& ours,
                               std::span<const Feature> features) {
  std::vector<double> cells = theirs.cells.to_vector();
  if (theirs.kind == ColumnKind::number && ours.kind == ColumnKind::number) {
    return cells;
  }
  std::map<std::string, double> known;
  for (const Feature& feature : features) {
    for (const double cell : feature.cells) {
      known.emplace(cell_text(ours, cell), cell);
    }
  }
  for (double& cell : cells) {
    const std::string text = cell_text(theirs, cell);
    if (ours.kind == ColumnKind::number) {
      const double number = parse_number(text).value_or(missing_cell);
      cell = std::abs(number) <= max_magnitude ? number : missing_cell;
    } else {
      cell = known.contains(text) ? known[text] : missing_cell;
    }
  }
  return cells;
}

} // namespace

Job<Result<NewRows>> new_rows(Fitted fitted, Table table, bool has_names) {
  const Dataset& data = fitted.scene.data;
  const std::span<const Feature> features = fitted.examples->features;
  const auto matches = has_names ? match_by_name(data, table) : match_in_order(data, table);
  if (!matches) {
    co_return matches.error();
  }
  if (const auto size = check_table_size(static_cast<double>(table.row_count()),
                                         static_cast<double>(features.size()));
      !size) {
    co_return size.error();
  }
  Matrix all(table.row_count(), features.size()); // noise features stay 0, as in the plot's slice
  std::vector<char> lacking(table.row_count());
  std::vector<double> cells;
  for (std::size_t at = 0; at < features.size() && features[at].encoding != Encoding::noise; ++at) {
    const std::size_t column = features[at].column;
    if (at == 0 || features[at - 1].column != column) {
      cells = translated(table.columns[matches->at(column)], data.table.columns[column],
                         features_of(fitted.scene, column));
    }
    for (std::size_t row = 0; row < cells.size(); ++row) {
      lacking[row] = static_cast<char>(lacking[row] != 0 || is_missing(cells[row]));
      all(row, at) = features[at].encode(cells[row]);
    }
    co_yield static_cast<double>(at) / static_cast<double>(features.size());
  }
  NewRows made;
  for (std::size_t row = 0; row < lacking.size(); ++row) {
    if (lacking[row] == 0) {
      made.rows.push_back(row);
    }
  }
  made.queries = made.rows.size() == all.rows() ? std::move(all) : take(all, made.rows);
  if (!has_names) {
    for (const auto& [ours, theirs] : *matches) {
      made.taken_as.emplace_back(theirs, data.table.columns[ours].name);
    }
  }
  co_return made;
}

} // namespace knn::inline analysis
