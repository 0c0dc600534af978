#include "scene/helpers.hpp"
#include "scene/k_run.hpp"

namespace knn {
namespace {

TEST_CASE("a run of k visits every small value, ends at the last and then starts again") {
  std::vector<std::size_t> run{1};
  while (run.back() != 20) {
    run.push_back(next_in_run(run.back(), 20));
  }
  CHECK(run == std::vector<std::size_t>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20});
  CHECK(next_in_run(20, 20) == 1);
  CHECK(next_in_run(500, 20) == 1);
}

} // namespace
} // namespace knn
