#include "data/import/number_column.hpp"

#include "base/limits.hpp"
#include "data/import/fixed_decimals.hpp"
#include "data/import/short_number.hpp"
#include "data/import/spelling.hpp"
#include "data/import/written_number.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <array>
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

void NumberColumn::add(const RowBlock& block, std::size_t at) {
  const std::size_t count = block.size();
  std::array<std::uint8_t, RowBlock::most_rows> bytes;
  std::size_t shortest = shortest_;
  for (std::size_t row = 0; row < count; ++row) {
    const auto cell = block.written(row, at);
    const std::uint32_t value = byte_in(cell);
    if (value > 255) {
      if (!add_fixed_decimals(block, at)) {
        add_numbers(block, at);
      }
      return;
    }
    bytes[row] = static_cast<std::uint8_t>(value);
    shortest = std::min(shortest, cell.size());
  }
  shortest_ = shortest;
  numbers_ += count;
  cells_.append_bytes(std::span(bytes).first(count));
}

/// The same as `add_numbers` where all cells are written like the first. Otherwise it does nothing.
bool NumberColumn::add_fixed_decimals(const RowBlock& block, std::size_t at) {
  const std::uint32_t decimals = short_decimal_in(block.written(0, at)).decimals;
  if (decimals == 0 || decimals > FixedDecimals::most) {
    return false;
  }
  const FixedDecimals format(decimals);
  const std::size_t count = block.size();
  std::array<double, RowBlock::most_rows> values;
  std::array<bool, RowBlock::most_rows> two_ways;
  std::size_t shortest = shortest_;
  for (std::size_t row = 0; row < count; ++row) {
    const auto cell = block.written(row, at);
    const ShortDecimal number = format.in(cell);
    if (number.whole_digits == 0) {
      return false;
    }
    values[row] = number.value;
    two_ways[row] = may_be_thousands(number.whole_digits, decimals, number.starts_with_zero);
    shortest = std::min(shortest, cell.size());
  }
  std::array<TwoWayRow, RowBlock::most_rows> two_way_rows;
  std::size_t two_way_count = 0;
  for (std::size_t row = 0, first = cells_.size(); row < count; ++row) {
    two_way_rows[two_way_count] = {static_cast<std::uint32_t>(first + row), false};
    two_way_count += two_ways[row] ? 1 : 0;
  }
  if (two_way_count > 0 && two_ways_.count == 0) {
    return false;
  }
  cells_.append(std::span(values).first(count));
  with_comma_.insert(with_comma_.end(), two_way_rows.begin(), two_way_rows.begin() + two_way_count);
  two_ways_.count += two_way_count;
  votes_.point += count - two_way_count;
  shortest_ = shortest;
  numbers_ += count;
  return true;
}

/// For short decimals it keeps the same accounts as `value_of`, a block at a time.
void NumberColumn::add_numbers(const RowBlock& block, std::size_t at) {
  const std::size_t count = block.size();
  const std::size_t first = cells_.size();
  std::array<double, RowBlock::most_rows> values;
  std::array<TwoWayRow, RowBlock::most_rows> two_way_rows;
  std::size_t two_way_count = 0;
  std::size_t short_count = 0;
  std::size_t shortest = shortest_;
  MarkVotes votes;
  for (std::size_t row = 0; row < count; ++row) {
    const auto cell = block.written(row, at);
    const auto [value, whole_digits, decimals, mark, starts_with_zero] = short_decimal_in(cell);
    const bool two_ways = may_be_thousands(whole_digits, decimals, starts_with_zero);
    // Notes quote any cell with a zero in front, and the first that can be read in two ways.
    if (whole_digits == 0 || (mark == 0 && whole_digits > 1 && starts_with_zero) ||
        (two_ways_.count == 0 && two_ways)) {
      values[row] = value_of(bare(cell), first + row, block.number(row));
      continue;
    }
    values[row] = mark == ',' && two_ways ? std::round(value * 1000) : value;
    two_way_rows[two_way_count] = {static_cast<std::uint32_t>(first + row), mark == ','};
    two_way_count += two_ways ? 1 : 0;
    votes.point += mark == '.' && !two_ways ? 1 : 0;
    votes.comma += mark == ',' && !two_ways ? 1 : 0;
    shortest = std::min(shortest, cell.size());
    ++short_count;
  }
  cells_.append(std::span(values).first(count));
  with_comma_.insert(with_comma_.end(), two_way_rows.begin(), two_way_rows.begin() + two_way_count);
  two_ways_.count += two_way_count;
  votes_ = {votes_.point + votes.point, votes_.comma + votes.comma};
  shortest_ = std::min(shortest_, shortest);
  numbers_ += short_count;
}

