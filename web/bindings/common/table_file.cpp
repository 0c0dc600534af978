#include "bindings/common/table_file.hpp"

#include "base/limits.hpp"
#include "data/import/file_kind.hpp"
#include "data/lookalikes.hpp"

namespace knn::inline bindings {
namespace {

Val mark_value(char mark) { return Val(std::string(mark == 0 ? 0 : 1, mark)); }

Result<Val> kind_of_file(const std::string& first_bytes, double size) {
  KNN_TRY(kind, file_kind(first_bytes, size));
  return Val(kind == FileKind::json ? "json" : (kind == FileKind::text ? "text" : "workbook"));
}

Result<Val> check_sheet(double rows, double columns) {
  KNN_CHECK(check_sheet_size(rows, columns));
  return Val::undefined();
}

Result<Val> configure(TableFile& file, const std::string& options) {
  KNN_TRY(read, import_options(options));
  file.options = std::move(read);
  return Val::undefined();
}

Result<Val> open_text(TableFile& file, const std::string& start) {
  KNN_TRY(dialect, dialect_of(start, file.options.separator));
  file.sheet = Sheet(dialect);
  return object_of({{"separator", mark_value(dialect.separator)},
                    {"quote", mark_value(dialect.quote)},
                    {"escape", mark_value(dialect.escape)},
                    {"comment", mark_value(dialect.comment)},
                    {"linesBefore", Val(dialect.lines_before)}});
}

Result<Val> room(TableFile& file, std::size_t size) {
  file.bytes.resize(std::max(size, file.bytes.size()));
  return byte_view(file.bytes);
}

Result<Val> add(TableFile& file, std::size_t length, bool packed) {
  const auto rows = std::string_view(file.bytes).substr(0, length);
  KNN_CHECK(packed ? file.sheet.add_packed(rows) : file.sheet.add_unquoted(rows));
  return Val::undefined();
}

std::size_t next_row(const TableFile& file) { return file.sheet.next_number(); }

Result<Val> step(TableFile& file, double milliseconds) {
  if (!file.reading.job && !file.reading.value) {
    file.reading.job.emplace(read_table(std::exchange(file.sheet, Sheet()), file.options.reading));
  }
  return file.reading.step(milliseconds);
}

Val suggestion_value(const Suggestion& suggestion) {
  const std::vector<std::string> reasons(suggestion.reasons.begin(), suggestion.reasons.end());
  return object_of(
      {{"task", Val(suggestion.task == Task::regression ? "regression" : "classification")},
       {"target", Val(suggestion.target)},
       {"features", plain_array(suggestion.features)},
       {"reasons", plain_array(reasons)}});
}

Val describe(const TableFile& file) {
  const Imported& imported = file.imported();
  const Val columns = Val::array();
  for (const Column& column : imported.table.columns) {
    const Val kind(column.kind == ColumnKind::text ? "text" : "number");
    columns.call<void>("push", object_of({{"name", Val(column.name)}, {"kind", kind}}));
  }
  const Val notes = Val::array();
  for (const ReadNote& note : imported.notes) {
    notes.call<void>("push",
                     object_of({{"text", Val(note.text)}, {"doubtful", Val(note.doubtful)}}));
  }
  return object_of({{"rowCount", Val(imported.table.row_count())},
                    {"headerRow", Val(imported.header_row)},
                    {"columns", columns},
                    {"notes", notes},
                    {"suggestion", suggestion_value(imported.suggestion)}});
}

Val suggestion_for(const TableFile& file, std::size_t target) {
  return suggestion_value(suggest(file.imported().table, file.imported().profiles, target));
}

Val lookalikes(const TableFile& file, std::size_t column) {
  return plain_array(lookalike_sentences(file.imported().table.columns.at(column)));
}

Result<Val> cells(TableFile& file, std::size_t column) {
  file.numbers = file.imported().table.columns.at(column).cells.to_vector();
  return Val(emscripten::typed_memory_view(file.numbers.size(), file.numbers.data()));
}

Result<Val> levels(TableFile& file, std::size_t column) {
  file.bytes.clear();
  for (const std::string& level : *file.imported().table.columns.at(column).levels) {
    file.bytes.append(level).push_back(packed_cell_end);
  }
  return byte_view(file.bytes);
}

EMSCRIPTEN_BINDINGS(table_file) {
  emscripten::constant("maxFileBytes", max_file_bytes);
  expose<kind_of_file>("fileKind");
  expose<check_sheet>("checkSheetSize");
  emscripten::class_<TableFile>("TableFile")
      .constructor()
      .function("configure", &Answering<configure>::call)
      .function("openText", &Answering<open_text>::call)
      .function("room", &Answering<room>::call)
      .function("add", &Answering<add>::call)
      .function("nextRow", &next_row)
      .function("step", &Answering<step>::call)
      .function("describe", &describe)
      .function("suggestion", &suggestion_for)
      .function("lookalikes", &lookalikes)
      .function("cells", &Answering<cells>::call)
      .function("levels", &Answering<levels>::call);
}

} // namespace
} // namespace knn::inline bindings
