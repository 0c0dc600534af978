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

/// Calls `read(column, value, name)` for each member of an option that goes by column number.
template <class Read>
Status read_by_column(const Json& options, const std::string& name, Read read) {
  const Json& given = member(options, name);
  if (!given.is_null() && !given.is_object()) {
    return wrong_value(name, "an object with column numbers as keys", given);
  }
  for (const auto& [key, value] : given.items()) {
    const auto number = parse_number(key);
    KNN_TRY(column,
            read_index(number ? Json(*number) : Json(key), "A key of " + name, max_columns));
    KNN_CHECK(read(column, value, item(name, column)));
  }
  return {};
}

Status read_kinds(const Json& options, ReadOptions& reading) {
  return read_by_column(
      options, "kinds",
      [&](std::size_t column, const Json& kind, const std::string& name) -> Status {
        if (kind != "number" && kind != "text") {
          return wrong_value(name, R"("number" or "text")", kind);
        }
        reading.kinds[column] = kind == "text" ? ColumnKind::text : ColumnKind::number;
        return {};
      });
}

Status read_missing(const Json& options, ReadOptions& reading) {
  return read_by_column(
      options, "missing",
      [&](std::size_t column, const Json& codes, const std::string& name) -> Status {
        if (!codes.is_array()) {
          return wrong_value(name, "a list of numbers", codes);
        }
        for (std::size_t at = 0; at < codes.size(); ++at) {
          KNN_TRY(code, read_number(codes[at], item(name, at)));
          reading.missing[column].insert(code);
        }
        return {};
      });
}

Status read_keep_words(const Json& columns, ReadOptions& reading) {
  if (!columns.is_null() && !columns.is_array()) {
    return wrong_value("keepWords", "a list of column numbers", columns);
  }
  for (std::size_t at = 0; at < columns.size(); ++at) {
    KNN_TRY(column, read_index(columns[at], item("keepWords", at), max_columns));
    reading.keep_words.insert(column);
  }
  return {};
}

} // namespace

Result<ImportOptions> import_options(std::string_view json) {
  KNN_TRY(given, parse_json(json, "options"));
  KNN_CHECK(check_keys(given, "options",
                       {"encoding", "sheet", "separator", "headerRow", "decimal", "kinds",
                        "missing", "keepWords", "dropRepeats"}));
  KNN_TRY(separator,
          read_mark(given, "separator", ",;\t |:", "a comma, semicolon, tab, space, bar or colon"));
  KNN_TRY(decimal, read_mark(given, "decimal", ".,", R"("." or ",")"));
  ImportOptions options{separator, {.decimal = decimal}};
  if (const Json& header = member(given, "headerRow"); !header.is_null()) {
    KNN_TRY(row, read_index(header, "headerRow", max_rows));
    options.reading.header_row = row;
  }
  if (const Json& drop = member(given, "dropRepeats"); !drop.is_null()) {
    KNN_TRY(flag, read_flag(drop, "dropRepeats"));
    options.reading.drop_repeats = flag;
  }
  KNN_CHECK(read_kinds(given, options.reading));
  KNN_CHECK(read_missing(given, options.reading));
  KNN_CHECK(read_keep_words(member(given, "keepWords"), options.reading));
  return options;
}

} // namespace knn::inline api
