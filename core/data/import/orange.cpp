// Orange's headers: three rows of names, types and flags, or one row of names such as "cD#kind".
#include "data/import/header.hpp"

#include "data/import/spelling.hpp"

#include <algorithm>

namespace knn::inline data {
namespace {

/// A keyword, or a discrete column's values with spaces between them. Nothing for any other text.
std::optional<DeclaredColumn> column_of_type(std::string_view type) {
  if (is_one_of(type, {"c", "continuous", "numeric"})) {
    return DeclaredColumn{.kind = ColumnKind::number};
  }
  if (is_one_of(type, {"s", "string", "text"})) {
    return DeclaredColumn{.role = ColumnRole::aside, .kind = ColumnKind::text};
  }
  if (is_one_of(type, {"d", "discrete", "categorical"}) ||
      type.find(' ') != std::string_view::npos) {
    return DeclaredColumn{.kind = ColumnKind::text};
  }
  return is_one_of(type, {"", "t", "time"}) ? std::optional(DeclaredColumn{}) : std::nullopt;
}

/// False for a word that is no flag.
bool apply_flag(std::string_view flag, DeclaredColumn& column) {
  if (is_one_of(flag, {"class", "c"})) {
    column.role = ColumnRole::target;
  } else if (is_one_of(flag, {"meta", "m", "ignore", "i", "weight", "w"})) {
    column.role = ColumnRole::aside;
  } else {
    return flag.find('=') != std::string_view::npos;
  }
  return true;
}

bool is_listed(std::string_view value, std::string_view list) {
  while (!list.empty()) {
    if (take_until(list, ' ') == value) {
      return true;
    }
  }
  return false;
}

/// Any cell with a space in it could be a list, so lists alone need a flag or their values below.
bool is_row_of_types(const Sheet& sheet, const SheetHeader& header) {
  const auto& lines = sheet.lines();
  const Sheet::Line& types = lines[header.line.value_or(0) + 1];
  bool all_listed = header.first_data < lines.size();
  for (std::size_t column = 0; column < types.extent; ++column) {
    const auto type = sheet.cell(types, column);
    if (header.declared[column].role == ColumnRole::target ||
        (!type.empty() && type.find(' ') == std::string_view::npos)) {
      return true;
    }
    all_listed = all_listed && is_listed(sheet.cell(lines[header.first_data], column), type);
  }
  return all_listed;
}

std::optional<SheetHeader> three_row_header(const Sheet& sheet, std::size_t names) {
  const auto lines = std::span(sheet.lines()).subspan(names);
  if (lines.size() < 3 || lines[1].number != lines[0].number + 1) {
    return std::nullopt;
  }
  const bool has_flags = lines[2].number == lines[0].number + 2; // an empty row is no line
  SheetHeader header{names, names + (has_flags ? 3U : 2U)};
  const std::size_t width = std::max(lines[1].extent, has_flags ? lines[2].extent : 0);
  for (std::size_t at = 0; at < width; ++at) {
    auto column = column_of_type(sheet.cell(lines[1], at));
    if (!column) {
      return std::nullopt;
    }
    for (auto flags = has_flags ? sheet.cell(lines[2], at) : ""; !flags.empty();) {
      if (!apply_flag(take_until(flags, ' '), *column)) {
        return std::nullopt;
      }
    }
    header.declared.push_back(*column);
  }
  return is_row_of_types(sheet, header) ? std::optional(header) : std::nullopt;
}

/// A capital gives the type and a small letter the role. The name is empty if there is no prefix.
DeclaredColumn prefixed_column(std::string_view cell) {
  const auto prefix = take_until(cell, '#');
  if (prefix.empty() || prefix.size() > 2 || cell.empty() || cell.front() == ' ' ||
      prefix.find_first_not_of("CDSTcmiw") != std::string_view::npos) {
    return {};
  }
  DeclaredColumn column;
  if (const std::size_t type = prefix.find_first_of("CDST"); type != std::string_view::npos) {
    column = column_of_type(lowered(prefix.substr(type, 1))).value_or(column);
  }
  if (const std::size_t flag = prefix.find_first_of("cmiw"); flag != std::string_view::npos) {
    apply_flag(prefix.substr(flag, 1), column);
  }
  column.name = cell;
  return column;
}

std::optional<SheetHeader> one_row_header(const Sheet& sheet, std::size_t names) {
  const Sheet::Line& line = sheet.lines()[names];
  SheetHeader header{names, names + 1};
  std::size_t prefixed = 0;
  bool has_target = false;
  for (std::size_t at = 0; at < line.extent; ++at) {
    const auto& column = header.declared.emplace_back(prefixed_column(sheet.cell(line, at)));
    prefixed += column.name.empty() ? 0 : 1;
    has_target = has_target || column.role == ColumnRole::target;
  }
  // A lone "C#4" is more likely a musical note.
  return has_target || prefixed * 2 > line.extent ? std::optional(header) : std::nullopt;
}

} // namespace

std::optional<SheetHeader> orange_header(const Sheet& sheet, std::size_t names) {
  const auto header = three_row_header(sheet, names);
  return header ? header : one_row_header(sheet, names);
}

} // namespace knn::inline data
