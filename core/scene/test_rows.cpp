#include "scene/test_rows.hpp"

#include "data/import/column_name.hpp"
#include "data/import/spelling.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline scene {
namespace {

/// Takes the longest sign off the front of the text.
std::optional<Relation> take_sign(std::string_view& text) {
  for (std::size_t at = relation_signs.size(); at-- > 0;) {
    if (text.starts_with(relation_signs[at])) {
      text.remove_prefix(text.starts_with("==") ? 2 : relation_signs[at].size());
      return static_cast<Relation>(at);
    }
  }
  return std::nullopt;
}

/// `order` is below, at or above 0, as the cell is to the condition's value.
bool meets(int order, Relation relation) {
  const std::array answers{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0};
  return answers[static_cast<std::size_t>(relation)];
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
    return Error{tr("A condition is the name of a column, a sign and a value, such as Year >= 2005, "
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

Status check_test_rows(const Scene& scene) {
  if (scene.settings.test_rows.empty()) {
    return {};
  }
  KNN_TRY(condition, read_condition(scene.data.table, scene.settings.test_rows));
  const std::vector<char> met = rows_that_meet(scene.data.table, condition);
  const std::string text = condition_text(scene.data.table, condition);
  if (std::ranges::count(met, 1) == 0) {
    return Error{tr("No row has {condition}, so there would be none to test on.", text)};
  }
  if (std::ranges::count(met, 0) == 0) {
    return Error{tr("Every row has {condition}, so there would be none to train on.", text)};
  }
  return {};
}

std::optional<RowCondition> flag_condition(const Table& table, std::size_t column) {
  const Column& flags = table.columns[column];
  const auto one_of = [&](std::initializer_list<std::string_view> words) {
    const auto found = std::ranges::find_if(
        *flags.levels, [&](const std::string& level) { return is_one_of(lowered(level), words); });
    return found == flags.levels->end()
               ? std::nullopt
               : std::optional(RowCondition{column, Relation::equal, *found});
  };
  constexpr std::size_t most_parts = 4;
  if (flags.levels->size() > most_parts) {
    return std::nullopt;
  }
  if (one_of({"train", "training"})) {
    const auto test = one_of({"test", "testing", "holdout"});
    return test ? test : one_of({"val", "valid", "validation", "dev"});
  }
  // A yes or no means nothing without a name that says which side it is of.
  const std::string name = lowered(flags.name);
  const bool of_training = name.find("train") != std::string::npos;
  const bool of_test = name.find("test") != std::string::npos ||
                       name.find("holdout") != std::string::npos ||
                       name.find("validation") != std::string::npos;
  if (!ColumnName(flags.name).is_split() || of_training == of_test) {
    return std::nullopt;
  }
  if (flags.kind == ColumnKind::text) {
    return of_test ? one_of({"t", "true", "y", "yes", "1"}) : one_of({"f", "false", "n", "no", "0"});
  }
  bool is_flag = true;
  flags.cells.for_each([&](std::size_t, double cell) {
    is_flag = is_flag && (is_missing(cell) || cell == 0 || cell == 1);
  });
  return is_flag ? std::optional(RowCondition{column, Relation::equal, of_test ? 1.0 : 0.0})
                 : std::nullopt;
}

} // namespace knn::inline scene
