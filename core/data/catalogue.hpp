// The names and credits of the built-in data sets, apart from their rows.
#pragma once

#include "base/task.hpp"
#include "text/message.hpp"

#include <span>
#include <string_view>

namespace knn::inline data {

struct DatasetInfo {
  std::string_view key;
  Phrase label;
  /// One plain sentence.
  Phrase help;
  /// Who made the data, and under what licence.
  Phrase credit;
  Task task = Task::classification;
  /// Drawn afresh from a size, a noise level and a seed.
  bool generated = false;
};

/// In the order of the menu.
std::span<const DatasetInfo> dataset_catalogue();

/// Null for a key that is not in the catalogue.
const DatasetInfo* find_dataset(std::string_view key);

} // namespace knn::inline data
