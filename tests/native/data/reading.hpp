#pragma once

#include "data/columns.hpp"
#include "data/whole_text.hpp"

#include <doctest/doctest.h>

namespace knn {

inline Imported read(std::string_view text, const ReadOptions& options = {}) {
  auto result = read_whole_text(text, options);
  REQUIRE_MESSAGE(static_cast<bool>(result), (result ? "" : result.error().message));
  return *result;
}

inline std::string refusal_of(std::string_view text) {
  const auto result = read_whole_text(text);
  return result ? "" : result.error().message;
}

/// "x=1|2 kind:a|" is a column of numbers, then one of text whose last cell is missing.
inline std::string shown(const Table& table) {
  std::string text;
  for (const Column& column : table.columns) {
    text += (text.empty() ? "" : " ") + column.name + (column.kind == ColumnKind::text ? ":" : "=");
    column.cells.for_each([&](std::size_t row, double cell) {
      text += (row > 0 ? "|" : "") + cell_text(column, cell);
    });
  }
  return text;
}

inline std::string table_of(std::string_view text, const ReadOptions& options = {}) {
  return shown(read(text, options).table);
}

inline std::string doubts_of(std::string_view text, const ReadOptions& options = {}) {
  std::string doubts;
  for (const ReadNote& note : read(text, options).notes) {
    doubts += note.doubtful ? note.text : "";
  }
  return doubts;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t time = 0; time < times; ++time) {
    all += text;
  }
  return all;
}

} // namespace knn
