// Making a table's columns.
#pragma once

#include "data/table.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace knn::inline data {

Column number_column(std::string name, std::span<const double> cells);

/// Gathers a text column cell by cell. Its levels are in order of first appearance.
class TextColumnBuilder {
public:
  void add(std::string_view text);
  void add_missing() { cells_.push_back(missing_cell); }
  Column finish(std::string name) &&;

private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the library's name
  };
  std::unordered_map<std::string, std::size_t, Hash, std::equal_to<>> positions_;
  Levels levels_;
  std::vector<double> cells_;
};

/// At most `most` of the rows below `count`, one from each stretch and always the same. Taking
/// every nth row could miss classes that take turns.
std::vector<std::size_t> spread_sample(std::size_t count, std::size_t most);

/// A cell as it is shown and exported: exact, and empty when missing.
std::string cell_text(const Column& column, double cell);

} // namespace knn::inline data
