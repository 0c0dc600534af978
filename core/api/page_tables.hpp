// Tables into the scene on screen, and out of it.
#pragma once

#include "analysis/column_choice.hpp"
#include "analysis/exports/predictions.hpp"
#include "api/arguments.hpp"
#include "api/table_file.hpp"

namespace knn::inline api {

struct ImportChoice : ChooseColumns {
  /// Whether labels that differ only by case or spaces become one.
  bool merge = false;
  /// As `Settings::test_rows`.
  std::optional<std::string> test_rows{};
};

/// False where the scene hides or locks importing.
bool may_import(const Session& session);
Result<ChoiceSummary> choice_summary(const Session& session, const TableFile& file,
                                     const ImportChoice& choice);
Status load_table(Session& session, const TableFile& file, const std::string& name,
                  const ImportChoice& choice, Origin origin);

using CsvExport = SteppedJob<Exported>;
using ScriptExport = SteppedJob<std::string>;

CsvExport points_csv(const Workspace& workspace);
/// `written` is the same file, read as text throughout.
CsvExport predictions_csv(const Workspace& workspace, const TableFile& file,
                          const TableFile& written);
Result<ScriptExport> python_export(Workspace& workspace);

/// One label or value a row, from the model on screen.
Result<std::vector<Label>> predict_on_screen(Workspace& workspace, const Argument& rows);

KNN_HANDLE(CsvExport)
KNN_HANDLE(ScriptExport)
KNN_NAMES(Origin, author, student)
KNN_MEMBERS(ImportChoice, task, target, features, merge, test_rows)
KNN_MEMBERS(ChoiceSummary, rows, encodings, lookalikes)

} // namespace knn::inline api
