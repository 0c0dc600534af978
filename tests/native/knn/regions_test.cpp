// Every cell against brute force, over seeded scenes that are awkward on purpose.
#include "knn/helpers.hpp"
#include "knn/regions.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <numeric>

using namespace knn;
using namespace knn::test;

namespace {

/// KNN_ROUNDS multiplies the number of scenes, for a longer hunt.
std::size_t rounds(std::size_t usual) {
  const char* factor = std::getenv("KNN_ROUNDS");
  return usual * (factor == nullptr ? 1 : std::strtoul(factor, nullptr, 10));
}

struct RandomScene {
  TrainingSet training;
  ModelOptions options;
  RegionRequest request;
};

/// Around the data; with cells on the lattice's points and bisectors; far in; far out; squeezed.
Raster random_raster(Random& random, double offset, std::size_t longest_side) {
  Raster raster = {
      {-0.1, 1.1, -0.1, 1.1}, 1 + random.below(longest_side), 1 + random.below(longest_side)};
  const double x = random.uniform();
  const double near = std::pow(10, -random.uniform(1, 8));
  const double far = std::pow(10, random.uniform(0, 5));
  const Raster others[] = {{{-9 / 32.0, 33 / 32.0, -9 / 32.0, 41 / 32.0}, 21, 25},
                           {{x, x + near, 0.375 - near, 0.375 + near}, raster.width, raster.height},
                           {{-far, far * x, -far * x, far}, raster.width, raster.height},
                           {{0, 1, x, x + near}, raster.width, raster.height}};
  if (const std::size_t choice = random.below(8); choice < std::size(others)) {
    raster = others[choice];
  }
  const Box box = raster.box;
  raster.box = {box.x_min + offset, box.x_max + offset, box.y_min + offset, box.y_max + offset};
  return raster;
}

RandomScene random_scene(std::size_t seed, std::size_t longest_side) {
  Random random(seed);
  const auto kind = static_cast<RegionKind>(random.below(5));
  const std::size_t feature_counts[] = {1, 2, 2, 2, 2, 2, 3, 5};
  const std::size_t class_counts[] = {1, 2, 2, 3, 3, 3, 7, 100};
  const std::size_t row_counts[] = {3, 20, 60, 150};
  const std::size_t features = feature_counts[random.below(8)];
  const double offset = random.below(5) == 0 ? 1.7e9 : 0;
  const auto cloud = static_cast<Cloud>(random.below(cloud_count));
  const std::size_t rows = 1 + random.below(row_counts[random.below(4)]);
  const std::size_t classes = kind == RegionKind::surface ? 0 : class_counts[random.below(8)];

  RandomScene scene;
  scene.training = random_training(random, cloud, rows, features, classes, offset);
  scene.options = random_options(random, all_metrics[seed % 7], scene.training);
  const std::size_t across = random.below(features);
  const Slice slice = {across, (across + 1) % features, std::vector(features, offset + 0.25)};
  scene.request = {kind, random_raster(random, offset, longest_side), slice};
  if (classes > 1 && random.below(3) == 0) {
    const double thresholds[] = {0, 0.2, 0.25, 1 / 3.0, 0.6, 0.9, 1};
    scene.options.threshold = thresholds[random.below(std::size(thresholds))];
    scene.options.positive = random.below(std::min<std::size_t>(classes, 3));
  }
  return scene;
}

bool is_right(const RegionMap& map, std::size_t cell) {
  const auto& [kind, raster, slice] = map.request;
  std::vector<double> query;
  slice.place({raster.x_at(cell % raster.width), raster.y_at(cell / raster.width)}, query);
  if (kind == RegionKind::nearest_row) {
    return map.nearest[cell] == brute_force(*map.model, query, 1).front().row;
  }
  const Prediction truth = brute_force_prediction(*map.model, query);
  if (kind == RegionKind::surface) {
    const double range = map.high - map.low;
    return std::abs(map.low + map.levels[cell] * range - truth.value) <= 1e-3 * range;
  }
  const double mark = truth.tied && kind != RegionKind::classes ? tie_mark : 0;
  return map.labels[cell] == truth.value + mark &&
         (kind != RegionKind::shaded_classes || std::abs(map.levels[cell] - truth.share) < 1e-3);
}

std::size_t wrong_cells(const RegionMap& map, std::size_t stride = 1) {
  std::size_t wrong = 0;
  for (std::size_t cell = 0; cell < map.request.raster.cells(); cell += stride) {
    wrong += is_right(map, cell) ? 0 : 1;
  }
  return wrong;
}

std::shared_ptr<const RegionMap> painted(const RandomScene& scene,
                                         std::shared_ptr<const RegionMap> previous = nullptr) {
  return std::make_shared<const RegionMap>(
      paint_regions(fitted(scene.training, scene.options), scene.request, std::move(previous))
          .finish());
}

/// Moves, relabels, adds or removes a row.
void edit(Random& random, TrainingSet& training) {
  const std::size_t rows = training.x.rows();
  const std::size_t row = random.below(rows);
  const std::size_t other = random.below(rows);
  std::vector<std::size_t> kept(rows);
  std::iota(kept.begin(), kept.end(), 0);
  switch (random.below(4)) {
  case 0:
    training.x.doubles()(row, 0) += 0.1 * random.normal();
    break;
  case 1:
    training.y[row] = training.y[other];
    break;
  case 2:
    kept.insert(kept.begin() + row, other);
    break;
  default:
    kept.erase(kept.begin() + row, kept.begin() + row + (rows > 1 ? 1 : 0));
  }
  training = {take(training.x, kept), take(training.y, kept), training.class_count};
}

bool same_at(const RegionMap& a, const RegionMap& b, std::size_t cell, float tolerance) {
  return (a.labels.empty() || a.labels[cell] == b.labels[cell]) &&
         (a.nearest.empty() || a.nearest[cell] == b.nearest[cell]) &&
         (a.levels.empty() || std::abs(a.levels[cell] - b.levels[cell]) <= tolerance);
}

/// Edits the scene, and requires that patching its region map equals a full recompute and alters
/// nothing outside the cells that it says have changed. Returns those.
CellRange patch_after_edit(Random& random, RandomScene scene) {
  const auto before = painted(scene);
  edit(random, scene.training);
  const auto patched = painted(scene, before);
  const auto whole = painted(scene);

  const Raster& raster = scene.request.raster;
  const CellRange changed = patched->changed;
  std::size_t wrong = 0;
  for (std::size_t cell = 0; cell < raster.cells(); ++cell) {
    const std::size_t x = cell % raster.width;
    const std::size_t y = cell / raster.width;
    const bool inside =
        x >= changed.x_begin && x < changed.x_end && y >= changed.y_begin && y < changed.y_end;
    const bool right =
        same_at(*patched, *whole, cell, 2e-3F) && (inside || same_at(*patched, *before, cell, 0));
    wrong += right ? 0 : 1;
  }
  REQUIRE(wrong == 0);
  return changed;
}

} // namespace

