// One file on its way to becoming a table, for the page and the library alike.
#pragma once

#include "api/import_options.hpp"
#include "api/stepped_job.hpp"
#include "api/values.hpp"
#include "data/import/idx_set.hpp"
#include "data/import/text_reader.hpp"

#include <optional>
#include <span>

namespace knn::inline api {

struct ColumnHead {
  std::string name;
  ColumnKind kind;
};

struct Description {
  std::size_t row_count;
  std::size_t header_row;
  std::vector<ColumnHead> columns;
  ReadNotes notes;
  Suggestion suggestion;
};

using ColumnCheck = SteppedJob<ReadNotes>;

/// It is configured, given its rows, stepped to the end, and then asked about. A span is good until
/// the next call.
class TableFile {
public:
  Status configure(std::string_view options_json);
  /// After this, `add` takes the file's lines from the first on, whole and with any line ends.
  /// Otherwise it takes packed rows.
  Result<Dialect> open_text(ByteString start);
  /// For rows that are all data. Each name is followed by `packed_cell_end`.
  void open_records(const ByteString& names);
  /// For each of several IDX files, whose bytes `add` then takes. `size` is that of the whole file.
  Status open_idx(const std::string& name, const ByteString& start, double size);
  /// A sentence on an IDX file that is still needed, if any is.
  std::string lack() const { return idx_.lack(); }
  /// Where to write the bytes, or the UTF-8 of the rows, that `add` then takes.
  std::span<std::uint8_t> room(std::size_t size);
  /// Whether so many bytes of the room are text that needs no decoding.
  bool is_plain(std::size_t length) const;
  Status add(std::size_t length);
  Result<double> step(const Budget& budget);

  const Imported& imported() const { return reading_.value.value(); }
  Description describe() const;
  Suggestion suggestion(std::size_t target) const;
  /// What may mislead if the suggested columns are used, or these.
  ReadNotes warnings() const { return imported().warnings; }
  ColumnCheck check(const ModelColumns& use) const;
  /// The texts of the top left cells.
  std::vector<std::vector<std::string>> first_rows(std::size_t count, std::size_t width) const;
  /// A sentence for each group of labels that differ only by case or spaces.
  std::vector<std::string> lookalikes(std::size_t column) const;
  /// Numbers, or positions in `levels`; NaN where missing.
  std::span<const double> cells(std::size_t column);
  /// Each is followed by `packed_cell_end`.
  ByteString levels(std::size_t column) const;

private:
  ImportOptions options_;
  Sheet sheet_;
  std::optional<TextReader> text_;
  IdxSet idx_;
  SteppedJob<Imported> reading_;
  std::string bytes_;
  std::vector<double> numbers_;
};

KNN_HANDLE(TableFile)
KNN_HANDLE(ColumnCheck)
KNN_NAMES(Task, classification, regression)
KNN_NAMES(ColumnKind, number, text)
KNN_MEMBERS(Dialect, separator)
KNN_MEMBERS(Suggestion, task, target, features, reasons, target_is_guess, likely_targets)
KNN_MEMBERS(ModelColumns, task, target, features)
KNN_NAMES(RemedyKind, leave_out, as_numbers, code_as_missing, code_as_number, keep_words,
          words_as_missing, drop_repeats, keep_repeats)
KNN_MEMBERS(Remedy, label, kind, columns, code)
KNN_MEMBERS(ReadNote, text, doubtful, remedy)
KNN_MEMBERS(ColumnHead, name, kind)
KNN_MEMBERS(Description, row_count, header_row, columns, notes, suggestion)

} // namespace knn::inline api
