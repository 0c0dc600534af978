#include "bindings/common/arguments.hpp"

#include "base/limits.hpp"
#include "text/label.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knn::inline bindings {
namespace {

bool is_real(double value) { return std::abs(value) <= max_magnitude; }

std::string real_rule() { return "a finite number of size at most " + exact_text(max_magnitude); }

std::string item_name(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}

std::optional<std::size_t> first_unreal(Row values) {
  // A lambda is inlined, where a pointer to the function would be called for each value.
  const auto found = std::ranges::find_if_not(values, [](double value) { return is_real(value); });
  return found == values.end() ? std::optional<std::size_t>() : found - values.begin();
}

bool is_record(const Val& value) {
  return value.typeOf().as<std::string>() == "object" && !value.isNull() && !list_length(value);
}

Status check_length(const Val& list, std::string_view name, std::string_view item, Length length) {
  const auto count = list_length(list);
  if (!length.reason.empty() && count != length.count) {
    return must_be(name,
                   "an array of " + counted(length.count, item) + ", " + std::string(length.reason),
                   list);
  }
  if (length.reason.empty() && (count.value_or(0) == 0 || count > max_cells)) {
    return must_be(name, "an array of 1 to " + counted(max_cells, item), list);
  }
  return {};
}

Status check_shape(std::string_view name, std::size_t rows, std::size_t columns, bool training) {
  const auto beyond = [&](std::size_t limit, std::string_view unit, double count) {
    return Error{std::string(name) + " must have at most " + counted(limit, unit) + ", not " +
                 exact_text(count) + "."};
  };
  if (training && rows == 0) {
    return Error{std::string(name) + " must have at least 1 row, not 0."};
  }
  if (training && rows > max_rows) {
    return beyond(max_rows, "row", rows);
  }
  if (columns > max_columns) {
    return beyond(max_columns, "column", columns);
  }
  if (const double cells = static_cast<double>(rows) * columns; cells > max_cells) {
    return beyond(max_cells, "cell", cells);
  }
  return {};
}

Result<Matrix> read_flat_rows(const Val& rows, std::string_view name,
                              std::optional<std::size_t> wanted) {
  const std::string values_name = std::string(name) + ".values";
  const std::string columns_name = std::string(name) + ".columns";
  KNN_TRY(columns, read_whole(rows["columns"], columns_name, 1, max_columns));
  if (wanted && columns != *wanted) {
    return must_be(columns_name, count_text(*wanted) + ", as in the training rows",
                   rows["columns"]);
  }
  const Val list = rows["values"];
  const auto cells = list_length(list);
  if (!cells || *cells % columns != 0) {
    return must_be(values_name, "an array of whole rows of " + counted(columns, "number"), list);
  }
  KNN_CHECK(check_shape(name, *cells / columns, columns, !wanted));
  KNN_TRY(values, read_reals(list, values_name, {*cells, "one a cell"}));
  return Matrix(*cells / columns, columns, std::move(values));
}

Result<Label> read_class(const Val& label, std::string_view name, const Val& first) {
  const auto type = first.typeOf().as<std::string>();
  if (label.typeOf().as<std::string>() != type) {
    return must_be(name, "a " + type + " like the other labels", label);
  }
  if (type == "string") {
    return Label(label.as<std::string>());
  }
  if (type == "boolean") {
    return Label(label.isTrue() ? 1.0 : 0.0);
  }
  if (type == "number" && std::isfinite(label.as<double>())) {
    return Label(label.as<double>());
  }
  return must_be(name, "a string, a finite number or a boolean", label);
}

} // namespace

Result<double> read_real(const Val& value, std::string_view name) {
  if (!value.isNumber() || !is_real(value.as<double>())) {
    return must_be(name, real_rule(), value);
  }
  return value.as<double>();
}

