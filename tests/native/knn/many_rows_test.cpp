// Work that is done in stretches, on tables that take several.
#include "knn/gather.hpp"
#include "knn/helpers.hpp"
#include "knn/regions/duplicates.hpp"

#include <doctest/doctest.h>

#include <map>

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
    const Duplicates found = find_duplicates(model, listed, k).finish();

    std::map<std::vector<double>, std::vector<std::uint32_t>> rows_at;
    std::vector<std::uint32_t> eligible;
    for (const std::uint32_t row : listed) {
      std::vector<std::uint32_t>& same = rows_at[x[row]];
      same.push_back(row);
      REQUIRE(found.first_of[row] == same.front());
      if (same.size() <= k) {
        eligible.push_back(row);
      }
    }
    CHECK(found.eligible == eligible);
  }
}
