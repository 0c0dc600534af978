#include "data/import/sheet.hpp"

#include "base/limits.hpp"
#include "data/import/separators.hpp"
#include "data/stored_size.hpp"
#include "text/message.hpp"

#include <algorithm>

namespace knn::inline data {
namespace {

constexpr double margin = 100;

/// The result lives in `buffer`.
std::string_view without_empty_cells(std::string_view row, char cell_end, std::string& buffer) {
  buffer.clear();
  while (!row.empty()) {
    if (const auto cell = bare(take_until(row, cell_end)); !cell.empty()) {
      buffer.append(buffer.empty() ? 0 : 1, cell_end).append(cell);
    }
  }
  return buffer;
}

} // namespace

Status check_table_size(double rows, double columns) {
  if (columns > max_columns) {
    return Error{tr("The table has more than {most} columns, which is the limit.", max_columns)};
  }
  if (rows > max_rows) {
    return Error{tr("The table has more than {most} rows, which is the limit.", max_rows)};
  }
  return check_stored_bytes(rows * columns);
}

Status check_sheet_size(double rows, double columns) {
  return check_table_size(std::max(0.0, rows - margin), columns - std::min(margin, columns / 10));
}

Sheet::Sheet(Dialect dialect) : dialect_(std::move(dialect)) {}

Status Sheet::add_packed(std::string_view rows) {
  while (!rows.empty()) {
    KNN_CHECK(add_row(take_until(rows, packed_row_end)));
  }
  return {};
}

Status Sheet::add_row(std::string_view row, char cell_end) {
  const Line line = store(row, cell_end, next_number_++);
  if (line.extent == 0) {
    return {};
  }
  lines_.push_back(line);
  if (line.extent > max_columns) {
    KNN_CHECK(check_sheet_size(0, line.extent));
  }
  // As UTF-8 a file may be three times as long. Only a workbook that repeats cells gets further.
  if (text_size_ > 3 * max_file_bytes) {
    return check_stored_bytes(static_cast<double>(text_size_));
  }
  if (lines_.size() <= max_rows && cell_count_ <= max_table_bytes) {
    return {};
  }
  const auto count = static_cast<double>(lines_.size());
  return check_sheet_size(count, static_cast<double>(cell_count_) / count);
}

/// The scans of "separators.hpp" may read past what is asked for.
char* Sheet::room_for(std::size_t size) {
  constexpr std::size_t usual_block = 1 << 20;
  if (size + scan_width > free_size_) {
    free_size_ = std::max(size + scan_width, std::min(usual_block, 1024 + text_size_));
    free_ = blocks_.emplace_back(std::make_unique_for_overwrite<char[]>(free_size_)).get();
  }
  return free_;
}

Sheet::Line Sheet::store(std::string_view row, char cell_end, std::uint32_t number) {
  char* const text = room_for(row.size() + 1);
  *std::ranges::copy(row, text).out = cell_end;
  const std::uint32_t written = count_separators({text, row.size() + 1}, cell_end);
  Line line{{text, row.size() + 1}, written, written, number, stored_lines_};
  for (; line.extent > 0; --line.extent) {
    const auto cells = line.text.substr(0, line.text.size() - 1);
    if (!cells.empty() && cells.back() != cell_end && is_visible_ascii(cells.back())) {
      break;
    }
    const std::size_t last = cells.rfind(cell_end) + 1;
    if (!bare(cells.substr(last)).empty()) {
      break;
    }
    line.text = cells.substr(0, last);
  }
  free_ += line.text.size();
  free_size_ -= line.text.size();
  text_size_ += line.text.size();
  cell_count_ += line.extent;
  stored_lines_ += line.extent > 0 ? 1 : 0;
  return line;
}

void Sheet::Line::split(std::uint32_t* starts) const {
  starts[0] = 0;
  find_separators(text, text.back(), starts + 1);
}

std::string_view Sheet::cell(const Line& line, std::size_t column) const {
  constexpr std::size_t lines_kept = 256;
  if (column >= line.extent) {
    return {};
  }
  if (column == 0) {
    return bare(line.text.substr(0, find_either(line.text, line.text.back(), line.text.back())));
  }
  split_lines_.resize(lines_kept);
  SplitLine& kept = split_lines_[line.index % lines_kept];
  if (kept.starts.empty() || kept.index != line.index) {
    kept.index = line.index;
    kept.starts.resize(line.extent + 1);
    line.split(kept.starts.data());
  }
  return bare(line.written_cell(kept.starts.data(), column));
}

std::size_t Sheet::filled(const Line& line) const {
  std::size_t count = 0;
  for (std::size_t column = 0; column < line.extent; ++column) {
    count += cell(line, column).empty() ? 0 : 1;
  }
  return count;
}

Sheet::Line Sheet::without_gaps(const Line& line) {
  const char cell_end = line.text.back();
  std::string squeezed;
  return store(without_empty_cells(line.text, cell_end, squeezed), cell_end, line.number);
}

} // namespace knn::inline data
