// The query less one neighbour, as three pictures, and the sum that makes their distance.
#pragma once

#include "ui/views/images/nearest.hpp"

namespace knn::inline ui {

class Difference {
public:
  /// In the current column, with pictures that are at most `side` high. It leaves `corner` free at
  /// their right.
  void draw(Ui& ui, const PickedNeighbour& picked, float side, float corner = 0);

private:
  /// What `sum_` is for.
  PickedNeighbour worked_;
  std::vector<WorkedLine> sum_;
};

} // namespace knn::inline ui
