// A JavaScript value as the `Argument` that core/api checks, and the answers that refer to one.
#pragma once

#include "api/arguments.hpp"
#include "bindings/common/expose.hpp"

namespace knn::inline bindings {

Argument received(Tag<Argument>, const Val& value);

/// Undefined for null.
Val plain(const Argument& argument);
Val plain(const Targets& targets);

} // namespace knn::inline bindings
