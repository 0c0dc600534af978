// The scene and its model: for a script or a host page, and for the dialogs that import and export.
#include "api/page_tables.hpp"
#include "api/test_set.hpp"
#include "base/limits.hpp"
#include "bindings/common/arguments.hpp"
#include "bindings/page/js_json.hpp"
#include "bindings/page/page.hpp"
#include "data/stored_size.hpp"
#include "format/scene_json.hpp"
#include "scene/data_views.hpp"

namespace knn::inline bindings {
namespace {

template <auto Apply> Status with_patch(Session& session, const Val& patch) {
  KNN_TRY(json, json_from_js(patch));
  return Apply(session, std::move(json));
}

/// True if the plot has now taken the place of the view that the table opened with.
bool stage_plot(Session& session) {
  Scene scene = session.scene();
  open_with(scene, stage_view.plot);
  return scene.settings.stage != session.scene().settings.stage &&
         session.dispatch(SetSetting{"stage", scene.settings.stage}, Origin::author);
}

/// A lesson keeps the table of each step as JSON.
Status import_table(Session& session, const LessonPlayer& player, const TableFile& file,
                    const std::string& name, const ImportChoice& choice, Origin origin) {
  KNN_CHECK(player.lesson() ? check_fits_lesson(file.imported().table) : Status());
  return load_table(session, file, name, choice, origin);
}

std::span<const std::uint8_t> csv_bytes(const CsvExport& it) {
  const std::string& csv = it.value.value().csv;
  return {reinterpret_cast<const std::uint8_t*>(csv.data()), csv.size()};
}

EMSCRIPTEN_BINDINGS(scene) {
  expose<&Session::commits>("commits");
  expose<[](Session& it) { it.exchange({it.scene(), {}}); }>("forgetHistory");
  expose<[](Session& it) { return state_of(it.scene()); }>("getState");
  expose<[](Session& it) { return state_without_rows(it.scene()); }>("withheldState");
  expose<with_patch<apply_patch>>("setState");
  expose<with_patch<patch_blindly>>("setStateBlindly");
  expose<stage_plot>("stagePlot");
  expose<predict_on_screen>("predict");

  expose<[](Session& it, std::string_view part) { return it.scene().hides({part}); }>("hides");
  expose<[](Session& it, std::string_view part) { return it.scene().locks({part}); }>("locks");
  expose<may_import>("mayImport");
  expose<choice_summary>("choiceSummary");
  expose<import_table>("loadTable");

  expose<flagged_test_rows>("flaggedTestRows");
  expose<condition_form>("conditionForm");
  expose<column_texts>("columnTexts");
  expose<condition_summary>("conditionSummary");
  expose<set_test_rows>("setTestRows");
  expose<[] { return max_columns; }>("maxColumns");
  expose<second_file_kinds>("secondFileKinds");
  expose<test_file_notes>("testFileNotes");
  expose<add_test_file>("addTestFile");

  expose<[](Session& it) { return it.scene().data.name; }>("dataName");
  expose<points_csv>("exportPoints");
  expose<predictions_csv>("exportPredictions");
  expose<&CsvExport::step>("CsvExport.step");
  expose<csv_bytes>("CsvExport.bytes");
  expose<[](CsvExport& it) { return it.value.value().notes(); }>("CsvExport.notes");
  expose<destroy<CsvExport>>("CsvExport.delete");
  expose<python_export>("exportPython");
  expose<&ScriptExport::step>("ScriptExport.step");
  expose<[](ScriptExport& it) { return it.value.value(); }>("ScriptExport.text");
  expose<destroy<ScriptExport>>("ScriptExport.delete");
}

} // namespace
} // namespace knn::inline bindings
