#include "analysis/noise_effect.hpp"

#include "analysis/assessment.hpp"
#include "base/await.hpp"
#include "knn/model.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline analysis {
namespace {

constexpr std::size_t sampled_origins = 60;
constexpr std::size_t sampled_others = 1'000;
constexpr std::size_t bins = 30;
constexpr double bin_width = 0.1;

/// Up to `most` rows, evenly spread.
std::vector<std::size_t> spread_rows(std::size_t rows, std::size_t most) {
  std::vector<std::size_t> picked(std::min(rows, most));
  for (std::size_t index = 0; index < picked.size(); ++index) {
    picked[index] = index * rows / picked.size();
  }
  return picked;
}

std::vector<double> distances_from(const Model& model, std::size_t origin) {
  std::vector<double> distances;
  for (const std::size_t other : spread_rows(model.rows(), sampled_others)) {
    if (other != origin) {
      distances.push_back(model.distance(model.training().x.row(origin), other));
    }
  }
  return distances;
}

std::vector<std::size_t> noise_counts(std::size_t most) {
  std::vector<std::size_t> counts{0, 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70};
  std::erase_if(counts, [&](std::size_t count) { return count >= most; });
  counts.push_back(most);
  return counts;
}

} // namespace

Job<DistanceSpread> distance_spread(std::shared_ptr<const Model> model) {
  DistanceSpread spread;
  if (model->rows() < 3) {
    co_return spread;
  }
  for (std::size_t bin = 0; bin < bins; ++bin) {
    spread.histogram.push_back({static_cast<double>(bin) * bin_width, 0});
  }
  const std::vector<std::size_t> origins = spread_rows(model->rows(), sampled_origins);
  const double part = 1 / static_cast<double>(origins.size());
  for (const std::size_t origin : origins) {
    const std::vector<double> distances = distances_from(*model, origin);
    const auto count = static_cast<double>(distances.size());
    const double mean = std::accumulate(distances.begin(), distances.end(), 0.0) / count;
    const auto [nearest, farthest] = std::ranges::minmax(distances);
    spread.nearest_to_farthest += part * (farthest > 0 ? nearest / farthest : 1);
    for (const double distance : distances) {
      const double bin = (mean > 0 ? distance / mean : 1) / bin_width + 0.5;
      spread.histogram[std::min(static_cast<std::size_t>(bin), bins - 1)].y += part / count;
    }
    co_yield static_cast<double>(origin) / static_cast<double>(model->rows());
  }
  co_return spread;
}

Job<NoiseEffect> noise_effect(Fitted fitted) {
  NoiseEffect effect;
  const EvaluationMethod method = headline_method(*fitted.examples);
  const std::size_t most = fitted.scene.settings.noise_features;
  double done = 0;
  for (const std::size_t count : noise_counts(most)) {
    const double next = static_cast<double>(count + 1) / static_cast<double>(most + 1);
    Scene scene = fitted.scene;
    scene.settings.noise_features = count;
    KNN_AWAIT(noisy, fit_scene(std::move(scene), fitted), done, done);
    if (count == 0 || count == most) {
      KNN_AWAIT(spread, distance_spread(noisy.model), done, done);
      (count == 0 ? effect.without : effect.with) = std::move(spread);
    }
    KNN_AWAIT(assessment, assess(std::move(noisy), method), done, next);
    if (assessment.performance.score) {
      effect.scores.push_back({static_cast<double>(count), *assessment.performance.score});
    }
    done = next;
  }

  co_return effect;
}

} // namespace knn::inline analysis
