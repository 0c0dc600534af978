#include "analysis/scaled_cells.hpp"

#include "knn/distance/space.hpp"
#include "knn/model.hpp"

namespace knn::inline analysis {

ScaledCells::ScaledCells(const Fitted& fitted) : model_(fitted.model) {
  if (!model_ || model_->options().scaling == Scaling::none) {
    return;
  }
  features_.resize(fitted.scene.data.table.columns.size());
  const std::vector<Feature>& features = fitted.examples->features;
  for (std::size_t at = 0; at < features.size(); ++at) {
    if (features[at].encoding == Encoding::number) {
      features_[features[at].column] = at;
    }
  }
}

bool ScaledCells::scales(std::size_t column) const {
  return column < features_.size() && features_[column];
}

double ScaledCells::value(std::size_t column, double cell) const {
  Stretch unweighted = model_->space().stretch(features_[column].value());
  unweighted.weight = 1;
  return unweighted(cell);
}

} // namespace knn::inline analysis
