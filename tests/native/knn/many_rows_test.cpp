// Work that is done in stretches, on tables that take several.
#include "knn/gather.hpp"
#include "knn/helpers.hpp"
#include "knn/regions/duplicates.hpp"

#include <doctest/doctest.h>

#include <map>
#include <numeric>

using namespace knn;
using namespace knn::test;

TEST_CASE("gathering a big table pauses, and gives the listed rows") {
  Random random(1);
  const auto table = std::make_shared<const FeatureMatrix>(
      random_training(random, Cloud::uniform, 40'000, 7, 2).x);
  const std::vector<std::size_t> rows = random.permutation(table->rows());
  Matrix expected(0, table->columns());
  for (const std::size_t row : rows) {
    expected.append(table->row(row));
  }
  Job<FeatureMatrix> job = gather(table, rows);
  CHECK_FALSE(job.advance());
  CHECK(job.finish() == expected);
  CHECK(gather(table, {}).finish() == Matrix(0, table->columns()));
}

TEST_CASE("duplicates are those that a map of the points finds") {
  constexpr std::size_t k = 3;
  Random random(2);
  for (const std::size_t spots : {1, 12, 70, 100'000}) {
    CAPTURE(spots);
    const auto coordinate = [&] {
      // Also gives -0, which is at the same place as 0.
      return static_cast<double>(random.below(spots)) * (random.below(2) == 0 ? 1.0 : -1.0);
    };
    Rows x(5'000);
    std::vector<std::uint32_t> listed;
    for (std::uint32_t row = 0; row < x.size(); ++row) {
      x[row] = {coordinate(), coordinate()};
      if (random.below(4) > 0) {
        listed.push_back(row);
      }
    }
    const auto model = classifier(x, std::vector<double>(x.size()), {.k = k});
    const RegionMap map = {.model = model, .request = {.raster = {.width = 8, .height = 8}}};
    const auto bounds = make_distance_bounds(&map, listed).finish();
    const WalkedRows found = find_duplicates(&map, listed, bounds->sites()).finish();

    std::map<std::vector<double>, std::vector<std::uint32_t>> rows_at;
    std::vector<std::uint32_t> eligible;
    for (std::uint32_t row = 0; row < listed.size(); ++row) {
      std::vector<std::uint32_t>& same = rows_at[x[listed[row]]];
      same.push_back(row);
      REQUIRE(found.first_of[row] == same.front());
      if (same.size() <= k) {
        eligible.push_back(row);
      }
    }
    CHECK(found.eligible == eligible);
  }
}

TEST_CASE("rows that differ only in which of many other towns they are from are duplicates") {
  constexpr std::size_t towns = 40;
  Rows x(towns, std::vector<double>(2 + towns));
  for (std::size_t town = 0; town < towns; ++town) {
    x[town][2 + town] = 1;
  }
  std::vector<std::uint32_t> all(towns);
  std::iota(all.begin(), all.end(), 0U);
  const auto count_eligible = [&](Metric metric) {
    const RegionMap map = {
        .model = classifier(x, std::vector<double>(towns), {.k = 1, .metric = metric}),
        .request = {.raster = {.width = 8, .height = 8}, .slice = {0, 1, x[5]}}};
    const auto bounds = make_distance_bounds(&map, all).finish();
    return find_duplicates(&map, all, bounds->sites()).finish().eligible.size();
  };
  // One from the slice's own town and one from any other, but squares are summed in four strands
  // and a tail, each of which rounds in its own way.
  CHECK(count_eligible(Metric::manhattan) == 2);
  CHECK(count_eligible(Metric::chebyshev) == 2);
  CHECK(count_eligible(Metric::euclidean) == 6);
}
