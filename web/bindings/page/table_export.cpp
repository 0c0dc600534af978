// CSV files of the scene's points, and of predictions. shell/page/export/native.ts declares these.
#include "analysis/exports/predictions.hpp"
#include "base/await.hpp"
#include "bindings/common/table_file.hpp"
#include "bindings/page/workspace.hpp"

namespace knn::inline bindings {
namespace {

struct SecondFile {
  Table table;
  bool has_names = true;
};

/// The model on screen may lag the scene, so the export fits its own, reusing what it can.
Job<Result<Exported>> export_scene(Scene scene, Fitted previous, std::optional<SecondFile> file) {
  KNN_AWAIT(fitted, fit_scene(std::move(scene), std::move(previous)), 0, 0.05);
  KNN_AWAIT(exported,
            file ? export_predictions(fitted, file->table, file->has_names) : export_points(fitted),
            0.05, 1);
  co_return exported;
}

using CsvExport = SteppedJob<Exported>;

CsvExport started(std::optional<SecondFile> file) {
  const Workspace& workspace = page_workspace();
  return {export_scene(workspace.scene(), workspace.fitted(), std::move(file)), {}};
}

CsvExport of_points() { return started(std::nullopt); }

CsvExport of_predictions(const TableFile& file) {
  const Imported& imported = file.imported();
  return started({{imported.table, std::ranges::any_of(imported.profiles, &ColumnProfile::named)}});
}

Result<Val> step(CsvExport& csv, double milliseconds) { return csv.step(milliseconds); }
Val bytes(CsvExport& csv) { return byte_view(csv.value.value().csv); }
Val notes(const CsvExport& csv) { return plain_array(csv.value.value().notes()); }

std::string data_name() { return page_workspace().scene().data.name; }

} // namespace

EMSCRIPTEN_BINDINGS(table_export) {
  emscripten::function("dataName", &data_name);
  emscripten::class_<CsvExport>("CsvExport")
      .function("step", &Answering<step>::call)
      .function("bytes", &bytes)
      .function("notes", &notes);
  emscripten::function("exportPoints", &of_points,
                       emscripten::return_value_policy::take_ownership());
  emscripten::function("exportPredictions", &of_predictions,
                       emscripten::return_value_policy::take_ownership());
}

} // namespace knn::inline bindings
