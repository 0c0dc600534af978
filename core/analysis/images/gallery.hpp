// The images behind the confusion matrix. The assessments are of classes, and have no obstacle.
#pragma once

#include "analysis/assessment.hpp"

namespace knn::inline analysis {

/// The `galleryCell` for a true class and a predicted one, as positions among the classes.
std::size_t gallery_cell(const Assessment& result, std::size_t truth, std::size_t predicted);

struct Gallery {
  /// Positions in `Assessment::examples`.
  std::vector<std::size_t> answers;
  /// What they are, as a sentence.
  std::string caption;
  bool is_one_cell = false;
};

/// Every wrong answer for 0, and for a cell that these classes do not have.
Gallery gallery_of(const Assessment& result, std::size_t cell);

} // namespace knn::inline analysis
