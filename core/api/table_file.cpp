#include "api/table_file.hpp"

#include "base/await.hpp"
#include "data/checks/warnings.hpp"
#include "data/columns.hpp"
#include "data/import/lines.hpp"
#include "data/lookalikes.hpp"

namespace knn::inline api {
namespace {

Job<Result<ReadNotes>> check_columns(Table table, ModelColumns use) {
  KNN_AWAIT(warnings, warnings_of(std::move(table), std::move(use)), 0, 1);
  co_return warnings;
}

} // namespace

Status TableFile::configure(std::string_view options_json) {
  KNN_TRY(read, import_options(options_json));
  options_ = std::move(read);
  return {};
}

Result<Dialect> TableFile::open_text(ByteString start) {
  KNN_TRY(dialect, dialect_of(with_plain_line_ends(start), options_.separator));
  text_.emplace(dialect);
  return dialect;
}

void TableFile::open_records(const ByteString& names) {
  Dialect dialect;
  for (std::string_view rest = names; !rest.empty();) {
    dialect.names.emplace_back(take_until(rest, packed_cell_end));
  }
  sheet_ = Sheet(std::move(dialect));
}

Status TableFile::open_idx(const std::string& name, const ByteString& start, double size) {
  return idx_.open(name, start, size);
}

std::span<std::uint8_t> TableFile::room(std::size_t size) {
  bytes_.resize(std::max(size, bytes_.size()));
  return {reinterpret_cast<std::uint8_t*>(bytes_.data()), bytes_.size()};
}

bool TableFile::is_plain(std::size_t length) const {
  return is_plain_ascii(std::string_view(bytes_).substr(0, length));
}

Status TableFile::add(std::size_t length) {
  const auto rows = std::string_view(bytes_).substr(0, length);
  if (!idx_.empty()) {
    return idx_.add(rows);
  }
  return text_ ? text_->add(with_plain_line_ends({bytes_.data(), rows.size()}))
               : sheet_.add_packed(rows);
}

Result<double> TableFile::step(const Budget& budget) {
  if (!idx_.empty()) {
    reading_.job.emplace(IdxSet::read(std::exchange(idx_, {}), options_.reading));
  } else if (!reading_.job && !reading_.value) {
    reading_.job.emplace(text_ ? TextReader::read(std::move(*text_), options_.reading)
                               : read_table(std::exchange(sheet_, Sheet()), options_.reading));
  }
  return reading_.step(budget);
}

Description TableFile::describe() const {
  const Imported& read = imported();
  Description described{read.table.row_count(), read.header_row, {}, read.notes, read.suggestion};
  for (const Column& column : read.table.columns) {
    described.columns.push_back({column.name, column.kind});
  }
  return described;
}

Suggestion TableFile::suggestion(std::size_t target) const {
  return suggest(imported().table, imported().profiles, target);
}

ColumnCheck TableFile::check(const ModelColumns& use) const {
  const Imported& read = imported();
  return use == read.suggestion.use() ? ColumnCheck{{}, read.warnings}
                                      : ColumnCheck{check_columns(read.table, use)};
}

std::vector<std::vector<std::string>> TableFile::first_rows(std::size_t count,
                                                            std::size_t width) const {
  const Table& table = imported().table;
  std::vector<std::vector<std::string>> rows(std::min(count, table.row_count()));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t at = 0; at < std::min(width, table.columns.size()); ++at) {
      rows[row].push_back(cell_text(table.columns[at], table.columns[at].cells[row]));
    }
  }
  return rows;
}

std::vector<std::string> TableFile::lookalikes(std::size_t column) const {
  return lookalike_sentences(imported().table.columns.at(column));
}

std::span<const double> TableFile::cells(std::size_t column) {
  numbers_.resize(imported().table.row_count());
  imported().table.columns.at(column).cells.copy_to(0, std::span(numbers_));
  return numbers_;
}

ByteString TableFile::levels(std::size_t column) const {
  ByteString packed;
  for (const std::string& level : *imported().table.columns.at(column).levels) {
    packed.append(level).push_back(packed_cell_end);
  }
  return packed;
}

} // namespace knn::inline api
