#include "analysis/exports/new_rows.hpp"

#include "base/await.hpp"
#include "base/limits.hpp"
#include "base/work_meter.hpp"
#include "data/checks/warnings.hpp"
#include "data/columns.hpp"
#include "knn/gaps.hpp"
#include "knn/gather.hpp"
#include "knn/model.hpp"
#include "text/message.hpp"

#include <algorithm>
#include <map>

namespace knn::inline analysis {
namespace {

/// The file's cells as cells of the scene's column, missing where the model has no use for them.
std::vector<double> known_cells(const Column& theirs, const Column& ours,
                                std::span<const Feature> features) {
  std::vector<double> cells = theirs.cells.to_vector();
  if (ours.kind == ColumnKind::number) {
    return cells;
  }
  std::map<std::string, double> known;
  for (const Feature& feature : features) {
    for (const double cell : feature.cells) {
      known.emplace(cell_text(ours, cell), cell);
    }
  }
  for (double& cell : cells) {
    const auto found = is_missing(cell) ? known.end() : known.find(cell_text(theirs, cell));
    cell = found == known.end() ? missing_cell : found->second;
  }
  return cells;
}

/// A few new rows are too few to judge by, so they are held against the scene's. A code that those
/// have too is one that the user has let stand.
Job<ReadNotes> new_codes(Dataset data, Table theirs, Matches matches) {
  Table both;
  std::vector<std::size_t> ours;
  ModelColumns use;
  for (const std::size_t at : data.features) {
    if (data.table.columns[at].kind == ColumnKind::number) {
      use.features.push_back(ours.size());
      ours.push_back(at);
      both.columns.emplace_back(data.table.columns[at])
          .cells.append_shared(theirs.columns[at].cells);
    }
  }
  KNN_AWAIT(notes, code_warnings(std::move(both), std::move(use)), 0, 1);
  std::erase_if(notes, [&](const ReadNote& note) {
    return std::ranges::any_of(note.remedy.columns, [&](std::size_t at) {
      const std::vector<double> cells = data.table.columns[ours[at]].cells.to_vector();
      return std::ranges::count(cells, note.remedy.code) > 0;
    });
  });
  for (ReadNote& note : notes) {
    for (std::size_t& at : note.remedy.columns) {
      at = matches.at(ours[at]);
    }
  }
  co_return notes;
}

/// Zeros, as bytes where both the model's rows and the file's are.
Job<Result<FeatureMatrix>> room_for(const Examples* examples, bool all_bytes, std::size_t rows) {
  const std::size_t features = examples->features.size();
  const bool as_bytes = all_bytes && examples->x.is_bytes();
  if (const std::size_t limit = as_bytes ? max_table_bytes : max_cells; rows > limit / features) {
    co_return Error{tr("The table would have more than the limit of {limit} cells.", limit)};
  }
  if (as_bytes) {
    co_return FeatureMatrix::of_bytes(features, std::vector<std::uint8_t>(rows * features));
  }
  KNN_AWAIT(zeros, zero_matrix(rows, features), 0, 1);
  co_return FeatureMatrix(std::move(zeros));
}

} // namespace

Job<Result<NewRows>> new_rows(Fitted fitted, SecondFile file) {
  const Dataset& data = fitted.scene.data;
  const std::span<const Feature> features = fitted.examples->features;
  const Impute impute = fitted.model->options().impute;
  const auto matches = match_columns(data, file);
  if (!matches) {
    co_return matches.error();
  }
  NewRows made;
  Table theirs{std::vector<Column>(data.table.columns.size())};
  bool all_bytes = true;
  for (const std::size_t at : data.features) {
    theirs.columns[at] = in_terms_of(data.table.columns[at], file.table.columns[matches->at(at)]);
    all_bytes = all_bytes && theirs.columns[at].kind == ColumnKind::number &&
                theirs.columns[at].cells.all_bytes();
    if (!file.has_names) {
      made.taken_as.emplace_back(matches->at(at), data.table.columns[at].name);
    }
    co_yield 0;
  }
  // Noise features stay 0, as in the plot's slice.
  KNN_AWAIT(all, room_for(fitted.examples.get(), all_bytes, file.table.row_count()), 0, 0);
  if (!all) {
    co_return all.error();
  }
  std::vector<char> lacking(all->rows());
  std::vector<double> cells;
  for (std::size_t at = 0; at < features.size() && features[at].encoding != Encoding::noise; ++at) {
    const std::size_t column = features[at].column;
    if (at == 0 || features[at - 1].column != column) {
      cells = known_cells(theirs.columns[column], data.table.columns[column],
                          features_of(fitted.scene, column));
    }
    const bool fills = impute != Impute::none && features[at].encoding == Encoding::number;
    for (std::size_t row = 0; row < cells.size(); ++row) {
      lacking[row] = static_cast<char>(lacking[row] != 0 || (is_missing(cells[row]) && !fills));
      all->set(row, at, features[at].encode(cells[row]));
    }
    co_yield share_of(at, 2 * features.size());
  }
  for (std::size_t row = 0; row < lacking.size(); ++row) {
    if (lacking[row] == 0) {
      made.rows.push_back(row);
    }
  }
  made.queries = made.rows.size() == all->rows() ? std::move(*all) : take(*all, made.rows);
  if (impute != Impute::none) {
    KNN_AWAIT(filled, fill_queries(&made.queries, impute, fitted.model->shared_training()), 0.5,
              0.5);
    made.filled = filled;
  }
  KNN_AWAIT(warnings, new_codes(data, std::move(theirs), *matches), 0.5, 1);
  made.warnings = std::move(warnings);
  co_return made;
}

} // namespace knn::inline analysis
