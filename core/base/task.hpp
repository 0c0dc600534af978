// What a model predicts: a class or a number.
#pragma once

#include <cstdint>

namespace knn::inline base {

enum class Task : std::uint8_t { classification, regression };

} // namespace knn::inline base
