#include "data/import/sheet.hpp"

#include "base/limits.hpp"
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
  if (rows * columns > max_cells) {
    return Error{tr("The table has more than {most} cells, which is the limit.", max_cells)};
  }
  return {};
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
  const auto count = static_cast<double>(lines_.size());
  return check_sheet_size(count, static_cast<double>(starts_.size() - 1) / count);
}

Sheet::Line Sheet::store(std::string_view row, char cell_end, std::uint32_t number) {
  // Noting every position and keeping some beats a branch, or memchr, on cells this short.
  row_ends_.resize(std::max(row_ends_.size(), row.size() + 1));
  std::uint32_t* const ends = row_ends_.data();
  std::uint32_t written = 0;
  for (std::uint32_t at = 0; at < row.size(); ++at) {
    ends[written] = at;
    written += row[at] == cell_end ? 1 : 0;
  }
  ends[written++] = static_cast<std::uint32_t>(row.size());

  Line line{static_cast<std::uint32_t>(starts_.size() - 1), written, written, number};
  const auto is_empty = [&](std::uint32_t cell) {
    const std::uint32_t start = cell == 0 ? 0 : ends[cell - 1] + 1;
    return bare(row.substr(start, ends[cell] - start)).empty();
  };
  while (line.extent > 0 && is_empty(line.extent - 1)) {
    --line.extent;
  }
  if (line.extent > 0) {
    const auto offset = static_cast<std::uint32_t>(text_.size());
    text_.append(row.substr(0, ends[line.extent - 1])).push_back(cell_end);
    for (std::uint32_t cell = 0; cell < line.extent; ++cell) {
      starts_.push_back(offset + ends[cell] + 1);
    }
  }
  return line;
}

std::size_t Sheet::filled(const Line& line) const {
  std::size_t count = 0;
  for (std::size_t column = 0; column < line.extent; ++column) {
    count += cell(line, column).empty() ? 0 : 1;
  }
  return count;
}

Sheet::Line Sheet::without_gaps(const Line& line) {
  const std::uint32_t start = starts_[line.first_cell];
  const auto row =
      std::string_view(text_).substr(start, starts_[line.first_cell + line.extent] - start);
  const char cell_end = row.back();
  std::string squeezed;
  return store(without_empty_cells(row, cell_end, squeezed), cell_end, line.number);
}

} // namespace knn::inline data
