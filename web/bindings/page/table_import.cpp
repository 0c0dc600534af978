// From a file that has been read to the scene. shell/page/import/native.ts declares these.
#include "analysis/column_choice.hpp"
#include "bindings/common/table_file.hpp"
#include "bindings/page/workspace.hpp"
#include "data/columns.hpp"

namespace knn::inline bindings {
namespace {

LoadTable command_of(const TableFile& file, const Val& choice) {
  const bool regression = choice["task"].as<std::string>() == "regression";
  const ChooseColumns columns{regression ? Task::regression : Task::classification,
                              choice["target"].as<std::size_t>(),
                              emscripten::vecFromJSArray<std::size_t>(choice["features"])};
  const Table& table = file.imported().table;
  return {{}, choice["merge"].isTrue() ? with_lookalikes_merged(table, columns) : table, columns};
}

Val first_rows(const TableFile& file, std::size_t count, std::size_t width) {
  const Table& table = file.imported().table;
  Val rows = Val::array();
  for (std::size_t row = 0; row < std::min(count, table.row_count()); ++row) {
    std::vector<std::string> texts;
    for (std::size_t at = 0; at < std::min(width, table.columns.size()); ++at) {
      texts.push_back(cell_text(table.columns[at], table.columns[at].cells[row]));
    }
    rows.call<void>("push", plain_array(texts));
  }
  return rows;
}

Result<Val> summary_of(const TableFile& file, const Val& choice) {
  const LoadTable load = command_of(file, choice);
  KNN_TRY(summary, summarise_choice(page_workspace().scene(), load.table, load.columns));
  return object_of({{"rows", Val(summary.rows)},
                    {"encodings", plain_array(summary.encodings)},
                    {"lookalikes", plain_array(summary.lookalikes)}});
}

Result<Val> load(const TableFile& file, const std::string& name, const Val& choice,
                 bool by_author) {
  LoadTable command = command_of(file, choice);
  command.name = name;
  const Origin origin = by_author ? Origin::author : Origin::student;
  KNN_CHECK(page_workspace().session().dispatch(std::move(command), origin));
  return Val::undefined();
}

bool may_import() {
  const Scene& scene = page_workspace().scene();
  return scene.offers(page_part.importing) && !scene.locks(page_part.points);
}

} // namespace

EMSCRIPTEN_BINDINGS(table_import) {
  emscripten::function("firstRows", &first_rows);
  expose<summary_of>("choiceSummary");
  expose<load>("loadTable");
  emscripten::function("mayImport", &may_import);
}

} // namespace knn::inline bindings
