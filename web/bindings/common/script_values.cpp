#include "bindings/common/script_values.hpp"

#include <limits>

namespace knn::inline bindings {
namespace {

Val view_of(Row values) { return Val(emscripten::typed_memory_view(values.size(), values.data())); }

} // namespace

Error must_be(std::string_view name, std::string_view rule, const Val& value) {
  return {std::string(name) + " must be " + std::string(rule) + ", not " +
          helper("shown", value).as<std::string>() + "."};
}

std::optional<std::size_t> list_length(const Val& value) {
  if (!helper("isList", value).isTrue()) {
    return std::nullopt;
  }
  return value["length"].as<std::size_t>();
}

std::vector<double> copy_in(const Val& array) {
  std::vector<double> values(array["length"].as<std::size_t>());
  view_of(values).call<void>("set", array);
  return values;
}

Val array_of(Row values, const Val& labels) { return helper("decode", view_of(values), labels); }

Val array_of(std::span<const std::size_t> positions, const Val& labels) {
  return array_of(std::vector<double>(positions.begin(), positions.end()), labels);
}

Val rows_of(Row values, std::size_t rows) { return helper("unflatten", view_of(values), rows); }

Val object_of(std::initializer_list<std::pair<const char*, Val>> members) {
  Val object = Val::object();
  for (const auto& [key, value] : members) {
    object.set(key, value);
  }
  return object;
}

double score_value(const std::optional<double>& score) {
  return score.value_or(std::numeric_limits<double>::quiet_NaN());
}

std::optional<Val>& caller_failure() {
  static std::optional<Val> failure;
  return failure;
}

} // namespace knn::inline bindings
