#include "plot/pca_map.hpp"

#include "analysis/explanation.hpp"
#include "base/await.hpp"
#include "base/limits.hpp"
#include "base/work_meter.hpp"
#include "data/columns.hpp"
#include "knn/distance/space.hpp"
#include "knn/gather.hpp"
#include "knn/regions/layers.hpp"
#include "knn/search.hpp"
#include "text/message.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace knn::inline plot {
namespace {

/// No point is off by a pixel.
constexpr double tolerance = 1e-4;

/// How many searches take about a second, should each measure every row.
double affordable_searches(const Model& model) {
  constexpr double steps_besides = 3'000;
  return 1e9 / (static_cast<double>(model.training().x.cells()) + steps_besides);
}

std::size_t rows_to_try(const Model& model) {
  // More badges would bury the points.
  constexpr double most = 2'000;
  constexpr double fewest = 200;
  return std::min(model.rows(),
                  static_cast<std::size_t>(std::clamp(affordable_searches(model), fewest, most)));
}

double within_limits(double value) { return std::clamp(value, -max_magnitude, max_magnitude); }

/// A side without extent, as when the rows lie on a line, gets some from the other.
Box with_margin(const Box& box) {
  const double longest = std::max(box.width(), box.height());
  const double least = longest > 1 / max_magnitude ? longest * 1e-6 : 1;
  const double across = std::max(box.width() * 0.06, least);
  const double upwards = std::max(box.height() * 0.06, least);
  return {box.x_min - across, box.x_max + across, box.y_min - upwards, box.y_max + upwards};
}

bool is_euclidean(const ModelOptions& options) {
  return options.metric == Metric::euclidean ||
         (options.metric == Metric::minkowski && options.p == 2);
}

/// By Pythagoras, a position on the plane is as far from a row as from its three flat features. So
/// the plane is a slice through a model of those, which paints as quickly as any plot.
Job<RegionMap> paint_flat(std::shared_ptr<const Examples> flat, ModelOptions options,
                          RegionRequest request) {
  options.scaling = Scaling::none;
  options.feature_weights.clear();
  KNN_AWAIT(set, gather_set({flat, &flat->x}, flat->y, flat->classes.size(), flat->train), 0, 0);
  KNN_AWAIT(model, fit_model(std::make_shared<const TrainingSet>(std::move(set)), options), 0, 0.1);
  KNN_AWAIT(painted, paint_regions(std::make_shared<const Model>(std::move(model)), request), 0.1,
            1);
  co_return painted;
}

Job<RegionMap> paint_blocks(std::shared_ptr<const PcaMap> map, std::shared_ptr<const Model> model,
                            RegionRequest request) {
  const Raster raster = request.raster;
  RegionMap painted = blank_map(model, std::move(request));
  prepare_layers(painted);
  painted.changed = {0, raster.width, 0, raster.height};
  constexpr double fewest_blocks = 600;
  const double blocks = std::max(affordable_searches(*model), fewest_blocks);
  const auto side =
      static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(raster.cells()) / blocks)));
  Search search(*model);
  while (!search.is_ready_for(raster.cells() / (side * side))) {
    co_yield 0;
  }
  Voter voter(model->training(), model->options());
  for (std::size_t y = 0; y < raster.height; y += side) {
    for (std::size_t x = 0; x < raster.width; x += side) {
      const std::vector<double> query =
          unproject(map->pca, std::array{raster.x_at(x + side / 2), raster.y_at(y + side / 2)});
      fill_cells(painted,
                 {x, std::min(x + side, raster.width), y, std::min(y + side, raster.height)},
                 paint_for(painted, voter, search.nearest(query, model->k()), query));
      if (search.pause_due()) {
        co_yield share_of(y, raster.height);
      }
    }
    co_yield share_of(y, raster.height);
  }
  co_return painted;
}

} // namespace

Point PcaMap::position_of(Row query) const {
  const auto one =
      std::make_shared<const FeatureMatrix>(Matrix(1, query.size(), {query.begin(), query.end()}));
  const Matrix scores = project(pca, one).finish().scores;
  return {within_limits(scores(0, 0)), within_limits(scores(0, 1))};
}

