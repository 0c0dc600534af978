#include "api/test_set.hpp"

#include "data/import/column_name.hpp"
#include "scene/test_rows.hpp"

#include <algorithm>

namespace knn::inline api {
namespace {

RowCondition likely_condition(const Scene& scene) {
  const Table& table = scene.data.table;
  if (const auto found = test_condition(scene) ? test_condition(scene) : flag_condition(table)) {
    return *found;
  }
  const auto time = std::ranges::find_if(table.columns, [](const Column& column) {
    const ColumnName name(column.name);
    return name.is("year") || name.is("date");
  });
  const auto column = static_cast<std::size_t>(time - table.columns.begin());
  return {time == table.columns.end() ? 0 : column, RowRelation::at_least, std::string()};
}

} // namespace

ConditionForm condition_form(const Session& session) {
  const RowCondition condition = likely_condition(session.scene());
  ConditionForm form{{},
                     {relation_signs.begin(), relation_signs.end()},
                     condition.column,
                     static_cast<std::size_t>(condition.relation),
                     label_text(condition.value),
                     !session.scene().settings.test_rows.empty()};
  for (const Column& column : session.scene().data.table.columns) {
    form.columns.push_back(column.name);
  }
  return form;
}

std::vector<std::string> column_texts(const Session& session, std::size_t column) {
  constexpr std::size_t most = 50;
  const auto& columns = session.scene().data.table.columns;
  if (column >= columns.size()) {
    return {};
  }
  const std::span<const std::string> texts = *columns[column].levels;
  const auto first = texts.first(std::min(texts.size(), most));
  return {first.begin(), first.end()};
}

Result<std::string> condition_summary(const Session& session, const std::string& condition) {
  const Table& table = session.scene().data.table;
  KNN_TRY(read, read_condition(table, condition));
  KNN_TRY(count, count_test_rows(table, read));
  return tr_count("{count} of {rows} is held back for testing.",
                  "{count} of {rows} are held back for testing.", count,
                  tr_count("{count} row", "{count} rows", table.row_count()));
}

Status set_test_rows(Session& session, const std::string& condition) {
  return session.dispatch(SetSetting{std::string(setting_key.test_rows.key), condition});
}

std::string flagged_test_rows(const Session& session, const TableFile& file) {
  const Scene& scene = session.scene();
  const auto flag = flag_condition(file.imported().table);
  return flag && scene.offers(setting_key.test_size) && scene.offers(setting_key.test_rows)
             ? condition_text(file.imported().table, *flag)
             : "";
}

SecondFile second_file(const TableFile& file, bool labelled) {
  const Imported& read = file.imported();
  return {read.table, std::ranges::any_of(read.profiles, &ColumnProfile::named), labelled};
}

Result<std::vector<ColumnKind>> second_file_kinds(const Session& session, const TableFile& file,
                                                  bool labelled) {
  return kinds_to_read(session.scene().data, second_file(file, labelled));
}

Result<ReadNotes> test_file_notes(const Session& session, const TableFile& file) {
  KNN_TRY(made, test_table(session.scene(), second_file(file, true)).finish());
  return made.notes;
}

Status add_test_file(Session& session, const TableFile& file) {
  KNN_TRY(made, test_table(session.scene(), second_file(file, true)).finish());
  return session.dispatch(AddTestRows{std::move(made.table)});
}

} // namespace knn::inline api
