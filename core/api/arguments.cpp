#include "api/arguments.hpp"

#include "base/limits.hpp"
#include "base/sorting.hpp"
#include "knn/gaps.hpp"
#include "text/label.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline api {
namespace {

using Kind = CallerValue::Kind;

bool is_real(double value) { return std::abs(value) <= max_magnitude; }

std::string real_rule() { return "a finite number of size at most " + exact_text(max_magnitude); }

std::string item_name(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}

std::optional<std::size_t> first_unreal(Row values, bool may_miss) {
  // A lambda is inlined, where a pointer to the function would be called for each value.
  const auto found = std::ranges::find_if_not(
      values, [=](double value) { return is_real(value) || (may_miss && std::isnan(value)); });
  return found == values.end() ? std::optional<std::size_t>() : found - values.begin();
}

Status check_length(const Argument& list, std::string_view name, std::string_view item,
                    Length length) {
  const auto count = list->length();
  if (!length.reason.empty() && count != length.count) {
    return must_be(name,
                   "an array of " + amount(length.count, item) + ", " + std::string(length.reason),
                   list->shown());
  }
  if (length.reason.empty() && (count.value_or(0) == 0 || count > max_cells)) {
    return must_be(name, "an array of 1 to " + amount(max_cells, item), list->shown());
  }
  return {};
}

Status check_shape(std::string_view name, std::size_t rows, std::size_t columns, bool training) {
  const auto beyond = [&](std::size_t limit, std::string_view unit, double count) {
    return Error{std::string(name) + " must have at most " + amount(limit, unit) + ", not " +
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
  return {};
}

/// The cells as bytes, or nothing if they are to be read as doubles. Fails if neither would fit.
Result<std::optional<FeatureMatrix>> read_bytes(const Argument& list, std::string_view name,
                                                std::size_t rows, std::size_t columns,
                                                bool is_flat) {
  const double cells = static_cast<double>(rows) * columns;
  if (suits_bytes(rows, columns) && cells <= max_table_bytes) {
    if (auto bytes = list->bytes(is_flat ? std::nullopt : std::optional(columns))) {
      return std::optional(FeatureMatrix::of_bytes(columns, std::move(*bytes)));
    }
  }
  if (cells > max_cells) {
    return Error{std::string(name) + " must have at most " + amount(max_cells, "cell") + ", not " +
                 exact_text(cells) + ". It may have " + count_text(max_table_bytes) +
                 " if all are whole numbers from 0 to 255."};
  }
  return std::optional<FeatureMatrix>();
}

Result<FeatureMatrix> read_flat_rows(const Argument& rows, std::string_view name,
                                     std::optional<std::size_t> wanted, bool may_miss) {
  const std::string values_name = std::string(name) + ".values";
  const std::string columns_name = std::string(name) + ".columns";
  KNN_TRY(columns, read_whole(rows->member("columns"), columns_name, 1, max_columns));
  if (wanted && columns != *wanted) {
    return must_be(columns_name, count_text(*wanted) + ", as in the training rows",
                   rows->member("columns")->shown());
  }
  const Argument list = rows->member("values");
  const auto cells = list->length();
  if (!cells || *cells % columns != 0) {
    return must_be(values_name, "an array of whole rows of " + amount(columns, "number"),
                   list->shown());
  }
  KNN_CHECK(check_shape(name, *cells / columns, columns, !wanted));
  KNN_TRY(bytes, read_bytes(list, name, *cells / columns, columns, true));
  if (bytes) {
    return std::move(*bytes);
  }
  KNN_TRY(values, read_reals(list, values_name, {*cells, "one a cell"}, may_miss));
  return FeatureMatrix(Matrix(*cells / columns, columns, std::move(values)));
}

Result<Label> read_class(const Argument& label, std::string_view name, const Argument& first) {
  const Kind kind = first->kind();
  if (label->kind() != kind) {
    const std::string type =
        kind == Kind::string ? "string" : (kind == Kind::number ? "number" : "boolean");
    return must_be(name, "a " + type + " like the other labels", label->shown());
  }
  if (kind == Kind::string) {
    return Label(label->text());
  }
  if ((kind == Kind::boolean || kind == Kind::number) && std::isfinite(label->number())) {
    return Label(label->number());
  }
  return must_be(name, "a string, a finite number or a boolean", label->shown());
}

} // namespace

Error must_be(std::string_view name, std::string_view rule, std::string_view shown) {
  return {std::string(name) + " must be " + std::string(rule) + ", not " + std::string(shown) +
          "."};
}

std::string amount(std::size_t count, std::string_view noun) {
  return count_text(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

Result<double> read_real(const Argument& value, std::string_view name) {
  if (value->kind() != Kind::number || !is_real(value->number())) {
    return must_be(name, real_rule(), value->shown());
  }
  return value->number();
}

Result<std::size_t> read_whole(const Argument& value, std::string_view name, std::size_t low,
                               std::size_t high) {
  const double number = value->kind() == Kind::number ? value->number() : -1;
  if (number >= low && number <= high && number == std::floor(number)) {
    return static_cast<std::size_t>(number);
  }
  return must_be(name, "a whole number from " + count_text(low) + " to " + count_text(high),
                 value->shown());
}

Status check_record(const Argument& value, std::string_view name,
                    const std::vector<std::string>& keys) {
  if (!value->is_given()) {
    return {};
  }
  if (value->kind() != Kind::record) {
    return must_be(name, "an object", value->shown());
  }
  const Argument given = value->keys();
  for (std::size_t index = 0, count = *given->length(); index < count; ++index) {
    if (const Argument key = given->item(index); std::ranges::count(keys, key->text()) == 0) {
      return must_be("A key of " + std::string(name), listed_or(keys), key->shown());
    }
  }
  return {};
}

Result<std::vector<double>> read_reals(const Argument& list, std::string_view name, Length length,
                                       bool may_miss) {
  KNN_CHECK(check_length(list, name, "number", length));
  std::vector<double> values = list->numbers();
  if (const auto bad = first_unreal(values, may_miss)) {
    return must_be(item_name(name, *bad), real_rule(), list->item(*bad)->shown());
  }
  return values;
}

Result<FeatureMatrix> read_rows(const Argument& rows, std::string_view name,
                                std::optional<std::size_t> columns, bool may_miss) {
  const Kind kind = rows->kind();
  if (kind == Kind::record && rows->member("columns")->is_given()) {
    return read_flat_rows(rows, name, columns, may_miss);
  }
  if (kind != Kind::array) {
    return must_be(name, "an array of rows, or { values, columns } for a flat array",
                   rows->shown());
  }
  const std::size_t count = *rows->length();
  const std::size_t width = columns ? *columns : rows->item(0)->length().value_or(0);
  KNN_CHECK(check_shape(name, count, width, !columns));
  if (width == 0) {
    return must_be(item_name(name, 0), "a row of at least 1 number", rows->item(0)->shown());
  }
  KNN_TRY(bytes, read_bytes(rows, name, count, width, false));
  if (bytes) {
    return std::move(*bytes);
  }
  Matrix matrix(count, width, rows->cells(width));
  if (const auto bad = first_unreal(matrix.values(), may_miss)) {
    const std::size_t row = *bad / width;
    KNN_CHECK(
        check_length(rows->item(row), item_name(name, row), "number", {width, "one a feature"}));
    return must_be(item_name(item_name(name, row), *bad % width), real_rule(),
                   rows->item(row)->item(*bad % width)->shown());
  }
  return FeatureMatrix(std::move(matrix));
}

Result<FeatureMatrix> read_queries(const Argument& rows, std::string_view name,
                                   std::shared_ptr<const TrainingSet> training, Impute impute) {
  KNN_TRY(queries, read_rows(rows, name, training->x.columns(), impute != Impute::none));
  if (impute != Impute::none) {
    fill_queries(&queries, impute, std::move(training)).finish();
  }
  return std::move(queries);
}

Result<Targets> read_labels(const Argument& list, std::string_view name, Length length,
                            const Argument& known) {
  KNN_CHECK(check_length(list, name, "label", length));
  Targets labels = list->encoded(known);
  const auto& [positions, classes] = labels;
  const std::size_t count = *classes->length();
  if (count > max_classes) {
    return Error{std::string(name) + " must have at most " + count_text(max_classes) +
                 " classes, not " + count_text(count) + ". To predict numbers, use a regressor."};
  }
  for (std::size_t position = known ? *known->length() : 0; position < count; ++position) {
    const auto row =
        std::ranges::find(positions, static_cast<double>(position)) - positions.begin();
    KNN_CHECK(read_class(classes->item(position), item_name(name, row), classes->item(0)));
  }
  return labels;
}

void sort_classes(Targets& targets, std::span<double> earlier) {
  Argument& classes = targets.classes;
  std::vector<Label> labels(*classes->length());
  for (std::size_t position = 0; position < labels.size(); ++position) {
    labels[position] = *read_class(classes->item(position), "", classes->item(0));
  }
  const auto order =
      argsort(labels.size(), [&](std::size_t a, std::size_t b) { return labels[a] < labels[b]; });
  std::vector<double> ranks(order.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    ranks[order[rank]] = static_cast<double>(rank);
  }
  for (const std::span<double> list : {std::span(targets.values), earlier}) {
    for (double& position : list) {
      position = ranks[static_cast<std::size_t>(position)];
    }
  }
  classes = classes->items(order);
}

} // namespace knn::inline api
