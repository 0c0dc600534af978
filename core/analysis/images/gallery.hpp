// The images behind the confusion matrix. The assessments are of classes, and have no obstacle.
#pragma once

#include "analysis/assessment.hpp"

#include <optional>
#include <utility>

namespace knn::inline analysis {

/// The `galleryCell` for a true class and a predicted one, as positions among the classes.
std::size_t gallery_cell(const Assessment& result, std::size_t truth, std::size_t predicted);

/// The reverse. Nothing for 0, and for a cell that these classes do not have.
std::optional<std::pair<std::size_t, std::size_t>> classes_of_cell(const Assessment& result,
                                                                   std::size_t cell);

struct Gallery {
  /// Positions in `Assessment::examples`.
  std::vector<std::size_t> answers;
  /// What they are, as a sentence.
  std::string caption;
  bool is_one_cell = false;
};

/// Every wrong answer, unless the cell has classes.
Gallery gallery_of(const Assessment& result, std::size_t cell);

} // namespace knn::inline analysis