Fitted PcaMap::as_plot(Fitted fitted, double shape) const {
  fitted.examples = flat;
  fitted.plane = {
      flat->task == Task::classification ? Layout::regions : Layout::surface, 0, 1, {0, 0, 0}};
  Scene& scene = fitted.scene;
  scene.view = bounds;
  scene.probe.reset();
  // Distances look true on equal axes, but not at the price of a picture that is half empty.
  const double misfit = shape * bounds.height() / bounds.width();
  scene.data.equal_axes = misfit > 0.6 && misfit < 1.6;
  return fitted;
}

Job<PcaMap> make_map(Fitted fitted) {
  const Model& model = *fitted.model;
  const Examples& examples = *fitted.examples;
  KNN_AWAIT(pca,
            fit_pca({model.shared_training(), &model.training().x},
                    stretch_factors(model.space(), model.features()), 2, tolerance),
            0, 0.85);
  KNN_AWAIT(projected, project(pca, {fitted.examples, &examples.x}), 0.85, 1);
  Matrix x(examples.y.size(), 3);
  // The training rows' mean is at the origin.
  Box box{0, 0, 0, 0};
  for (std::size_t row = 0; row < x.rows(); ++row) {
    const double across = x(row, 0) = within_limits(projected.scores(row, 0));
    const double upwards = x(row, 1) = within_limits(projected.scores(row, 1));
    x(row, 2) = within_limits(projected.offsets[row]);
    box = {std::min(box.x_min, across), std::max(box.x_max, across), std::min(box.y_min, upwards),
           std::max(box.y_max, upwards)};
    if (row % 20'000 == 0) {
      co_yield 1;
    }
  }
  Examples flat{.task = examples.task,
                .features = std::vector<Feature>(3),
                .target_name = examples.target_name,
                .classes = examples.classes,
                .x = std::move(x),
                .y = examples.y,
                .rows = examples.rows,
                .train = examples.train,
                .test = examples.test};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    flat.features[axis].name = tr("Component {number}: {share} of the variance", axis + 1,
                                  percent_text(pca.explained[axis]));
  }
  co_return PcaMap{std::move(fitted), std::move(pca),
                   std::make_shared<const Examples>(std::move(flat)), with_margin(box)};
}

bool has_map_regions(const Fitted& fitted) {
  return !fitted.scene.hides(page_part.regions) &&
         fitted.model->options().metric != Metric::hamming;
}

Job<Backdrop> map_backdrop(std::shared_ptr<const PcaMap> map, Fitted fitted, Raster raster,
                           bool shading) {
  const std::shared_ptr<const Model> model = fitted.model;
  Backdrop backdrop{map->as_plot(std::move(fitted)), raster};
  const RegionKind classes = shading ? RegionKind::shaded_classes : RegionKind::marked_classes;
  const RegionRequest request{model->class_count() == 0 ? RegionKind::surface : classes, raster,
                              slice_of(backdrop.fitted.plane)};
  auto painting = is_euclidean(model->options()) ? paint_flat(map->flat, model->options(), request)
                                                 : paint_blocks(map, model, request);
  KNN_AWAIT(painted, std::move(painting), 0, 1);
  backdrop.map = std::make_shared<const RegionMap>(std::move(painted));
  co_return backdrop;
}

bool marks_outvoted(const Fitted& fitted) {
  return fitted.examples->task == Task::classification && fitted.examples->test.empty() &&
         fitted.model->rows() > 1 && !fitted.scene.hides(page_part.regions);
}

Job<Outvoted> find_outvoted(Fitted fitted) {
  const Model& model = *fitted.model;
  const TrainingSet& training = model.training();
  const std::vector<std::size_t> rows = spread_sample(model.rows(), rows_to_try(model));
  Outvoted found{fitted.examples, {}};
  Search search(model);
  while (!search.is_ready_for(rows.size())) {
    co_yield 0;
  }
  Voter voter(training, model.options());
  for (const std::size_t row : rows) {
    const auto query = training.x.row(row);
    const double predicted = voter.decide(search.nearest(query, model.k(), row), query).value;
    if (predicted != training.y[row]) {
      found.cases.push_back({fitted.examples->train[row], predicted});
    }
    if (search.pause_due()) {
      co_yield share_of(row, model.rows());
    }
  }
  co_return found;
}

std::string outvoted_caption(const Model& model) {
  const std::size_t tried = rows_to_try(model);
  return tried == model.rows() ? tr("Badge: a wrong vote by the point’s neighbours.")
                               : tr("Badge: a wrong vote, among {tried} points tried.", tried);
}

} // namespace knn::inline plot
