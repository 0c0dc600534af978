#include "knn/model.hpp"

#include "base/await.hpp"
#include "knn/distance/space.hpp"
#include "knn/search/index.hpp"

namespace knn::inline neighbours {
namespace {

bool measure_alike(const ModelOptions& a, const ModelOptions& b) {
  return a.metric == b.metric && a.p == b.p && a.scaling == b.scaling &&
         a.feature_weights == b.feature_weights;
}

/// Up to here a table of bytes is held in doubles as well, which pictures are quicker to paint
/// from.
constexpr std::size_t most_cells_held_twice = 2'000'000;

} // namespace

RowValues Model::point(std::size_t row) const {
  if (holds_points()) {
    return RowValues(points_->row(row));
  }
  std::vector<double> point(space_->dimensions());
  space_->embed_bytes(training_->x.byte_row(row), point);
  return RowValues(std::move(point));
}

double Model::distance(Row query, std::size_t row) const {
  return space_->distance(space_->measure(space_->point_of(query), point(row)));
}

std::vector<double> Model::feature_shares(Row query, std::size_t row) const {
  std::vector<double> shares = space_->point_of(query);
  shares.resize(features());
  const auto other = point(row);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    shares[i] = std::abs(shares[i] - other[i]);
  }
  const double widest = std::ranges::max(shares);
  if (widest == 0) {
    return shares;
  }
  double total = 0;
  for (double& share : shares) {
    share = std::visit([&](const auto& metric) { return metric.part(share / widest); },
                       space_->metric());
    total += share;
  }
  for (double& share : shares) {
    share /= total;
  }
  return shares;
}

Job<Model> fit_model(std::shared_ptr<const TrainingSet> training, ModelOptions options,
                     std::shared_ptr<const Model> previous) {
  assert(training->x.rows() > 0 && training->x.columns() > 0 && options.k > 0);
  assert(training->y.size() == training->x.rows());
  options.k = std::min(options.k, training->x.rows());
  if (previous && previous->training_ == training && measure_alike(previous->options_, options)) {
    Model model = *previous;
    model.options_ = std::move(options);
    co_return model;
  }
  previous.reset();

  Model model;
  KNN_AWAIT(space, fit_space(training, options), 0, 0.5);
  model.space_ = std::make_shared<const Space>(std::move(space));
  if (model.space_->is_identity() && !training->x.is_bytes()) {
    model.points_ = {training, &training->x.doubles()};
  } else if (!training->x.is_bytes() || training->x.cells() <= most_cells_held_twice ||
             model.space_->embedding() == Embedding::whitened) {
    KNN_AWAIT(points, embed_rows({training, model.space_}), 0.5, 1);
    model.points_ = std::make_shared<const Matrix>(std::move(points));
  }
  model.tree_ = std::make_shared<LazyTree>(Points{training, model.space_, model.points_});
  model.training_ = std::move(training);
  model.options_ = std::move(options);
  co_return model;
}

} // namespace knn::inline neighbours
