// Documents' JSON, whose shape is the file format's business and not the shell's.
#pragma once

#include "bindings/common/conversion.hpp"
#include "format/json_input.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline bindings {

/// A host's value. JSON.stringify would turn NaN into null before the core could name it in a
/// message. Typed arrays are lists, and members that are `undefined` are left out.
Result<Json> json_from_js(const Val& value);

template <> inline std::string type_name<Json>() { return "any"; }

template <> inline Val to_script(const Json& value) {
  return Val::global("JSON").call<Val>("parse", json_text(value));
}
template <> inline Val to_script(Json&& value) { return to_script(std::as_const(value)); }

} // namespace knn::inline bindings
