#include "app/views/resampling.hpp"

#include "app/results/k_curves.hpp"
#include "app/views/truth.hpp"
#include "base/await.hpp"
#include "data/builtin.hpp"
#include "knn/big_matrix.hpp"
#include "knn/search.hpp"
#include "knn/vote.hpp"

namespace knn {
namespace {

constexpr std::size_t most_corners = 100'000;
constexpr std::size_t training_sets = 100;
constexpr std::size_t test_positions = 60;

std::uint32_t seed_of_draw(const Scene& scene, std::size_t draw) {
  return static_cast<std::uint32_t>(scramble(scramble(scene.settings.source.seed) + draw));
}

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

double share_of(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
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

Scene redrawn(Scene scene, std::size_t draw) {
  const Source& source = scene.settings.source;
  scene.data.table = load_builtin(source.dataset, scene.data.table.row_count(), source.noise,
                                  seed_of_draw(scene, draw))
                         .table;
  return scene;
}

Job<Resamples> resample(Fitted fitted, Raster raster, std::size_t count) {
  if (fitted.plane.layout == Layout::surface) {
    co_return Resamples{{}, 0, "Resamples are drawn for regions and curves, not for a surface."};
  }
  const bool fresh = ProvenanceCheck().of(fitted.scene) == Provenance::generated;
  Resamples all;
  std::size_t corners = 0;
  for (std::size_t draw = 0; draw < count && corners < most_corners; ++draw) {
    const double done = share_of(draw, count);
    KNN_AWAIT(other, fresh ? fit_scene(redrawn(fitted.scene, draw)) : bootstrapped(fitted, draw),
              done, done);
    KNN_AWAIT(lines, model_lines(std::move(other), raster), done, share_of(draw + 1, count));
    for (Polyline& line : lines) {
      corners += line.size();
      all.lines.push_back(std::move(line));
    }
    ++all.count;
    co_yield share_of(draw + 1, count);
  }
  all.caption = fitted.plane.layout == Layout::curve ? "Faint lines: the curve for "
                                                     : "Faint lines: the boundary for ";
  all.caption += fresh ? counted(all.count, "fresh sample") + "."
                       : counted(all.count, "resample") + " of these points.";
  co_return all;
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

} // namespace knn
