// JavaScript values in and out. Loops over whole arrays run in shell/library/array_helpers.ts.
#pragma once

#include "base/matrix.hpp"
#include "base/result.hpp"

#include <emscripten/val.h>

#include <initializer_list>
#include <optional>
#include <vector>

namespace knn::inline bindings {

using Val = emscripten::val;

template <class... Arguments> Val helper(const char* name, const Arguments&... arguments) {
  return Val::module_property("helpers")[name](arguments...);
}

/// Of an array or a typed array. Nothing for anything else.
std::optional<std::size_t> list_length(const Val& value);

/// A typed array of its own. `slice` would clear the memory first.
template <class T> Val copy_out(std::span<const T> values) {
  const Val view(emscripten::typed_memory_view(values.size(), values.data()));
  return view["constructor"].new_(view);
}

/// A plain array of the numbers or, given `labels`, of the labels at those positions.
Val array_of(Row values, const Val& labels = Val::undefined());
Val array_of(std::span<const std::size_t> positions, const Val& labels = Val::undefined());

/// An array of `rows` plain arrays.
Val rows_of(Row values, std::size_t rows);

Val object_of(std::initializer_list<std::pair<const char*, Val>> members);

/// The answer to give because a caller's function threw or returned nonsense during this call.
std::optional<Val>& caller_failure();

} // namespace knn::inline bindings
