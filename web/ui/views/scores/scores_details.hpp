// One assessment broken down: by class, or by the size of its errors. It has no obstacle.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/data_set_watch.hpp"
#include "ui/kit/grid.hpp"

namespace knn::inline ui {

/// The confusion matrix, whose cells ring their points on the plot, and the report.
class ClassDetails {
public:
  void draw(Ui& ui, const Assessment& result);

private:
  void draw_matrix(Ui& ui, const Assessment& result, bool restart);

  /// The true class and the predicted one, as positions among all the classes.
  std::optional<CellAt> picked_;
  /// What those positions are in.
  DataSetWatch data_set_;
  std::vector<ClassInfo> classes_;
};

/// RMSE, MAE and the residuals.
void draw_regression_details(Ui& ui, const Assessment& result);

} // namespace knn::inline ui