TEST_CASE("every cell is what brute force gives") {
  for (std::size_t seed = 0; seed < rounds(420); ++seed) {
    INFO("seed ", seed);
    REQUIRE(wrong_cells(*painted(random_scene(seed, 37))) == 0);
  }
}

TEST_CASE("so is a sample of the cells with thousands of rows, at any k") {
  for (std::size_t seed = 0; seed < rounds(21); ++seed) {
    Random random(seed);
    RandomScene scene = random_scene(seed, 1);
    scene.training = random_training(random, static_cast<Cloud>(seed % cloud_count), 2000,
                                     scene.training.x.columns(), scene.training.class_count);
    const std::size_t ks[] = {1, 15, 70, 1000, 1990};
    scene.options.k = ks[seed % 5];
    scene.request.raster = {{-0.1, 1.1, -0.1, 1.1}, 19, 17};
    scene.request.slice.through.assign(scene.training.x.columns(), 0.5);
    INFO("seed ", seed);
    REQUIRE(wrong_cells(*painted(scene), 7) == 0);
  }
}

TEST_CASE("a class with more votes than 16 bits hold wins") {
  Random random(1);
  RandomScene scene = {random_training(random, Cloud::uniform, 130'000, 2, 2),
                       {.k = 120'001},
                       {.raster = {{0.49, 0.51, 0.49, 0.51}, 16, 16}, .slice = {0, 1, {0, 0}}}};
  for (std::size_t row = 0; row < scene.training.y.size(); ++row) {
    scene.training.y[row] = row % 4 == 0 ? 0 : 1;
  }
  CHECK(painted(scene)->labels == std::vector<std::uint8_t>(scene.request.raster.cells(), 1));
}

TEST_CASE("values beyond the range of floats are painted too") {
  for (const double size : {1e-200, 1e-30, 1e30, 1e59}) {
    for (const Metric metric : all_metrics) {
      const auto model = classifier({{0, 0}, {size, size / 3}, {size / 2, size}, {1, 1}},
                                    {0, 1, 2, 1}, {.k = 1, .metric = metric, .p = 3});
      const RegionRequest request = {.raster = {{0, size, 0, size}, 9, 9}};
      CHECK(wrong_cells(paint_regions(model, request).finish()) == 0);
    }
  }
}

TEST_CASE("among thousands of rows, an edit that starts from a sample equals a full recompute") {
  std::size_t local = 0;
  for (std::size_t seed = 0; seed < rounds(70); ++seed) {
    Random random(seed);
    RandomScene scene = random_scene(seed, 1);
    scene.training = random_training(random, static_cast<Cloud>(seed % cloud_count), 1500,
                                     scene.training.x.columns(), scene.training.class_count);
    scene.options.k = 1 + seed % 9;
    scene.options.scaling = Scaling::none;
    scene.request.raster = {{-0.1, 1.1, -0.1, 1.1}, 70, 45};
    scene.request.slice.through.assign(scene.training.x.columns(), 0.5);
    INFO("seed ", seed);
    const CellRange changed = patch_after_edit(random, scene);
    local += changed.x_end - changed.x_begin <= 32 ? 1 : 0;
  }
  CHECK(local > 10);
}

TEST_CASE("a local edit equals a full recompute, and says where it changed") {
  std::size_t local = 0;
  for (std::size_t seed = 0; seed < rounds(100); ++seed) {
    Random random(seed);
    RandomScene scene = random_scene(seed, 100);
    scene.options.scaling = seed % 8 == 0 ? Scaling::minmax : Scaling::none;
    INFO("seed ", seed);
    const CellRange all = {0, scene.request.raster.width, 0, scene.request.raster.height};
    local += patch_after_edit(random, scene) != all ? 1 : 0;
  }
  CHECK(local > 5);
}

TEST_CASE("moving one of many rows redoes a small part, and another k all of it") {
  Random random(5);
  RandomScene scene = {random_training(random, Cloud::uniform, 5000, 2, 3),
                       {},
                       {.raster = {.width = 256, .height = 256}}};
  const auto before = painted(scene);
  scene.training.x.doubles()(17, 0) += 0.01;
  const auto after = painted(scene, before);
  CHECK(after->changed.x_end - after->changed.x_begin <= 64);
  CHECK(after->changed.y_end - after->changed.y_begin <= 64);
  CHECK(after->labels != before->labels);
  CHECK(after->labels == painted(scene)->labels);
  CHECK(painted(scene, after)->changed.empty());
  scene.options.k = 6;
  CHECK(painted(scene, after)->changed == CellRange{0, 256, 0, 256});
}

TEST_CASE("a long picture pauses often, and its progress only grows") {
  Random random(6);
  const auto model = fitted(random_training(random, Cloud::uniform, 20'000, 2, 3), {.k = 15});
  auto job = paint_regions(model, {.raster = {.width = 300, .height = 200}});
  int pauses = 0;
  for (double progress = 0; !job.advance(); progress = job.progress(), ++pauses) {
    CHECK(job.progress() >= progress);
  }
  CHECK(pauses >= 4);
}

TEST_CASE("whole blocks of a counted vote are what brute force gives") {
  for (std::size_t seed = 0; seed < rounds(120); ++seed) {
    Random random(seed);
    RandomScene scene = random_scene(seed, 1);
    const RegionKind kinds[] = {RegionKind::classes, RegionKind::marked_classes,
                                RegionKind::shaded_classes};
    scene.request.kind = kinds[seed % 3];
    scene.request.raster = random_raster(random, 0, 1);
    scene.request.raster.width = scene.request.raster.height = 32;
    scene.training = random_training(random, static_cast<Cloud>(random.below(cloud_count)),
                                     10 + random.below(40), 2 + seed % 2, 3);
    scene.request.slice = {0, 1, std::vector(scene.training.x.columns(), 0.25)};
    scene.options.metric = all_metrics[seed / 3 % 4];
    scene.options.weights = Weights::uniform;
    scene.options.feature_weights.clear();
    scene.options.k = 1 + random.below(20);
    INFO("seed ", seed);
    REQUIRE(wrong_cells(*painted(scene)) == 0);
  }
}

TEST_CASE("whole numbers beside one-hot features tie just as they do in a search") {
  for (std::size_t seed = 0; seed < rounds(84); ++seed) {
    Random random(seed);
    const std::size_t numbers = 1 + random.below(3);
    const std::size_t towns = seed % 2 == 0 ? 15 + random.below(8) : 2 + random.below(6);
    Matrix x(120, numbers + towns);
    std::vector<double> y;
    for (std::size_t row = 0; row < x.rows(); ++row) {
      for (std::size_t i = 0; i < numbers; ++i) {
        x(row, i) = static_cast<double>(random.below(3));
      }
      x(row, numbers + random.below(towns)) = 1;
      y.push_back(static_cast<double>(random.below(3)));
    }
    RandomScene scene;
    scene.request.kind = static_cast<RegionKind>(random.below(5));
    scene.request.raster = {{-0.7, 2.9, -0.3, 2.1}, 19, 17};
    scene.request.slice = {0, 1, std::vector<double>(x.columns())};
    scene.request.slice.through[numbers + 1] = 1;
    scene.training = {std::move(x), y, scene.request.kind == RegionKind::surface ? 0U : 3U};
    scene.options = random_options(random, all_metrics[seed / 2 % 7], scene.training);
    scene.options.k = 1 + random.below(20);
    INFO("seed ", seed);
    REQUIRE(wrong_cells(*painted(scene), 3) == 0);
  }
}

TEST_CASE(
    "each picture of a drag equals a full recompute, and one index serves while one row moves") {
  for (std::size_t seed = 0; seed < rounds(28); ++seed) {
    Random random(seed);
    RandomScene scene = random_scene(seed, 1);
    scene.training = random_training(random, static_cast<Cloud>(seed % cloud_count), 300, 2,
                                     scene.training.class_count);
    scene.options = {.k = 1 + seed % 5, .metric = all_metrics[seed % 4], .p = 3};
    scene.request.raster = {{-0.1, 1.1, -0.1, 1.1}, 60, 45};
    scene.request.slice = {};
    auto before = painted(scene);
    for (std::size_t move = 0; move < 6; ++move) {
      const std::size_t row = move < 4 ? 17 : 5;
      scene.training.x.set(row, move % 2, random.uniform(-0.2, 1.2));
      Model model = *fitted(scene.training, scene.options);
      model.descend_from(*before->model, std::array{row});
      const auto after = std::make_shared<const RegionMap>(
          paint_regions(std::make_shared<const Model>(model), scene.request, before).finish());
      const auto whole = painted(scene);
      std::size_t wrong = 0;
      for (std::size_t cell = 0; cell < scene.request.raster.cells(); ++cell) {
        wrong += same_at(*after, *whole, cell, 2e-3F) ? 0 : 1;
      }
      INFO("seed ", seed, ", move ", move);
      REQUIRE(wrong == 0);
      CHECK((after->reach_index == before->reach_index) == (move != 0 && move != 4));
      before = after;
    }
  }
}
