// Tries a column's cells as numbers, and keeps account of those that need more than parsing.
#pragma once

#include "data/import/reading.hpp"
#include "data/import/row_block.hpp"

#include <cstdint>
#include <string_view>

namespace knn::inline data {

/// How many numbers can only be read with a decimal point, and how many only with a comma.
struct MarkVotes {
  std::size_t point = 0;
  std::size_t comma = 0;

  /// The mark with more votes.
  std::optional<char> winner() const {
    return point == comma ? std::nullopt : std::optional(point > comma ? '.' : ',');
  }
};

/// Cells of one kind, and the first of them.
struct CellFinding {
  std::size_t count = 0;
  std::string_view text{};
  std::uint32_t row_number = 0;

  void add(std::string_view cell, std::uint32_t number) {
    if (count++ == 0) {
      text = cell;
      row_number = number;
    }
  }
  /// `"x" in row 7 and 2 more cells`.
  std::string described() const;
};

class NumberColumn {
public:
  explicit NumberColumn(std::size_t rows) : rows_(rows) {}

  /// The block's cells at this position. Their sheet outlives this column.
  void add(const RowBlock& block, std::size_t at);
  std::size_t stored_bytes() const { return cells_.stored_bytes(); }

  /// True as soon as so many cells are words that the rest need not be tried.
  bool is_hopeless() const { return words_.count > 1 + rows_ / 10; }
  /// After the last cell: whether any words are stray entries among numbers, and not labels.
  bool is_numeric() const;

  /// After the last cell: whether the column is codes with zeros in front, such as 007 and 012.
  bool is_padded_codes() const;
  /// The first such cell.
  std::string_view first_padded() const { return padded_.text; }
  /// Whether every cell that is not missing would come back as a number with the same digits.
  bool loses_nothing() const {
    return words_.count + units_.count + huge_.count + rounded_.count + padded_.count == 0;
  }

  const MarkVotes& votes() const { return votes_; }

  /// `chosen` is the user's decimal mark. The others settle numbers that can be read both ways,
  /// where this column does not: first what the rest of the file does, then what is `usual` in
  /// files with its separator.
  struct Marks {
    std::optional<char> chosen;
    std::optional<char> file;
    char separator = 0;
  };
  Column finish(const std::string& name, const Marks& marks, ReadNotes& notes) &&;

private:
  bool add_fixed_decimals(const RowBlock& block, std::size_t at);
  void add_numbers(const RowBlock& block, std::size_t at);
  double value_of(std::string_view cell, std::size_t row, std::uint32_t row_number);
  void settle_mark(const std::string& name, const Marks& marks, ReadNotes& notes);
  bool unit_is_usual() const { return with_unit_.size() * 2 > numbers_; }

  std::size_t rows_;
  SharedVector<double> cells_;
  std::size_t numbers_ = 0;
  MarkVotes votes_;
  /// A row whose value is a thousand times less, or else more, if the decimal mark is a comma.
  struct TwoWayRow {
    std::uint32_t row : 31;
    std::uint32_t is_less : 1;
  };
  std::vector<TwoWayRow> with_comma_;
  std::vector<std::size_t> with_unit_;
  std::string_view unit_;
  CellFinding two_ways_;
  CellFinding units_;
  CellFinding words_;
  CellFinding huge_;
  CellFinding rounded_;
  CellFinding padded_;
  /// The length of the shortest number.
  std::size_t shortest_ = std::string_view::npos;
};

} // namespace knn::inline data
