// Reading a table, which both modules can.
#include "api/table_file.hpp"

#include "base/limits.hpp"
#include "bindings/common/expose.hpp"
#include "data/import/file_kind.hpp"

namespace knn::inline bindings {

KNN_NAMES(FileKind, text, records, json, zip, old_workbook, gzip, idx)

EMSCRIPTEN_BINDINGS(table_file) {
  expose<[] { return max_file_bytes; }>("maxFileBytes");
  expose<[](const ByteString& start, double size) { return file_kind(start, size); }>("fileKind");
  expose<check_sheet_size>("checkSheetSize");
  expose<[] { return TableFile(); }>("newTableFile");
  expose<&TableFile::configure>("TableFile.configure");
  expose<&TableFile::open_text>("TableFile.openText");
  expose<&TableFile::open_records>("TableFile.openRecords");
  expose<&TableFile::open_idx>("TableFile.openIdx");
  expose<&TableFile::lack>("TableFile.lack");
  expose<&TableFile::room>("TableFile.room");
  expose<&TableFile::is_plain>("TableFile.isPlain");
  expose<&TableFile::add>("TableFile.add");
  expose<&TableFile::step>("TableFile.step");
  expose<&TableFile::describe>("TableFile.describe");
  expose<&TableFile::suggestion>("TableFile.suggestion");
  expose<&TableFile::warnings>("TableFile.warnings");
  expose<&TableFile::check>("TableFile.check");
  expose<&ColumnCheck::step>("ColumnCheck.step");
  expose<[](ColumnCheck& it) { return it.value.value(); }>("ColumnCheck.warnings");
  expose<destroy<ColumnCheck>>("ColumnCheck.delete");
  expose<&TableFile::first_rows>("TableFile.firstRows");
  expose<&TableFile::lookalikes>("TableFile.lookalikes");
  expose<&TableFile::cells>("TableFile.cells");
  expose<&TableFile::levels>("TableFile.levels");
  expose<destroy<TableFile>>("TableFile.delete");
}

} // namespace knn::inline bindings
