#include "api/page_tables.hpp"

#include "analysis/exports/python_script.hpp"
#include "api/test_set.hpp"
#include "base/await.hpp"
#include "knn/predict.hpp"
#include "text/message.hpp"

namespace knn::inline api {
namespace {

Table chosen_table(const TableFile& file, const ImportChoice& choice) {
  const Table& table = file.imported().table;
  return choice.merge ? with_lookalikes_merged(table, choice) : table;
}

/// The model on screen may lag the scene, so the export fits its own, reusing what it can.
Job<Result<Exported>> export_scene(Scene scene, Fitted previous,
                                   std::optional<SecondFile> rows = {}, Table written = {}) {
  KNN_AWAIT(fitted, fit_scene(std::move(scene), std::move(previous)), 0, 0.05);
  KNN_AWAIT(exported, rows ? export_predictions(fitted, *rows, written) : export_points(fitted),
            0.05, 1);
  co_return exported;
}

Result<const Fitted*> current_fit(Workspace& workspace) {
  const Fitted& fitted = workspace.fitted_now();
  if (!workspace.is_current()) {
    return Error{tr("There is not enough memory to fit the model.")};
  }
  return &fitted;
}

} // namespace

bool may_import(const Session& session) {
  return session.scene().offers(page_part.importing) && !session.scene().locks(page_part.points);
}

Result<ChoiceSummary> choice_summary(const Session& session, const TableFile& file,
                                     const ImportChoice& choice) {
  return summarise_choice(session.scene(), chosen_table(file, choice), choice);
}

Status load_table(Session& session, const TableFile& file, const std::string& name,
                  const ImportChoice& choice, Origin origin) {
  return session.dispatch(
      LoadTable{name, chosen_table(file, choice), choice, choice.test_rows.value_or("")}, origin);
}

CsvExport points_csv(const Workspace& workspace) {
  return {export_scene(workspace.scene(), workspace.fitted())};
}

CsvExport predictions_csv(const Workspace& workspace, const TableFile& file,
                          const TableFile& written) {
  return {export_scene(workspace.scene(), workspace.fitted(), second_file(file, false),
                       written.imported().table)};
}

Result<ScriptExport> python_export(Workspace& workspace) {
  KNN_TRY(fitted, current_fit(workspace));
  return ScriptExport{python_script(*fitted)};
}

Result<std::vector<Label>> predict_on_screen(Workspace& workspace, const Argument& rows) {
  KNN_TRY(fitted, current_fit(workspace));
  if (!fitted->model) {
    return Error{"predict needs at least 1 training row, but the scene has none."};
  }
  KNN_TRY(queries, read_queries(rows, "Q", fitted->model->shared_training(),
                                fitted->model->options().impute));
  const auto& classes = fitted->examples->classes;
  std::vector<Label> labels;
  for (const double value : predict_values(fitted->model, std::move(queries)).finish()) {
    labels.push_back(classes.empty() ? value : classes[static_cast<std::size_t>(value)].label);
  }
  return labels;
}

} // namespace knn::inline api
