#include "scene/test_rows.hpp"

#include "data/checks/sides.hpp"
#include "text/local_numbers.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

/// Takes the longest sign off the front of the text.
std::optional<RowRelation> take_sign(std::string_view& text) {
  for (std::size_t at = relation_signs.size(); at-- > 0;) {
    if (text.starts_with(relation_signs[at])) {
      text.remove_prefix(text.starts_with("==") ? 2 : relation_signs[at].size());
      return static_cast<RowRelation>(at);
    }
  }
  return std::nullopt;
}

/// `order` is below, at or above 0, as the cell is to the condition's value.
bool meets(int order, RowRelation relation) {
  const std::array answers{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0};
  return answers[static_cast<std::size_t>(relation)];
}

/// Whether all are written alike, with four digits first.
bool are_years_first(const Levels& texts) {
  constexpr std::size_t year_digits = 4;
  return std::ranges::all_of(texts, [&](const std::string& text) {
    return text.size() == texts.front().size() &&
           text.find_first_not_of("0123456789") >= year_digits;
  });
}

} // namespace

Result<RowCondition> read_condition(const Table& table, std::string_view text) {
  text = trimmed(text);
  // Names and values may hold signs themselves, as in "income = >50K". The longest name wins.
  std::optional<RowCondition> found;
  std::string_view value;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const std::string_view name = trimmed(table.columns[column].name);
    if (!text.starts_with(name) ||
        (found && name.size() <= trimmed(table.columns[found->column].name).size())) {
      continue;
    }
    std::string_view rest = trimmed(text.substr(name.size()));
    if (const auto relation = take_sign(rest)) {
      found = {column, *relation, {}};
      value = trimmed(rest);
    }
  }
  if (!found || value.empty()) {
    return Error{
        tr("A condition is the name of a column, a sign and a value, such as Year >= 2005, "
           "not {text}.",
           in_quotes(text))};
  }
  const Column& column = table.columns[found->column];
  if (column.kind == ColumnKind::text) {
    found->value = std::string(value);
  } else if (const auto number = parse_typed_number(value, true)) {
    found->value = *number;
  } else {
    return Error{tr("{column} holds numbers such as 2.5, not {text}.", in_quotes(column.name),
                    in_quotes(value))};
  }
  return *found;
}

std::string condition_text(const Table& table, const RowCondition& condition) {
  return table.columns[condition.column].name + " " +
         std::string(relation_signs[static_cast<std::size_t>(condition.relation)]) + " " +
         label_text(condition.value);
}

std::optional<RowCondition> test_condition(const Scene& scene) {
  if (scene.settings.test_rows.empty()) {
    return std::nullopt;
  }
  const auto condition = read_condition(scene.data.table, scene.settings.test_rows);
  return condition ? std::optional(*condition) : std::nullopt;
}

std::string local_condition_text(const Scene& scene) {
  auto condition = test_condition(scene);
  if (!condition) {
    return scene.settings.test_rows;
  }
  if (const auto* number = std::get_if<double>(&condition->value)) {
    condition->value = local_text(*number);
  }
  return condition_text(scene.data.table, *condition);
}

std::vector<char> rows_that_meet(const Table& table, const RowCondition& condition) {
  const Column& column = table.columns[condition.column];
  const auto* number = std::get_if<double>(&condition.value);
  std::vector<char> of_level;
  for (std::size_t level = 0; number == nullptr && level < column.levels->size(); ++level) {
    const int order = (*column.levels)[level].compare(std::get<std::string>(condition.value));
    of_level.push_back(static_cast<char>(meets(order, condition.relation)));
  }
  std::vector<char> met(table.row_count());
  column.cells.for_each([&](std::size_t row, double cell) {
    if (is_missing(cell)) {
      return;
    }
    met[row] = number == nullptr
                   ? of_level[static_cast<std::size_t>(cell)]
                   : static_cast<char>(
                         meets(cell < *number ? -1 : int{cell > *number}, condition.relation));
  });
  return met;
}

Result<std::size_t> count_test_rows(const Table& table, const RowCondition& condition) {
  const Column& column = table.columns[condition.column];
  if (condition.relation > RowRelation::unequal && !are_years_first(*column.levels)) {
    return Error{tr("{column} holds text, so use = or !=. Dates can be ordered if they are written "
                    "like 2005-01-31.",
                    in_quotes(column.name))};
  }
  const auto count =
      static_cast<std::size_t>(std::ranges::count(rows_that_meet(table, condition), 1));
  const std::string text = condition_text(table, condition);
  if (count == 0) {
    return Error{tr("No row has {condition}, so there would be none to test on.", text)};
  }
  if (count == table.row_count()) {
    return Error{tr("Every row has {condition}, so there would be none to train on.", text)};
  }
  return count;
}

Status check_test_rows(const Scene& scene) {
  if (const auto condition = test_condition(scene)) {
    KNN_CHECK(count_test_rows(scene.data.table, *condition));
  }
  return {};
}

std::optional<RowCondition> flag_condition(const Table& table) {
  for (std::size_t column = table.columns.size(); column-- > 0;) {
    if (const auto flag = test_flag(table.columns[column])) {
      if (RowCondition condition{column, RowRelation::equal, *flag};
          count_test_rows(table, condition)) {
        return condition;
      }
    }
  }
  return std::nullopt;
}

} // namespace knn::inline scene
