// `data: {X, y}`, the simplest way for a host page to read or supply rows.
#include "base/limits.hpp"
#include "data/columns.hpp"
#include "format/json_input.hpp"
#include "format/table_json.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/loading.hpp"
#include "scene/examples.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

#include <numeric>

namespace knn::inline format {
namespace {

Result<Table> read_features(const Json& x) {
  const std::size_t width = x[0].is_array() ? x[0].size() : 0;
  if (width == 0 || width >= max_columns) {
    return wrong_value("data.X[0]", "a list of 1 to " + counted(max_columns - 1, "number"), x[0]);
  }
  std::vector<std::vector<double>> columns(width);
  for (std::size_t row = 0; row < x.size(); ++row) {
    const auto name = [&] { return "data.X[" + std::to_string(row) + "]"; };
    if (!x[row].is_array() || x[row].size() != width) {
      return wrong_value(name(), "a list of " + counted(width, "number") + ", like the first row",
                         x[row]);
    }
    for (std::size_t column = 0; column < width; ++column) {
      const auto number = read_number(x[row][column], "");
      if (!number) {
        return read_number(x[row][column], name() + "[" + std::to_string(column) + "]").error();
      }
      columns[column].push_back(*number);
    }
  }
  Table table;
  for (const auto& cells : columns) {
    const std::string number = width == 1 ? "" : std::to_string(table.columns.size() + 1);
    table.columns.push_back(number_column("x" + number, cells));
  }
  return table;
}

Status read_names(Table& table, const Json& json) {
  if (json.contains("featureNames")) {
    const Json& names = json["featureNames"];
    if (!names.is_array() || names.size() + 1 != table.columns.size()) {
      return wrong_value("data.featureNames", "a list with one name for each feature", names);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      KNN_TRY(name, read_text(names[i], "Each of data.featureNames"));
      table.columns[i].name = name;
    }
  }
  if (json.contains("targetName")) {
    KNN_TRY(name, read_text(json["targetName"], "data.targetName"));
    table.columns.back().name = name;
  }
  return {};
}

} // namespace

Json data_json(const Scene& scene) {
  const Examples examples = prepare_examples(scene).finish();
  Json json = {{"X", Json::array()}, {"y", Json::array()}};
  Json& x = json["X"];
  Json& y = json["y"];
  for (std::size_t i = 0; i < examples.y.size(); ++i) {
    x.push_back(Json::array_t(examples.x.row(i).begin(), examples.x.row(i).end()));
    const double target = examples.y[i];
    y.push_back(examples.task == Task::regression
                    ? Json(target)
                    : label_json(examples.classes[static_cast<std::size_t>(target)].label));
  }
  return json;
}

Status read_data(Scene& scene, const Json& json) {
  KNN_CHECK(check_keys(json, "data", {"X", "y", "featureNames", "targetName"}));
  const Json& x = member(json, "X");
  if (!x.is_array() || x.size() > max_rows) {
    return wrong_value("data.X", "a list of at most " + counted(max_rows, "row"), x);
  }
  KNN_TRY(target, read_column(member(json, "y"), "data.y", false));
  if (target.cells.size() != x.size()) {
    return wrong_value("data.y",
                       "a list with one value for each of the " + counted(x.size(), "row") +
                           " of data.X",
                       json["y"]);
  }
  scene.settings.source.dataset = custom_dataset;
  if (x.empty()) {
    return load_source(scene);
  }
  if (scene.settings.task == Task::regression && target.kind == ColumnKind::text) {
    return wrong_value("data.y[0]", "a number in regression", json["y"][0]);
  }
  KNN_TRY(table, read_features(x));
  ChooseColumns columns{scene.settings.task, table.columns.size(),
                        std::vector<std::size_t>(table.columns.size())};
  std::iota(columns.features.begin(), columns.features.end(), std::size_t{0});
  target.name = "y";
  table.columns.push_back(std::move(target));
  KNN_CHECK(read_names(table, json));
  return load_table(scene, {"Your data", std::move(table), columns});
}

} // namespace knn::inline format
