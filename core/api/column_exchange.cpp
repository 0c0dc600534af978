#include "api/column_exchange.hpp"

#include "base/limits.hpp"
#include "format/json_input.hpp"
#include "format/packing.hpp"
#include "scene/edits/cells.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace knn::inline api {
namespace {

bool is_byte(double cell) { return cell >= 0 && cell < 256 && cell == std::floor(cell); }

Result<Column> read_plain_column(const PlainColumn& plain) {
  if ((plain.width != 1 && plain.width != sizeof(double)) ||
      plain.cells.size() % plain.width != 0) {
    return Error{tr("The cells of the column {column} are damaged.", in_quotes(plain.name))};
  }
  std::vector<double> cells(plain.cells.size() / plain.width);
  if (plain.width == 1) {
    std::ranges::transform(plain.cells, cells.begin(),
                           [](char byte) { return static_cast<std::uint8_t>(byte); });
  } else if (!cells.empty()) {
    std::memcpy(cells.data(), plain.cells.data(), plain.cells.size());
  }
  const auto is_huge = [](double cell) { return std::abs(cell) > max_magnitude; };
  if (const auto huge = std::ranges::find_if(cells, is_huge); huge != cells.end()) {
    KNN_CHECK(check_magnitude(*huge, in_quotes(plain.name)));
  }
  Column column{.name = plain.name, .cells = decltype(Column::cells)(cells)};
  if (plain.levels) {
    column.kind = ColumnKind::text;
    column.levels = std::make_shared<const Levels>(*plain.levels);
  }
  return column;
}

PlainColumn plain_column(const Column& column) {
  const std::vector<double> cells = column.cells.to_vector();
  PlainColumn plain{.name = column.name};
  if (column.kind == ColumnKind::text) {
    plain.levels = *column.levels;
  }
  if (std::ranges::all_of(cells, is_byte)) {
    plain.width = 1;
    plain.cells.resize(cells.size());
    std::ranges::transform(cells, plain.cells.begin(), [](double cell) {
      return static_cast<char>(static_cast<std::uint8_t>(cell));
    });
  } else {
    plain.cells.assign(reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(double));
  }
  return plain;
}

} // namespace

Status ColumnExchange::open(Desk& desk, Json head, const std::vector<PlainColumn>& columns) {
  std::vector<Column> read;
  for (const PlainColumn& plain : columns) {
    KNN_TRY(column, read_plain_column(plain));
    read.push_back(std::move(column));
  }
  KNN_TRY(document, load_document(std::move(head), read));
  desk.begin_visit(desk.visit());
  Status received = desk.receive(std::move(document), Sender::host);
  desk.end_visit();
  known_ = std::move(read);
  return received;
}

ExchangedDocument ColumnExchange::take(const Document& document) {
  Packing packing = pack(document);
  ExchangedDocument taken{json_text(packing.head), {}};
  for (const Column& column : packing.columns) {
    if (const auto found = std::ranges::find(known_, column); found != known_.end()) {
      taken.columns.push_back({.known = static_cast<std::size_t>(found - known_.begin())});
    } else {
      taken.columns.push_back({.fresh = plain_column(column)});
    }
  }
  known_ = std::move(packing.columns);
  return taken;
}

std::vector<SettingRule> setting_rules() {
  std::vector<SettingRule> rules;
  for (const Setting& row : all_settings()) {
    Settings settings;
    const Status refused = set_setting(settings, row, std::vector<std::string>{"{value}"});
    rules.push_back(
        {std::string(row.key), row.kind, row.range, keys_of(row.choices), refused.error().message});
  }
  return rules;
}

} // namespace knn::inline api
