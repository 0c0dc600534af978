#include "analysis/picked_example.hpp"

#include <algorithm>

namespace knn::inline analysis {

SetQuery query_for(const Fitted& fitted, std::size_t example) {
  const Examples& examples = *fitted.examples;
  SetQuery query{fitted.scene.data.slice};
  for (std::size_t i = 0; i < examples.features.size(); ++i) {
    const Feature& feature = examples.features[i];
    const double value = examples.x(example, i);
    if (feature.encoding == Encoding::number) {
      query.cells[feature.column] = value;
    } else if (feature.encoding == Encoding::code) {
      query.cells[feature.column] = cell_on_axis({&feature, 1}, value, query.cells[feature.column]);
    } else if (feature.encoding == Encoding::one_hot && value == 1) {
      query.cells[feature.column] = feature.cells.front();
    }
  }
  return query;
}

std::optional<std::size_t> example_like(const Examples& examples, Row query,
                                        std::optional<std::size_t> picked_row) {
  const auto real = static_cast<std::size_t>(
      std::ranges::find(examples.features, Encoding::noise, &Feature::encoding) -
      examples.features.begin());
  const auto is_like = [&](std::size_t example) {
    // From the middle, since images all start with the same blank margin.
    std::size_t same = 0;
    while (same < real &&
           examples.x(example, (same + real / 2) % real) == query[(same + real / 2) % real]) {
      ++same;
    }
    return same == real;
  };
  if (const auto picked = picked_row ? examples.example_of(*picked_row) : std::nullopt;
      picked && is_like(*picked)) {
    return picked;
  }
  for (std::size_t example = 0; example < examples.y.size(); ++example) {
    if (is_like(example)) {
      return example;
    }
  }
  return std::nullopt;
}

} // namespace knn::inline analysis
