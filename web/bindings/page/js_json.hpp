// A host's JavaScript value as JSON. JSON.stringify would turn NaN into null before the core could
// name it in a message.
#pragma once

#include "base/result.hpp"

#include <emscripten/val.h>
#include <nlohmann/json_fwd.hpp>

namespace knn::inline bindings {

/// Typed arrays are lists, and members that are `undefined` are left out.
Result<nlohmann::json> json_from_js(const emscripten::val& value);

} // namespace knn::inline bindings
