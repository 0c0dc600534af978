#include "analysis/resampling.hpp"

#include "analysis/k_curves.hpp"
#include "analysis/provenance.hpp"
#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "data/builtin.hpp"
#include "knn/gather.hpp"
#include "knn/search.hpp"
#include "knn/vote.hpp"

namespace knn::inline analysis {
namespace {

constexpr std::size_t training_sets = 100;
constexpr std::size_t test_positions = 60;

std::uint32_t seed_of_draw(const Scene& scene, std::size_t draw) {
  return static_cast<std::uint32_t>(scramble(scramble(scene.settings.source.seed) + draw));
}

/// For each test position and k, the sums of the errors against the true function and of their
/// squares.
struct ErrorSums {
  Matrix plain;
  Matrix squared;
};

BiasVariance decompose(const ErrorSums& sums, double noise) {
  const std::size_t max_k = sums.plain.columns();
  BiasVariance parts{std::vector<double>(max_k), std::vector<double>(max_k), noise};
  for (std::size_t position = 0; position < test_positions; ++position) {
    for (std::size_t k = 0; k < max_k; ++k) {
      const double bias = sums.plain(position, k) / training_sets;
      const double spread = sums.squared(position, k) / training_sets - bias * bias;
      parts.bias_squared[k] += bias * bias / test_positions;
      parts.variance[k] += std::max(spread, 0.0) / test_positions;
    }
  }
  return parts;
}

} // namespace

Job<Fitted> bootstrapped(Fitted fitted, std::size_t draw) {
  const TrainingSet& training = fitted.model->training();
  Random random(seed_of_draw(fitted.scene, draw));
  std::vector<std::size_t> rows(training.x.rows());
  std::ranges::generate(rows, [&] { return random.below(training.x.rows()); });
  KNN_AWAIT(set, gather_set({fitted.model, &training.x}, training.y, training.class_count, rows), 0,
            0);
  auto drawn = std::make_shared<const TrainingSet>(std::move(set));
  KNN_AWAIT(model, fit_model(std::move(drawn), fitted.model->options()), 0, 1);
  fitted.model = std::make_shared<const Model>(std::move(model));
  co_return fitted;
}

Scene redrawn(Scene scene, std::size_t draw) {
  const Source& source = scene.settings.source;
  scene.data.table = load_builtin(source.dataset, scene.data.table.row_count(), source.noise,
                                  seed_of_draw(scene, draw))
                         .table;
  return scene;
}

std::size_t BiasVariance::best_k() const {
  std::size_t best = 1;
  for (std::size_t k = 2; k <= variance.size(); ++k) {
    best = error_at(k) < error_at(best) ? k : best;
  }
  return best;
}

Job<BiasVariance> bias_and_variance(Scene scene) {
  const CurveSource source = curve_source_of(scene).value();
  ErrorSums sums;
  for (std::size_t draw = 0; draw < training_sets; ++draw) {
    const double done = share_of(draw, training_sets);
    KNN_AWAIT(fitted, fit_scene(redrawn(scene, draw)), done, done);
    if (!fitted.model) {
      co_return BiasVariance{};
    }
    std::vector<double> values(std::min(usual_max_k, fitted.model->rows()));
    if (draw == 0) {
      sums = {{test_positions, values.size()}, {test_positions, values.size()}};
    }
    Search search(*fitted.model);
    Voter voter(fitted.model->training(), fitted.model->options());
    for (std::size_t position = 0; position < test_positions; ++position) {
      const double x = std::lerp(CurveSource::x_min, CurveSource::x_max,
                                 share_of(2 * position + 1, 2 * test_positions));
      const std::vector<double> query = fitted.plane.query_at({x, 0});
      voter.decide_each_prefix(search.nearest(query, values.size()), query, values);
      for (std::size_t k = 0; k < values.size(); ++k) {
        const double error = values[k] - source.value_at(x);
        sums.plain(position, k) += error;
        sums.squared(position, k) += error * error;
      }
      if (search.pause_due() || position + 1 == test_positions) {
        co_yield done;
      }
    }
  }
  co_return decompose(sums, source.noise_variance());
}

} // namespace knn::inline analysis
