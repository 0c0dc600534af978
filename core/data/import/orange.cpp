// The three header rows of Orange's .tab files: names, types and flags.
#include "data/import/header.hpp"

#include "data/import/spelling.hpp"

namespace knn::inline data {
namespace {

/// A type is a keyword, or a discrete column's values with spaces between them.
bool holds_types(const Sheet& sheet, const Sheet::Line& line) {
  bool any_keyword = false;
  for (std::size_t column = 0; column < line.extent; ++column) {
    const auto type = sheet.cell(line, column);
    const bool keyword = is_one_of(type, {"c", "d", "s", "t", "continuous", "discrete", "string",
                                          "time", "numeric", "categorical", "text"});
    if (!keyword && !type.empty() && type.find(' ') == std::string_view::npos) {
      return false;
    }
    any_keyword = any_keyword || keyword;
  }
  return any_keyword;
}

std::optional<ColumnRole> role_of(std::string_view flags) {
  ColumnRole role = ColumnRole::unstated;
  while (!flags.empty()) {
    const auto flag = take_until(flags, ' ');
    if (is_one_of(flag, {"class", "c"})) {
      role = ColumnRole::target;
    } else if (is_one_of(flag, {"meta", "m", "ignore", "i", "weight", "w"})) {
      role = ColumnRole::aside;
    } else if (flag.find('=') == std::string_view::npos) {
      return std::nullopt;
    }
  }
  return role;
}

} // namespace

std::optional<SheetHeader> orange_header(const Sheet& sheet) {
  const auto& lines = sheet.lines();
  if (lines.size() < 3 || lines[1].number != 2 || !holds_types(sheet, lines[1])) {
    return std::nullopt;
  }
  if (lines[2].number != 3) {
    return SheetHeader{0, 2}; // no flags
  }
  SheetHeader header{0, 3};
  for (std::size_t column = 0; column < lines[2].extent; ++column) {
    const auto role = role_of(sheet.cell(lines[2], column));
    if (!role) {
      return std::nullopt;
    }
    header.declared.push_back({*role});
  }
  return header;
}

} // namespace knn::inline data
