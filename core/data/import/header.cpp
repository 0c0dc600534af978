#include "data/import/header.hpp"

#include "data/import/spelling.hpp"
#include "data/import/written_number.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

#include <set>
#include <span>

namespace knn::inline data {
namespace {

using Line = Sheet::Line;

/// A line, held against the columns that are mostly numbers.
struct Look {
  std::size_t filled = 0;
  std::size_t numbers = 0;
  std::size_t words = 0;
};

class Finder {
public:
  explicit Finder(const Sheet& sheet) : sheet_(sheet) {
    constexpr std::size_t most_cells = 30'000;
    const std::size_t count =
        std::clamp<std::size_t>(most_cells / sheet.lines().back().extent, 30, sample_lines);
    lines_ = std::span(sheet.lines()).first(std::min(count, sheet.lines().size()));
    for (const Line& line : lines_) {
      looks_.push_back({.filled = sheet.filled(line)});
    }
    // Titles may outnumber the rows of a small table, but they are not at its end.
    std::vector<std::size_t> counts;
    for (const Look& look : std::span(looks_).subspan(looks_.size() / 2)) {
      counts.push_back(look.filled);
    }
    std::ranges::sort(counts);
    usual_filled_ = counts[counts.size() / 2];
    width_ = std::ranges::max(lines_, {}, &Line::extent).extent;
    for (std::size_t column = 0; column < width_; ++column) {
      look_down(column);
    }
  }

  SheetHeader find() const {
    const std::size_t data = first_with_numbers();
    if (data < lines_.size()) {
      if (const auto line = best_names(data)) {
        return {line, back_over_gaps(data, *line + 1)};
      }
    }
    const std::size_t first = data < lines_.size() ? back_over_gaps(data, 0) : first_full();
    if (counts_columns(first)) {
      return {first, first + 1};
    }
    if ((data == lines_.size() || ascends(first)) && stands_out(first)) {
      return {.line = first, .first_data = first + 1, .unsure = data < lines_.size() || !repeats()};
    }
    return {.first_data = first};
  }

private:
  std::string_view cell(std::size_t line, std::size_t column) const {
    return sheet_.cell(lines_[line], column);
  }

  void look_down(std::size_t column) {
    std::vector<Look> cells(lines_.size());
    Look lower;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      const bool number = static_cast<bool>(written_number(cell(line, column)));
      cells[line] = {0, number ? 1U : 0U, number || means_no_number(cell(line, column)) ? 0U : 1U};
      if (line >= std::min<std::size_t>(lines_.size() / 2, 10)) {
        lower.numbers += cells[line].numbers;
        lower.words += cells[line].words;
      }
    }
    if (lower.numbers <= lower.words) {
      text_columns_.push_back(column);
      return;
    }
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      // "1st" or "2019 kg" above plain numbers is a name.
      const bool odd_unit = cells[line].numbers > 0 && !is_plain_number(cell(line, column)) &&
                            is_plain_number(cell(lines_.size() - 1, column));
      looks_[line].numbers += odd_unit ? 0 : cells[line].numbers;
      looks_[line].words += odd_unit ? 1 : cells[line].words;
    }
  }

  bool is_full(std::size_t line) const { return looks_[line].filled * 2 > usual_filled_; }
  bool is_names(std::size_t line) const {
    return is_full(line) && looks_[line].words > looks_[line].numbers;
  }
  bool follows_gap(std::size_t line) const {
    return line > 0 && lines_[line].number > lines_[line - 1].number + 1;
  }

  /// Details such as "Rows,150" hold numbers too, but the names are still to come.
  bool precedes_names(std::size_t line) const {
    constexpr std::size_t reach = 8;
    for (std::size_t later = line + 1; later < std::min(line + reach, lines_.size() - 1); ++later) {
      if (is_names(later) && looks_[later].numbers == 0 &&
          (follows_gap(later) || lines_[line].extent < lines_[later].extent)) {
        return true;
      }
    }
    return false;
  }

  std::size_t first_with_numbers() const {
    std::size_t line = 0;
    while (line < lines_.size() && (looks_[line].numbers == 0 || !is_full(line) || is_names(line) ||
                                    precedes_names(line))) {
      ++line;
    }
    return line;
  }

  std::size_t first_full() const {
    std::size_t line = 0;
    while (!is_full(line)) {
      ++line;
    }
    return line;
  }

  /// A row of units has a dash where there is no unit.
  bool is_dashes(std::size_t line) const {
    for (std::size_t column = 0; column < lines_[line].extent; ++column) {
      if (!is_one_of(cell(line, column), {"", "-", "–", "—"})) {
        return false;
      }
    }
    return true;
  }

  /// The first rows of data may lack most of their numbers.
  std::size_t back_over_gaps(std::size_t data, std::size_t top) const {
    const auto is_data = [&](std::size_t line) {
      const bool may_be_title = top == 0 && looks_[line].numbers == 0 && looks_[line].filled == 1 &&
                                !is_row_with_gaps(sheet_, lines_[line], lines_.subspan(data));
      return looks_[line].words <= looks_[line].numbers && !may_be_title && !is_dashes(line) &&
             (top > 0 || !follows_gap(line + 1));
    };
    while (data > top && is_data(data - 1)) {
      --data;
    }
    return data;
  }

