// The name of a class, in the type it came in.
#pragma once

#include "text/numbers.hpp"

#include <string>
#include <variant>

namespace knn::inline text {

/// `<` is scikit-learn's order of classes: numbers as numbers, UTF-8 text by code point.
using Label = std::variant<double, std::string>;

inline std::string label_text(const Label& label) {
  const auto* number = std::get_if<double>(&label);
  return number != nullptr ? exact_text(*number) : std::get<std::string>(label);
}

} // namespace knn::inline text
