#include "format/table_json.hpp"

#include "base/limits.hpp"
#include "data/columns.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/columns.hpp"
#include "scene/edits/loading.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline format {
namespace {

Json cell_json(const Column& column, double cell) {
  return is_missing(cell) ? Json() : label_json(column.label_of(cell));
}

Result<Table> read_columns(const Json& json) {
  if (!json.is_array() || json.size() > max_columns) {
    return Error{tr("{name} must be a list of at most {most} columns, not {value}.",
                    "table.columns", max_columns, described(json))};
  }
  Table table;
  for (const Json& entry : json) {
    const std::string name = item("table.columns", table.columns.size());
    KNN_CHECK(check_keys(entry, name, {"name", "kind", "values"}));
    const Json& values = member(entry, "values");
    KNN_TRY(column, read_column(values, name + ".values", true));
    KNN_TRY(title, read_text(member(entry, "name"), name + ".name"));
    column.name = title;
    const Json& kind = member(entry, "kind");
    const bool has_no_value = std::ranges::all_of(values, &Json::is_null);
    column.kind = has_no_value && kind == "text" ? ColumnKind::text : column.kind;
    const char* const found = column.kind == ColumnKind::text ? "text" : "number";
    if (!kind.is_null() && kind != found) {
      return Error{tr("{name} must be {kind}, like its values, not {value}.", name + ".kind",
                      in_quotes(found), described(kind))};
    }
    if (!table.columns.empty() && column.cells.size() != table.row_count()) {
      return Error{tr("{name} must be as long as the first column's, not {value}.",
                      name + ".values", described(values))};
    }
    table.columns.push_back(std::move(column));
  }
  return table;
}

/// By its number, or by its name.
Result<std::size_t> read_column_number(const Table& table, const Json& json,
                                       std::string_view name) {
  if (!json.is_string()) {
    return read_index(json, name, table.columns.size());
  }
  const auto found = std::ranges::find(table.columns, json.get<std::string>(), &Column::name);
  if (found == table.columns.end()) {
    return Error{
        tr("{name} must be the name or number of a column, not {value}.", name, described(json))};
  }
  return static_cast<std::size_t>(found - table.columns.begin());
}

Result<std::vector<std::size_t>> read_column_numbers(const Table& table, const Json& json,
                                                     std::string_view name) {
  if (!json.is_array() || json.size() > max_columns) {
    return Error{tr("{name} must be a list of columns, not {value}.", name, described(json))};
  }
  std::vector<std::size_t> columns;
  for (const Json& entry : json) {
    KNN_TRY(column, read_column_number(table, entry, item(name, columns.size())));
    columns.push_back(column);
  }
  return columns;
}

Status read_choice(const Table& table, const Json& json, ChooseColumns& choice) {
  if (json.contains("target")) {
    KNN_TRY(target, read_column_number(table, json["target"], "table.target"));
    choice.target = target;
  }
  if (json.contains("features")) {
    KNN_TRY(features, read_column_numbers(table, json["features"], "table.features"));
    choice.features = features;
  }
  return {};
}

/// Without a choice in `json`, the last column is the target and the others are features.
Status load_cells(Scene& scene, Task task, const Json& json, Table table) {
  ChooseColumns choice{task, table.columns.size() - 1, {}};
  KNN_CHECK(read_choice(table, json, choice));
  for (std::size_t column = 0; !json.contains("features") && column < table.columns.size();
       ++column) {
    if (column != choice.target) {
      choice.features.push_back(column);
    }
  }
  return load_table(scene, {"Your data", std::move(table), choice});
}

Result<Label> read_cell_label(const Column& column, const Json& json, const std::string& name) {
  if (json.is_string() != (column.kind == ColumnKind::text)) {
    return Error{tr("{name} must be like the values of {column}, not {value}.", name,
                    in_quotes(column.name), described(json))};
  }
  return read_label(json, name);
}

Status read_classes(Scene& scene, const Json& json) {
  Dataset& data = scene.data;
  if (!json.is_array() || json.size() > max_classes) {
    return Error{tr("{name} must be a list of at most {most}, not {value}.", "table.classes",
                    max_classes, described(json))};
  }
  if (scene.settings.task == Task::regression || json.empty()) {
    return {};
  }
  data.classes.clear();
  for (const Json& entry : json) {
    const std::string name = item("table.classes", data.classes.size());
    KNN_CHECK(check_keys(entry, name, {"label", "style"}));
    KNN_TRY(label, read_cell_label(data.table.columns[data.target], member(entry, "label"),
                                   name + ".label"));
    KNN_TRY(style, read_index(member(entry, "style"), name + ".style", max_classes));
    if (find_class(data, label)) {
      return Error{tr("{name} must be unlike the other labels, not {value}.", name + ".label",
                      described(entry["label"]))};
    }
    data.classes.push_back({label, style});
  }
  return gather_classes(data);
}

Status set_split(Scene& scene, const SharedVector<std::int32_t>& split, double test_size) {
  constexpr auto farthest = static_cast<std::int32_t>(max_rows);
  bool in_range = true;
  split.for_each([&](std::size_t, std::int32_t place) {
    in_range = in_range && place >= -farthest && place <= farthest;
  });
  if (!in_range || split.size() != scene.data.table.row_count()) {
    return Error{
        tr("{name} must have one place, within ±{most}, for each row.", "table.split", max_rows)};
  }
  scene.settings.test_size = test_size;
  scene.data.split = split;
  return {};
}

Result<SharedVector<std::int32_t>> read_split(const Json& json) {
  if (!json.is_array()) {
    return Error{
        tr("{name} must be a list of whole numbers, not {value}.", "table.split", described(json))};
  }
  std::vector<std::int32_t> places;
  for (const Json& entry : json) {
    const double place = entry.is_number() ? entry.get<double>() : 0.5;
    if (place != std::floor(place) || std::abs(place) > max_rows) {
      return Error{tr("{name} must be a whole number within ±{most}, not {value}.",
                      item("table.split", places.size()), max_rows, described(entry))};
    }
    places.push_back(static_cast<std::int32_t>(place));
  }
  return SharedVector<std::int32_t>(places);
}

Status read_axes(Scene& scene, const Json& json) {
  KNN_TRY(axes, read_column_numbers(scene.data.table, json, "table.axes"));
  if (axes.size() != 2 || (axes[0] == axes[1] && scene.data.features.size() > 1)) {
    return Error{
        tr("{name} must be two different features, not {value}.", "table.axes", described(json))};
  }
  return choose_axes(scene, SetAxes{axes[0], axes[1]});
}

Status read_slice(Dataset& data, const Json& json) {
  if (!json.is_array() || json.size() != data.slice.size()) {
    return Error{tr("{name} must be a list with one value for each column, not {value}.",
                    "table.slice", described(json))};
  }
  for (std::size_t i = 0; i < json.size(); ++i) {
    if (!json[i].is_null()) {
      KNN_TRY(label, read_cell_label(data.table.columns[i], json[i], item("table.slice", i)));
      data.slice[i] = cell_for(data.table.columns[i], label);
    }
  }
  return {};
}

/// Brings in the rows and their sides, or else applies the choice of columns to the scene's own.
Status read_rows(Scene& scene, Task task, const Json& json, const PackedCells* packed) {
  // Loading switches the split off for rows that cannot be split now. These may have been before.
  const double test_size = scene.settings.test_size;
  const bool stratify = scene.settings.stratify;
  std::optional<SharedVector<std::int32_t>> split;
  if (json.contains("columns")) {
    KNN_TRY(table, read_columns(json["columns"]));
    KNN_CHECK(load_cells(scene, task, json, std::move(table)));
  } else if (packed != nullptr) {
    KNN_CHECK(check_cells(packed->table));
    KNN_CHECK(load_cells(scene, task, json, packed->table));
    if (!packed->split.empty() || packed->table.row_count() == 0) {
      split = packed->split;
    }
  } else {
    ChooseColumns choice{task, scene.data.target, scene.data.features};
    KNN_CHECK(read_choice(scene.data.table, json, choice));
    KNN_CHECK(choose_columns(scene, choice));
  }
  if (!member(json, "split").is_null()) {
    KNN_TRY(places, read_split(json["split"]));
    split = places;
  }
  if (!split || test_size == 0) {
    return {};
  }
  scene.settings.stratify = stratify;
  return set_split(scene, *split, test_size);
}

} // namespace

