// A test set that is given, not drawn: the rows that meet a condition such as "Year>=2005".
#pragma once

#include "scene/scene.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline scene {

enum class RowRelation : std::uint8_t { equal, unequal, less, at_most, greater, at_least };

/// As they are written, in the order of `RowRelation`.
inline constexpr auto relation_signs =
    std::to_array<std::string_view>({"=", "!=", "<", "<=", ">", ">="});

/// Texts are ordered by code point, which suits dates such as 2005-01-31.
struct RowCondition {
  std::size_t column = 0;
  RowRelation relation = RowRelation::equal;
  /// Of the column's kind.
  Label value;

  bool operator==(const RowCondition&) const = default;
};

/// A column's name, a sign and a value, with or without spaces between them.
Result<RowCondition> read_condition(const Table& table, std::string_view text);

/// The reverse: "Year >= 2005".
std::string condition_text(const Table& table, const RowCondition& condition);

/// That of `Settings::test_rows`, if the scene has one.
std::optional<RowCondition> test_condition(const Scene& scene);

/// The scene's condition, for the screen: its number has the reader's marks.
std::string local_condition_text(const Scene& scene);

/// One flag a row. A missing cell meets no condition.
std::vector<char> rows_that_meet(const Table& table, const RowCondition& condition);

/// How many rows meet it. Fails if that leaves none on one side, or if it orders texts other
/// than such dates: "31/01/2005" would come after "01/02/2006".
Result<std::size_t> count_test_rows(const Table& table, const RowCondition& condition);

/// That the scene's condition, if it has one, leaves rows on both sides.
Status check_test_rows(const Scene& scene);

/// What picks the test rows, if some column flags them: "set = test", "train = F".
std::optional<RowCondition> flag_condition(const Table& table);

} // namespace knn::inline scene
