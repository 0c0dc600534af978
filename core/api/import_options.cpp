#include "api/import_options.hpp"

#include "base/limits.hpp"
#include "format/json_input.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline api {
namespace {

Result<std::optional<char>> read_mark(const Json& options, std::string_view key,
                                      std::string_view marks, std::string_view rule) {
  const Json& value = member(options, key);
  if (value.is_null()) {
    return std::optional<char>();
  }
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  if (text.size() != 1 || marks.find(text[0]) == std::string_view::npos) {
    return wrong_value(key, rule, value);
  }
  return std::optional(text[0]);
}

Status read_kinds(const Json& kinds, ReadOptions& reading) {
  if (!kinds.is_null() && !kinds.is_object()) {
    return wrong_value("kinds", "an object with column numbers as keys", kinds);
  }
  for (const auto& [key, kind] : kinds.items()) {
    const auto number = parse_number(key);
    KNN_TRY(column, read_index(number ? Json(*number) : Json(key), "A key of kinds", max_columns));
    if (kind != "number" && kind != "text") {
      return wrong_value("kinds[" + key + "]", R"("number" or "text")", kind);
    }
    reading.kinds[column] = kind == "text" ? ColumnKind::text : ColumnKind::number;
  }
  return {};
}

} // namespace

Result<ImportOptions> import_options(std::string_view json) {
  KNN_TRY(given, parse_json(json, "options"));
  KNN_CHECK(check_keys(given, "options",
                       {"encoding", "sheet", "separator", "headerRow", "decimal", "kinds"}));
  KNN_TRY(separator,
          read_mark(given, "separator", ",;\t |:", "a comma, semicolon, tab, space, bar or colon"));
  KNN_TRY(decimal, read_mark(given, "decimal", ".,", R"("." or ",")"));
  ImportOptions options{separator, {.decimal = decimal}};
  if (const Json& header = member(given, "headerRow"); !header.is_null()) {
    KNN_TRY(row, read_index(header, "headerRow", max_rows));
    options.reading.header_row = row;
  }
  KNN_CHECK(read_kinds(member(given, "kinds"), options.reading));
  return options;
}

} // namespace knn::inline api