  std::size_t distinct_across(std::size_t line) const {
    std::set<std::string_view> texts{""};
    for (std::size_t column = 0; column < lines_[line].extent; ++column) {
      texts.insert(cell(line, column));
    }
    return texts.size() - 1;
  }

  /// Rows of units and of groups repeat themselves or have gaps; the row of names does neither.
  std::optional<std::size_t> best_names(std::size_t data) const {
    const auto rank = [&](std::size_t line) {
      const bool fits = lines_[line].written <= lines_[data].written + 1;
      const bool remark = cell(line, 0).starts_with('#') && lines_[line].extent > 1;
      return std::tuple(fits, !remark, distinct_across(line));
    };
    std::optional<std::size_t> best;
    for (std::size_t line = data; line-- > 0;) {
      if (is_names(line) && (!best || rank(line) >= rank(*best))) {
        best = line;
      }
      if (best && follows_gap(line)) {
        break;
      }
    }
    return best;
  }

  /// pandas names unnamed columns 0, 1, 2, and the rows below then hold fractions.
  bool counts_columns(std::size_t line) const {
    const std::size_t start = cell(line, 0).empty() ? 1 : 0;
    bool fractions = false;
    for (std::size_t column = start; column < lines_[line].extent; ++column) {
      if (cell(line, column) != std::to_string(column - start)) {
        return false;
      }
      fractions = fractions || cell(lines_.size() - 1, column).find('.') != std::string_view::npos;
    }
    return fractions && lines_[line].extent >= start + 3;
  }

  /// Whether the line's numbers are whole and rise, as years and wavelengths do, with no gap.
  bool ascends(std::size_t line) const {
    std::vector<double> numbers;
    for (std::size_t column = 0; column < lines_[line].extent; ++column) {
      const bool is_margin =
          cell(line, column).empty() && (column == 0 || cell(lines_.size() - 1, column).empty());
      if (means_missing(cell(line, column)) && !is_margin) {
        return false;
      }
      if (const auto number = parse_number(cell(line, column))) {
        if (cell(line, column).find('.') != std::string_view::npos ||
            (!numbers.empty() && *number <= numbers.back())) {
          return false;
        }
        numbers.push_back(*number);
      }
    }
    return numbers.size() >= 2 && repeats();
  }

  bool is_category(std::size_t column) const {
    std::set<std::string_view> texts;
    for (std::size_t line = 1; line < lines_.size(); ++line) {
      texts.insert(cell(line, column));
    }
    return texts.size() * 2 < lines_.size() && texts != std::set<std::string_view>{""};
  }

  bool repeats() const {
    return std::ranges::any_of(text_columns_, [&](std::size_t at) { return is_category(at); });
  }

  /// Names do not come up again in their own columns, as categories do.
  bool stands_out(std::size_t first) const {
    std::size_t recurring = 0;
    for (const std::size_t column : text_columns_) {
      const auto same = [&](const Line& line) {
        return sheet_.cell(line, column) == cell(first, column);
      };
      if (!cell(first, column).empty() && std::ranges::any_of(lines_.subspan(first + 1), same)) {
        ++recurring;
      }
    }
    return recurring == 0 || recurring * 4 < text_columns_.size();
  }

  const Sheet& sheet_;
  std::span<const Line> lines_;
  std::vector<Look> looks_;
  std::vector<std::size_t> text_columns_;
  std::size_t usual_filled_ = 0;
  std::size_t width_ = 0;
};

} // namespace

bool is_row_with_gaps(const Sheet& sheet, const Line& line, std::span<const Line> rows) {
  const std::size_t column = line.extent - 1;
  const std::string_view text = sheet.cell(line, column);
  const auto spaces = [](std::string_view cell) { return std::ranges::count(cell, ' '); };
  const bool is_number = static_cast<bool>(written_number(text));
  const auto is_alike = [&](const Line& row) {
    const std::string_view other = sheet.cell(row, column);
    const auto has = [](std::string_view cell, char mark) { return cell.find(mark) != cell.npos; };
    return !means_no_number(other) && static_cast<bool>(written_number(other)) == is_number &&
           text.size() <= 2 * other.size() + 4 && spaces(text) <= spaces(other) &&
           has(text, ':') == has(other, ':') && has(text, '*') == has(other, '*');
  };
  return line.written > 1 && std::ranges::any_of(rows, is_alike);
}

Result<SheetHeader> find_header(const Sheet& sheet, std::optional<std::size_t> chosen_row) {
  if (!sheet.dialect().names.empty()) {
    return SheetHeader{};
  }
  const SheetHeader found = Finder(sheet).find();
  if (!chosen_row) {
    // Orange's rows of types and flags may have been taken for the names, or for data.
    for (std::size_t names = 0; names <= found.line.value_or(found.first_data); ++names) {
      if (const auto orange = orange_header(sheet, names)) {
        return *orange;
      }
    }
    return found;
  }
  if (*chosen_row == 0) {
    return SheetHeader{.first_data = found.line.value_or(found.first_data)};
  }
  const auto line = std::ranges::find(sheet.lines(), *chosen_row, &Line::number);
  if (line == sheet.lines().end()) {
    return Error{tr("Row {row} is empty, so it cannot name the columns.", *chosen_row)};
  }
  const auto at = static_cast<std::size_t>(line - sheet.lines().begin());
  return orange_header(sheet, at).value_or(SheetHeader{at, at + 1});
}

} // namespace knn::inline data