Json table_json(const Scene& scene, Cells cells) {
  const Dataset& data = scene.data;
  Json json = {
      {"name", data.name},       {"target", data.target},        {"features", data.features},
      {"axes", data.axes},       {"equalAxes", data.equal_axes}, {"imported", data.imported},
      {"classes", Json::array()}};
  for (const ClassInfo& info : data.classes) {
    json["classes"].push_back({{"label", label_json(info.label)}, {"style", info.style}});
  }
  for (std::size_t i = 0; i < data.slice.size(); ++i) {
    json["slice"].push_back(cell_json(data.table.columns[i], data.slice[i]));
  }
  if (cells == Cells::left_out) {
    return json;
  }
  for (const Column& column : data.table.columns) {
    Json values = Json::array();
    column.cells.for_each(
        [&](std::size_t, double cell) { values.push_back(cell_json(column, cell)); });
    Json& entry = json["columns"].emplace_back();
    entry["name"] = column.name;
    entry["kind"] = column.kind == ColumnKind::text ? "text" : "number";
    entry["values"] = std::move(values);
  }
  json["split"] = scene.settings.test_size > 0 ? Json(data.split.to_vector()) : Json();
  return json;
}

Status read_table(Scene& scene, Task task, const Json& json, const PackedCells* packed) {
  KNN_CHECK(check_keys(json, "table",
                       {"name", "columns", "target", "features", "classes", "split", "axes",
                        "slice", "equalAxes", "imported"}));
  KNN_CHECK(read_rows(scene, task, json, packed));
  if (json.contains("name")) {
    KNN_TRY(name, read_text(json["name"], "table.name"));
    scene.data.name = name;
  }
  if (json.contains("classes")) {
    KNN_CHECK(read_classes(scene, json["classes"]));
  }
  if (json.contains("axes")) {
    KNN_CHECK(read_axes(scene, json["axes"]));
  }
  if (json.contains("slice")) {
    KNN_CHECK(read_slice(scene.data, json["slice"]));
  }
  KNN_TRY(equal,
          read_flag(json.value("equalAxes", Json(scene.data.equal_axes)), "table.equalAxes"));
  scene.data.equal_axes = equal;
  KNN_TRY(imported, read_flag(json.value("imported", Json(false)), "table.imported"));
  scene.data.imported = scene.data.imported || imported; // only other rows can clear it
  return {};
}

Result<Column> read_column(const Json& values, const std::string& name, bool may_miss) {
  if (!values.is_array() || values.size() > max_rows) {
    return Error{tr("{name} must be a list of at most {most} values, not {value}.", name, max_rows,
                    described(values))};
  }
  const auto first = std::ranges::find_if_not(values, &Json::is_null);
  const bool is_text = first != values.end() && first->is_string();
  TextColumnBuilder texts;
  std::vector<double> numbers;
  for (std::size_t row = 0; row < values.size(); ++row) {
    const Json& value = values[row];
    if (may_miss && value.is_null()) {
      texts.add_missing();
      numbers.push_back(missing_cell);
    } else if (is_text && value.is_string()) {
      texts.add(value.get_ref<const std::string&>());
    } else if (is_text) {
      return Error{tr("{name} must be text, like the values before it, not {value}.",
                      item(name, row), described(value))};
    } else if (const auto number = read_number(value, name)) {
      numbers.push_back(*number);
    } else {
      return read_number(value, item(name, row)).error();
    }
  }
  return is_text ? std::move(texts).finish(name) : number_column(name, numbers);
}

} // namespace knn::inline format
