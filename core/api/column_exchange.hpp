// The document on screen as a JSON head and plain columns, for a host that keeps it: a notebook.
// The head and the order of the columns are those of "format/packing.hpp".
#pragma once

#include "api/values.hpp"
#include "documents/desk.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline api {

struct PlainColumn {
  std::string name;
  /// For a column of texts, whose cells are positions here.
  std::optional<std::vector<std::string>> levels;
  /// The bytes of a cell: 1 for a whole number up to 255, or 8 for a double. NaN is a gap.
  std::size_t width = sizeof(double);
  ByteString cells;
};

/// A column that the host has already, by its position in the last exchange, or else the column.
struct ExchangedColumn {
  std::optional<std::size_t> known;
  std::optional<PlainColumn> fresh;
};

struct ExchangedDocument {
  /// JSON.
  std::string head;
  std::vector<ExchangedColumn> columns;
};

/// Remembers the columns that went either way, so that an edit sends only those that it changed.
class ColumnExchange {
public:
  /// As what the page was opened for: answers in it are the reader's own, and no hand-in.
  Status open(Desk& desk, nlohmann::json head, const std::vector<PlainColumn>& columns);
  ExchangedDocument take(const Document& document);

private:
  std::vector<Column> known_;
};

/// With these a host can refuse a setting's value before a page has started.
struct SettingRule {
  std::string key;
  SettingKind kind;
  Range range;
  std::vector<std::string> choices;
  /// With a slot named `value`.
  std::string refusal;
};
std::vector<SettingRule> setting_rules();

KNN_NAMES(SettingKind, flag, whole, number, choice, wholes, numbers, choices, text)
KNN_MEMBERS(Range, low, high, excludes_low)
KNN_MEMBERS(SettingRule, key, kind, range, choices, refusal)
KNN_MEMBERS(PlainColumn, name, levels, width, cells)
KNN_MEMBERS(ExchangedColumn, known, fresh)
KNN_MEMBERS(ExchangedDocument, head, columns)

} // namespace knn::inline api
