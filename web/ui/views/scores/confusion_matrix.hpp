// The confusion matrix, whose cells ring their points on the plot.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/data_set_watch.hpp"
#include "ui/kit/grid.hpp"

namespace knn::inline ui {

/// The assessments that it is given have no obstacle.
class ConfusionMatrix {
public:
  /// As a small table, for the panel.
  void draw(Ui& ui, const Assessment& result);
  /// As tiles that fill `height`. The tile of the `pointed` example is outlined.
  void fill(Ui& ui, const Assessment& result, float height, std::optional<std::size_t> pointed);

private:
  Grid table_of(Ui& ui, const Assessment& result);
  void draw_table(Ui& ui, const Assessment& result, const Grid& table);

  /// The true class and the predicted one, as positions among all the classes.
  std::optional<CellAt> picked_;
  /// What those positions are in.
  DataSetWatch data_set_;
  std::vector<ClassInfo> classes_;
};

} // namespace knn::inline ui
