#include "data/checks/sides.hpp"

#include "data/import/column_name.hpp"
#include "data/import/spelling.hpp"

#include <algorithm>

namespace knn::inline data {

std::optional<Label> test_flag(const Column& column) {
  const auto one_of = [&](std::initializer_list<std::string_view> words) {
    const auto found = std::ranges::find_if(
        *column.levels, [&](const std::string& level) { return is_one_of(lowered(level), words); });
    return found == column.levels->end() ? std::nullopt : std::optional<Label>(*found);
  };
  constexpr std::size_t most_sides = 4;
  if (column.levels->size() > most_sides) {
    return std::nullopt;
  }
  if (one_of({"train", "training"})) {
    const auto test = one_of({"test", "testing", "holdout"});
    return test ? test : one_of({"val", "valid", "validation", "dev"});
  }
  // A yes or no means nothing without a name that says which side it is of.
  const std::string name = lowered(column.name);
  const auto names = [&](std::string_view word) { return name.find(word) != std::string::npos; };
  const bool of_test = names("test") || names("holdout") || names("validation");
  if (names("train") == of_test || !ColumnName(column.name).is_split()) {
    return std::nullopt;
  }
  if (column.kind == ColumnKind::text) {
    return of_test ? one_of({"t", "true", "y", "yes", "1"})
                   : one_of({"f", "false", "n", "no", "0"});
  }
  bool is_flag = true;
  column.cells.for_each([&](std::size_t, double cell) {
    is_flag = is_flag && (is_missing(cell) || cell == 0 || cell == 1);
  });
  return is_flag ? std::optional<Label>(of_test ? 1.0 : 0.0) : std::nullopt;
}

Column sides_column(std::string name, std::span<const std::uint8_t> is_test) {
  Column column{std::move(name),
                ColumnKind::text,
                {},
                std::make_shared<const Levels>(Levels{"train", "test"})};
  column.cells.append_bytes(is_test);
  return column;
}

} // namespace knn::inline data