Result<std::size_t> read_whole(const Val& value, std::string_view name, std::size_t low,
                               std::size_t high) {
  const double number = value.isNumber() ? value.as<double>() : -1;
  if (number >= low && number <= high && number == std::floor(number)) {
    return static_cast<std::size_t>(number);
  }
  return must_be(name, "a whole number from " + count_text(low) + " to " + count_text(high), value);
}

Result<Val> read_record(const Val& value, std::string_view name,
                        const std::vector<std::string>& keys) {
  if (value.isUndefined()) {
    return Val::object();
  }
  if (!is_record(value)) {
    return must_be(name, "an object", value);
  }
  const Val given = Val::global("Object").call<Val>("keys", value);
  for (std::size_t index = 0, count = *list_length(given); index < count; ++index) {
    if (std::ranges::count(keys, given[index].as<std::string>()) == 0) {
      return must_be("A key of " + std::string(name), listed_or(keys), given[index]);
    }
  }
  return value;
}

Result<std::vector<double>> read_reals(const Val& list, std::string_view name, Length length) {
  KNN_CHECK(check_length(list, name, "number", length));
  std::vector<double> values = copy_in(helper("numbers", list));
  if (const auto bad = first_unreal(values)) {
    return must_be(item_name(name, *bad), real_rule(), list[*bad]);
  }
  return values;
}

Result<Matrix> read_rows(const Val& rows, std::string_view name,
                         std::optional<std::size_t> columns) {
  if (is_record(rows) && !rows["columns"].isUndefined()) {
    return read_flat_rows(rows, name, columns);
  }
  // Not `isArray`, which refuses an array that was made in another frame.
  if (!Val::global("Array").call<bool>("isArray", rows)) {
    return must_be(name, "an array of rows, or { values, columns } for a flat array", rows);
  }
  const std::size_t count = *list_length(rows);
  const std::size_t width = columns ? *columns : list_length(rows[0]).value_or(0);
  KNN_CHECK(check_shape(name, count, width, !columns));
  if (width == 0) {
    return must_be(item_name(name, 0), "a row of at least 1 number", rows[0]);
  }
  Matrix matrix(count, width, copy_in(helper("flatten", rows, width)));
  if (const auto bad = first_unreal(matrix.values())) {
    const std::size_t row = *bad / width;
    KNN_CHECK(check_length(rows[row], item_name(name, row), "number", {width, "one a feature"}));
    return must_be(item_name(item_name(name, row), *bad % width), real_rule(),
                   rows[row][*bad % width]);
  }
  return matrix;
}

Result<std::vector<double>> read_labels(const Val& list, std::string_view name, Length length,
                                        const Val& classes) {
  KNN_CHECK(check_length(list, name, "label", length));
  const std::size_t known = *list_length(classes);
  std::vector<double> positions = copy_in(helper("encode", list, classes));
  const std::size_t count = *list_length(classes);
  if (count > max_classes) {
    return Error{std::string(name) + " must have at most " + count_text(max_classes) +
                 " classes, not " + count_text(count) + ". To predict numbers, use a regressor."};
  }
  for (std::size_t position = known; position < count; ++position) {
    const auto row =
        std::ranges::find(positions, static_cast<double>(position)) - positions.begin();
    KNN_CHECK(read_class(classes[position], item_name(name, row), classes[0]));
  }
  return positions;
}

Val sort_classes(const Val& classes, std::initializer_list<std::vector<double>*> lists) {
  std::vector<Label> labels(*list_length(classes));
  for (std::size_t position = 0; position < labels.size(); ++position) {
    labels[position] = *read_class(classes[position], "", classes[0]);
  }
  std::vector<std::size_t> order(labels.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, [&](std::size_t a, std::size_t b) { return labels[a] < labels[b]; });
  std::vector<double> ranks(order.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    ranks[order[rank]] = rank;
  }
  for (std::vector<double>* list : lists) {
    for (double& position : *list) {
      position = ranks[static_cast<std::size_t>(position)];
    }
  }
  return array_of(order, classes);
}

} // namespace knn::inline bindings
