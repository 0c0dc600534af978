#include "scene/edits/split.hpp"

#include "scene/examples.hpp"
#include "scene/test_rows.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline scene {
namespace {

/// Sorts examples by their places. Those are nearly a permutation, so counting beats comparing.
std::vector<std::size_t>
in_place_order(const std::vector<std::pair<std::size_t, std::size_t>>& placed) {
  std::size_t places = 0;
  for (const auto& [place, example] : placed) {
    places = std::max(places, place + 1);
  }
  std::vector<std::size_t> starts(places + 1);
  for (const auto& [place, example] : placed) {
    ++starts[place + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::size_t> order(placed.size());
  for (const auto& [place, example] : placed) {
    order[starts[place]++] = example;
  }
  return order;
}

} // namespace

Status split_rows(Scene& scene) {
  const Settings& settings = scene.settings;
  if (settings.test_size == 0) {
    scene.data.split = {};
    return {};
  }
  scene.settings.test_rows.clear();
  const std::vector<std::size_t> rows = usable_rows(scene);
  const bool stratify = settings.stratify && settings.task == Task::classification;
  const std::vector<double> classes = stratify ? targets_of(scene, rows) : std::vector<double>();
  KNN_TRY(split, train_test_split(rows.size(), settings.test_size, settings.model.seed, classes));

  // A row that is left out trains, last, once its missing cell is filled in.
  std::vector<std::int32_t> places(scene.data.table.row_count(),
                                   static_cast<std::int32_t>(split.train.size()));
  for (std::size_t i = 0; i < split.train.size(); ++i) {
    places[rows[split.train[i]]] = static_cast<std::int32_t>(i);
  }
  for (std::size_t i = 0; i < split.test.size(); ++i) {
    places[rows[split.test[i]]] = -1 - static_cast<std::int32_t>(i);
  }
  scene.data.split = SharedVector<std::int32_t>(places);
  return {};
}

void split_rows_if_possible(Scene& scene) {
  if (split_rows(scene)) {
    return;
  }
  scene.settings.stratify = false;
  if (!split_rows(scene)) {
    scene.settings.test_size = 0;
    scene.data.split = {};
  }
}

Status give_test_rows(Scene& scene, std::string condition) {
  if (trimmed(condition).empty()) {
    scene.settings.test_rows.clear();
    return {};
  }
  KNN_TRY(read, read_condition(scene.data.table, condition));
  scene.settings.test_rows = condition_text(scene.data.table, read);
  scene.settings.test_size = 0;
  scene.data.split = {};
  return {};
}

void place_new_rows(Scene& scene) {
  // Equal places are ordered by row, so every new row can share the last one.
  std::int32_t last = 0;
  scene.data.split.for_each([&](std::size_t, std::int32_t place) { last = std::max(last, place); });
  while (scene.settings.test_size > 0 && scene.data.split.size() < scene.data.table.row_count()) {
    scene.data.split.push_back(last);
  }
}

Split stored_split(const Scene& scene, const std::vector<std::size_t>& rows) {
  const Dataset& data = scene.data;
  if (const auto condition = test_condition(scene)) {
    const std::vector<char> is_test = rows_that_meet(data.table, *condition);
    Split given;
    for (std::size_t example = 0; example < rows.size(); ++example) {
      (is_test[rows[example]] != 0 ? given.test : given.train).push_back(example);
    }
    return given;
  }
  if (data.split.empty()) {
    Split all{std::vector<std::size_t>(rows.size()), {}};
    std::iota(all.train.begin(), all.train.end(), std::size_t{0});
    return all;
  }
  const std::vector<std::int32_t> places = data.split.to_vector();
  std::vector<std::pair<std::size_t, std::size_t>> train;
  std::vector<std::pair<std::size_t, std::size_t>> test;
  for (std::size_t example = 0; example < rows.size(); ++example) {
    const std::int32_t place = places[rows[example]];
    (place >= 0 ? train : test).emplace_back(place >= 0 ? place : -1 - place, example);
  }
  return {in_place_order(train), in_place_order(test)};
}

} // namespace knn::inline scene
