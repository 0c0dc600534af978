#include "bindings/common/script_values.hpp"

namespace knn::inline bindings {
namespace {

Val view_of(Row values) { return Val(emscripten::typed_memory_view(values.size(), values.data())); }

} // namespace

std::optional<std::size_t> list_length(const Val& value) {
  if (!helper("isList", value).isTrue()) {
    return std::nullopt;
  }
  return value["length"].as<std::size_t>();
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

std::optional<Val>& caller_failure() {
  static std::optional<Val> failure;
  return failure;
}

} // namespace knn::inline bindings
