// `data: {X, y}`, the simplest way for a host page to read or supply rows.
#include "base/limits.hpp"
#include "data/columns.hpp"
#include "format/table_json.hpp"
#include "scene/edits/loading.hpp"
#include "scene/examples.hpp"
#include "text/message.hpp"

#include <nlohmann/json.hpp>

#include <numeric>

namespace knn::inline format {
namespace {

Result<Table> read_features(const Json& x) {
  const std::size_t width = x[0].is_array() ? x[0].size() : 0;
  if (width == 0 || width >= max_columns) {
    return Error{tr("{name} must be a list of 1 to {most} numbers, not {value}.", "data.X[0]",
                    max_columns - 1, described(x[0]))};
  }
  std::vector<std::vector<double>> columns(width);
  for (std::size_t row = 0; row < x.size(); ++row) {

    if (!x[row].is_array() || x[row].size() != width) {
      return Error{
          tr_count("{name} must be a list of {count} number, like the first row, not {value}.",
                   "{name} must be a list of {count} numbers, like the first row, not {value}.",
                   width, item("data.X", row), described(x[row]))};
    }
    for (std::size_t column = 0; column < width; ++column) {
      const auto number = read_number(x[row][column], "");
      if (!number) {
        return read_number(x[row][column], item(item("data.X", row), column)).error();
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
      return Error{tr("{name} must be a list with one name for each feature, not {value}.",
                      "data.featureNames", described(names))};
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      KNN_TRY(name, read_text(names[i], item("data.featureNames", i)));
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
    const auto row = examples.x.row(i);
    x.push_back(Json::array_t(row.begin(), row.end()));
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
    return Error{tr("{name} must be a list of at most {most} rows, not {value}.", "data.X",
                    max_rows, described(x))};
  }
  KNN_TRY(target, read_column(member(json, "y"), "data.y", false));
  if (target.cells.size() != x.size()) {
    return Error{tr_count(
        "data.y must be a list with one value for the {count} row of data.X, not {value}.",
        "data.y must be a list with one value for each of the {count} rows of data.X, not {value}.",
        x.size(), described(json["y"]))};
  }
  scene.settings.source.dataset = custom_dataset;
  if (x.empty()) {
    return load_source(scene);
  }
  if (scene.settings.task == Task::regression && target.kind == ColumnKind::text) {
    return Error{tr("{name} must be a number in regression, not {value}.", "data.y[0]",
                    described(json["y"][0]))};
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