double NumberColumn::value_of(std::string_view cell, std::size_t row, std::uint32_t row_number) {
  const WrittenNumber number = written_number(cell);
  if (!number || (!number.unit.empty() && !unit_.empty() && number.unit != unit_)) {
    if (!means_no_number(cell)) {
      words_.add(cell, row_number);
    }
    return missing_cell;
  }
  ++numbers_;
  const double value = is_missing(number.with_point) ? number.with_comma : number.with_point;
  if (std::abs(value) > max_magnitude) {
    huge_.add(cell, row_number);
    return missing_cell;
  }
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
    with_comma_.push_back(
        {static_cast<std::uint32_t>(row), std::abs(number.with_comma) < std::abs(value)});
    two_ways_.add(cell, row_number);
  }
  if (!number.unit.empty()) {
    unit_ = number.unit;
    with_unit_.push_back(row);
    units_.add(cell, row_number);
  }
  return value;
}

bool NumberColumn::is_numeric() const {
  const std::size_t odd_units = unit_is_usual() ? 0 : with_unit_.size();
  const std::size_t strays = words_.count + odd_units;
  const std::size_t numbers = numbers_ - odd_units;
  if (strays <= 1) {
    return strays == 0 || numbers >= 3;
  }
  // Codes such as 0, 1, 2 and "3+" are labels.
  return strays * 9 <= numbers && !has_few_values(cells_.to_vector());
}

bool NumberColumn::is_padded_codes() const {
  // One "05" beside a "7" is a slip, and so is any beside fractions or negative numbers.
  const bool in_step = shortest_ >= padded_.text.size() || padded_.count * 10 >= numbers_;
  return padded_.count > 0 && in_step && std::ranges::all_of(cells_.to_vector(), [](double cell) {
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
    std::vector<double> cells = cells_.to_vector();
    for (const auto [row, is_less] : with_comma_) {
      cells[row] = is_less != 0 ? cells[row] / 1000 : std::round(cells[row] * 1000);
    }
    cells_ = SharedVector<double>(cells);
  }
  const bool as_thousands = has_comma == (mark == '.');
  const bool no_evidence = !marks.file && (has_comma || marks.separator == ';');
  if (!own && (as_thousands || no_evidence)) {
    notes.push_back({tr("In {column}, {text} is read as {number}. If that is wrong, choose the "
                        "other decimal mark.",
                        in_quotes(name), in_quotes(two_ways_.text),
                        exact_text(cells_[with_comma_.front().row])),
                     true});
  }
}

Column NumberColumn::finish(const std::string& name, const Marks& marks, ReadNotes& notes) && {
  settle_mark(name, marks, notes);
  const std::string column = in_quotes(name);
  if (unit_is_usual()) {
    notes.push_back(
        {tr("The numbers in {column} are read without their {unit}.", column, in_quotes(unit_))});
  } else if (units_.count > 0) {
    for (const std::size_t row : with_unit_) {
      cells_.set(row, missing_cell);
    }
    notes.push_back({tr("Read as missing in {column}, where other numbers have no unit: {cells}.",
                        column, units_.described()),
                     true});
  }
  if (words_.count > 0) {
    notes.push_back({tr("Read as missing in {column}, a column of numbers: {cells}.", column,
                        words_.described()),
                     true});
  }
  if (huge_.count > 0) {
    notes.push_back({tr("Read as missing in {column}, being past the limit of ±{most}: {cells}.",
                        column, exact_text(max_magnitude), huge_.described()),
                     true});
  }
  if (rounded_.count > 0) {
    notes.push_back(
        {tr("Rounded to about 16 digits in {column}: {cells}. If these are ids, read the "
            "column as text.",
            column, rounded_.described()),
         true});
  }
  return {name, ColumnKind::number, std::move(cells_)};
}

} // namespace knn::inline data
