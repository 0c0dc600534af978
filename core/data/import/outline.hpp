// The table within a sheet: which lines are its rows, and which cells its columns.
#pragma once

#include "base/job.hpp"
#include "data/import/header.hpp"

namespace knn::inline data {

struct TableOutline {
  struct Heading {
    /// The position of its cells in their lines.
    std::size_t at = 0;
    /// Not empty, and different from every other.
    std::string name;
    /// False if the name had to be made up.
    bool named = true;
    DeclaredColumn declared{};
  };

  /// Columns with neither a name nor a value are left out.
  std::vector<Heading> headings;
  /// At least one.
  std::vector<Sheet::Line> rows;
  /// No row has more cells than this, and every heading is within it.
  std::size_t width = 0;
  /// The number of the row of names, or 0.
  std::size_t header_row = 0;
  ReadNotes notes;
};

/// `sheet` outlives the job, which may add to it.
Job<Result<TableOutline>> outline_of(Sheet* sheet, std::optional<std::size_t> header_row);

} // namespace knn::inline data
