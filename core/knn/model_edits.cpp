// How a model is related to those of the moments before it in a drag.
#include "knn/model.hpp"

#include <algorithm>

namespace knn::inline neighbours {
namespace {

/// Beyond this many, a model starts a line of its own, so that the lists stay short.
constexpr std::size_t most_edited_rows = 32;

std::vector<std::size_t> joined(std::vector<std::size_t> rows, std::span<const std::size_t> more) {
  for (const std::size_t row : more) {
    if (const auto place = std::ranges::lower_bound(rows, row);
        place == rows.end() || *place != row) {
      rows.insert(place, row);
    }
  }
  return rows;
}

} // namespace

void Model::descend_from(const Model& earlier, std::span<const std::size_t> edited_rows) {
  assert(rows() == earlier.rows() && features() == earlier.features());
  if (auto all = joined(earlier.edited_rows_, edited_rows); all.size() <= most_edited_rows) {
    ancestor_ = earlier.ancestor_;
    edited_rows_ = std::move(all);
  }
}

std::optional<std::vector<std::size_t>> Model::rows_edited_between(const Model& other) const {
  if (ancestor_ != other.ancestor_) {
    return std::nullopt;
  }
  return joined(edited_rows_, other.edited_rows_);
}

} // namespace knn::inline neighbours
