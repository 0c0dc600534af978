#include "documents/unused_columns.hpp"

#include "data/checks/sides.hpp"
#include "data/columns.hpp"
#include "scene/test_rows.hpp"

#include <algorithm>

namespace knn::inline documents {
namespace {

bool is_users_table(const Scene& scene) {
  return scene.data.imported || scene.settings.source.dataset == custom_dataset;
}

bool is_used(const Dataset& data, const std::optional<RowCondition>& test, std::size_t column) {
  return column == data.target || std::ranges::count(data.features, column) > 0 ||
         (test && test->column == column && test_flag(data.table.columns[column]));
}

/// The same rows are tested on, and nothing more of the condition's column is left.
void replace_with_sides(Scene& scene, const RowCondition& test) {
  Table& table = scene.data.table;
  const std::vector<char> met = rows_that_meet(table, test);
  Column& column = table.columns[test.column];
  column =
      sides_column(unused_name(table, "set"), std::vector<std::uint8_t>(met.begin(), met.end()));
  scene.data.slice[test.column] = 0;
  scene.settings.test_rows =
      condition_text(table, {test.column, RowRelation::equal, *test_flag(column)});
}

void drop_column(Dataset& data, std::size_t column) {
  data.table.columns.erase(data.table.columns.begin() + static_cast<std::ptrdiff_t>(column));
  data.slice.erase(data.slice.begin() + static_cast<std::ptrdiff_t>(column));
  const auto renumber = [&](std::size_t& other) { other -= other > column ? 1 : 0; };
  renumber(data.target);
  std::ranges::for_each(data.features, renumber);
  std::ranges::for_each(data.axes, renumber);
}

} // namespace

std::vector<std::string> unused_columns(Document document) {
  std::set<std::string> needed;
  for (std::size_t i = 0;
       document.lesson && !document.is_draft && i < document.lesson->steps.size(); ++i) {
    for (const Column& column : document.lesson->steps[i].scene.data.table.columns) {
      needed.insert(column.name);
    }
  }
  std::vector<std::string> names;
  for_each_scene(document, [&](const Scene& scene) {
    const auto test = test_condition(scene);
    for (std::size_t i = 0; is_users_table(scene) && i < scene.data.table.columns.size(); ++i) {
      const std::string& name = scene.data.table.columns[i].name;
      if (is_used(scene.data, test, i)) {
        needed.insert(name);
      } else if (std::ranges::count(names, name) == 0) {
        names.push_back(name);
      }
    }
  });
  std::erase_if(names, [&](const std::string& name) { return needed.contains(name); });
  return names;
}

Document for_sharing(Document document, const std::vector<std::string>& kept) {
  std::vector<std::string> dropped = unused_columns(document);
  std::erase_if(dropped, [&](const auto& name) { return std::ranges::count(kept, name) > 0; });
  for_each_scene(document, [&](Scene& scene) {
    for (std::size_t column = scene.data.table.columns.size(); column-- > 0;) {
      if (!is_users_table(scene) ||
          std::ranges::count(dropped, scene.data.table.columns[column].name) == 0) {
        continue;
      }
      if (const auto test = test_condition(scene); test && test->column == column) {
        replace_with_sides(scene, *test);
      } else {
        drop_column(scene.data, column);
      }
    }
  });
  if (document.lesson) {
    document.lesson = students_copy(*std::move(document.lesson));
  }
  document.is_draft = false;
  return document;
}

} // namespace knn::inline documents
