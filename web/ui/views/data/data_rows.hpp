// The Data tab's table. Pointing at a row rings its point, and pointing at a point finds its row.
#pragma once

#include "analysis/data_set_watch.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

class DataRows {
public:
  void draw(Ui& ui);

private:
  /// The row to scroll to, when the probe has just come to a point.
  std::optional<std::size_t> follow_probe(Ui& ui);
  void draw_actions(Ui& ui);

  DataSetWatch data_set_;
  std::optional<std::size_t> chosen_;
  /// When the rows are more or fewer than this, `chosen_` may mean another.
  std::size_t row_count_ = 0;
  std::optional<Point> probe_;
};

} // namespace knn::inline ui
