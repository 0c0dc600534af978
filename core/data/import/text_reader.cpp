#include "data/import/text_reader.hpp"

#include "base/await.hpp"
#include "data/import/arff.hpp"
#include "data/import/csv.hpp"
#include "text/message.hpp"

#include <utility>

namespace knn::inline data {

Status TextReader::add(std::string_view lines) {
  const Dialect& dialect = sheet_.dialect();
  while (!lines.empty() && sheet_.next_number() <= dialect.lines_before) {
    take_until(lines);
    KNN_CHECK(sheet_.add_row({}));
  }
  switch (dialect.format) {
  case TextFormat::arff:
    return add_arff(lines);
  case TextFormat::libsvm:
    return add_libsvm(lines);
  case TextFormat::csv:
    break;
  }
  return held_.empty() ? add_csv(lines) : add_csv(std::exchange(held_, {}).append(lines));
}

Status TextReader::add_csv(std::string_view lines) {
  constexpr std::size_t longest_row = 1 << 21;
  while (!lines.empty()) {
    const CsvRow row = take_csv_row(lines, sheet_.dialect().separator, unquoted_);
    if (row.state == CsvRow::State::unfinished && lines.size() <= longest_row) {
      held_ = lines;
      break;
    }
    if (row.state != CsvRow::State::whole) {
      return unclosed_quote(sheet_.next_number());
    }
    KNN_CHECK(sheet_.add_row(row.cells, row.cell_end));
  }
  return {};
}

Status TextReader::add_arff(std::string_view lines) {
  while (!lines.empty()) {
    KNN_TRY(row, arff_row(take_until(lines), sheet_.dialect(), sheet_.next_number()));
    has_weights_ = has_weights_ || row.has_weight;
    KNN_CHECK(sheet_.add_row(row.cells));
  }
  return {};
}

Status TextReader::add_libsvm(std::string_view lines) {
  held_.append(lines);
  while (!lines.empty()) {
    KNN_CHECK(libsvm_.survey(take_until(lines), ++held_lines_));
  }
  return {};
}

Job<Status> TextReader::expand_libsvm() {
  constexpr std::size_t cells_between_pauses = 8192;
  sheet_ = Sheet(libsvm_.dialect());
  const std::size_t block = 1 + cells_between_pauses / sheet_.dialect().names.size();
  const std::string text = std::exchange(held_, {});
  std::string_view lines = text;
  for (std::size_t line = 0; !lines.empty(); ++line) {
    if (auto added = sheet_.add_row(libsvm_.cells(take_until(lines))); !added) {
      co_return added;
    }
    if (line % block == 0) {
      co_yield static_cast<double>(line) / static_cast<double>(held_lines_);
    }
  }
  co_return Status{};
}

Job<Result<Imported>> TextReader::read(TextReader reader, ReadOptions options) {
  const bool sparse = reader.sheet_.dialect().format == TextFormat::libsvm;
  const double share = sparse ? 0.4 : 0;
  if (sparse) {
    KNN_AWAIT(expanded, reader.expand_libsvm(), 0, share);
    if (!expanded) {
      co_return expanded.error();
    }
  } else if (!reader.held_.empty()) {
    co_return unclosed_quote(reader.sheet_.next_number());
  }
  KNN_AWAIT(imported, read_table(std::move(reader.sheet_), std::move(options)), share, 1);
  if (imported && reader.has_weights_) {
    imported->notes.push_back(
        {tr("The weights of rows, in braces, are ignored: every row counts once."), true});
  }
  if (imported && sparse) {
    imported->notes.push_back(
        {tr("Read as libsvm: the label is first, and an absent value is 0.")});
  }
  if (imported && reader.libsvm_.has_queries()) {
    imported->notes.push_back({tr("The query ids (qid) are ignored.")});
  }
  co_return imported;
}

} // namespace knn::inline data
