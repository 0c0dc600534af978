#include "data/import/number_column.hpp"

#include "base/limits.hpp"
#include "data/columns.hpp"
#include "data/import/spelling.hpp"
#include "data/import/written_number.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <set>

namespace knn::inline data {
namespace {

bool has_few_values(const std::vector<double>& cells) {
  constexpr std::size_t few = 10;
  std::set<double> values;
  for (const double cell : cells) {
    if (!is_missing(cell) && values.insert(cell).second &&
        (values.size() > few || cell != std::floor(cell))) {
      return false;
    }
  }
  return true;
}

} // namespace

std::string CellFinding::described() const {
  // Translators: cells are listed so after a colon.
  return count == 1 ? tr("{text} in row {row}", in_quotes(text), row_number)
                    : tr_count("{text} in row {row} and {count} more cell",
                               "{text} in row {row} and {count} more cells", count - 1,
                               in_quotes(text), row_number);
}

void NumberColumn::add(std::string_view cell, std::uint32_t row_number) {
  const std::size_t row = cells_.size();
  cells_.push_back(missing_cell);
  const WrittenNumber number = written_number(cell);
  if (!number || (!number.unit.empty() && !unit_.empty() && number.unit != unit_)) {
    if (!means_no_number(cell)) {
      words_.add(cell, row_number);
    }
    return;
  }
  ++numbers_;
  const double value = is_missing(number.with_point) ? number.with_comma : number.with_point;
  if (std::abs(value) > max_magnitude) {
    huge_.add(cell, row_number);
    return;
  }
  cells_.back() = value;
  shortest_ = std::min(shortest_, cell.size());
  if (is_padded(cell)) {
    padded_.add(cell, row_number);
  }
  if (std::abs(value) >= 0x1p53 && cell.find_first_of(".,eE") == std::string_view::npos) {
    rounded_.add(cell, row_number);
  }
  if (is_missing(number.with_comma)) {
    ++votes_.point;
  } else if (is_missing(number.with_point)) {
    ++votes_.comma;
  } else if (number.with_comma != value) {
    with_comma_.emplace_back(row, number.with_comma);
    two_ways_.add(cell, row_number);
  }
  if (!number.unit.empty()) {
    unit_ = number.unit;
    with_unit_.push_back(row);
    units_.add(cell, row_number);
  }
}

bool NumberColumn::is_numeric() const {
  const std::size_t odd_units = unit_is_usual() ? 0 : with_unit_.size();
  const std::size_t strays = words_.count + odd_units;
  const std::size_t numbers = numbers_ - odd_units;
  if (strays <= 1) {
    return strays == 0 || numbers >= 3;
  }
  // Codes such as 0, 1, 2 and "3+" are labels.
  return strays * 9 <= numbers && !has_few_values(cells_);
}

bool NumberColumn::is_padded_codes() const {
  // One "05" beside a "7" is a slip, and so is any beside fractions or negative numbers.
  const bool in_step = shortest_ >= padded_.text.size() || padded_.count * 10 >= numbers_;
  return padded_.count > 0 && in_step && std::ranges::all_of(cells_, [](double cell) {
           return is_missing(cell) || (cell >= 0 && cell == std::floor(cell));
         });
}

void NumberColumn::settle_mark(const std::string& name, const Marks& marks, ReadNotes& notes) {
  if (two_ways_.count == 0) {
    return;
  }
  const bool has_comma = two_ways_.text.find(',') != std::string_view::npos;
  const char usual = has_comma && marks.separator != ',' ? ',' : '.';
  const auto own = marks.chosen ? marks.chosen : votes_.winner();
  const char mark = own.value_or(marks.file.value_or(usual));
  if (mark == ',') {
    for (const auto& [row, value] : with_comma_) {
      cells_[row] = value;
    }
  }
  const bool as_thousands = has_comma == (mark == '.');
  const bool no_evidence = !marks.file && (has_comma || marks.separator == ';');
  if (!own && (as_thousands || no_evidence)) {
    notes.push_back({tr("In {column}, {text} is read as {number}. If that is wrong, choose the "
                        "other decimal mark.",
                        in_quotes(name), in_quotes(two_ways_.text),
                        exact_text(cells_[with_comma_.front().first])),
                     true});
  }
}

Column NumberColumn::finish(const std::string& name, const Marks& marks, ReadNotes& notes) && {
  settle_mark(name, marks, notes);
  const std::string column = in_quotes(name);
  const auto doubt = [&](const CellFinding& finding, std::string note) {
    if (finding.count > 0) {
      notes.push_back({std::move(note), true});
    }
  };
  if (!unit_is_usual()) {
    for (const std::size_t row : with_unit_) {
      cells_[row] = missing_cell;
    }
    doubt(units_, tr("Read as missing in {column}, where other numbers have no unit: {cells}.",
                     column, units_.described()));
  } else {
    notes.push_back(
        {tr("The numbers in {column} are read without their {unit}.", column, in_quotes(unit_))});
  }
  doubt(words_, tr("Read as missing in {column}, a column of numbers: {cells}.", column,
                   words_.described()));
  doubt(huge_, tr("Read as missing in {column}, being past the limit of ±{most}: {cells}.", column,
                  exact_text(max_magnitude), huge_.described()));
  doubt(rounded_, tr("Rounded to about 16 digits in {column}: {cells}. If these are ids, read the "
                     "column as text.",
                     column, rounded_.described()));
  const auto cells = std::move(cells_); // freed here, and not with the last column
  return number_column(name, cells);
}

} // namespace knn::inline data
