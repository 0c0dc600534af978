#include "base/job.hpp"
#include "base/random.hpp"
#include "base/shared_vector.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

namespace knn {
namespace {

Job<int> count_to(int limit) {
  for (int i = 0; i < limit; ++i) {
    co_yield static_cast<double>(i) / limit;
  }
  co_return limit;
}

TEST_CASE("a job pauses when its budget is spent and goes on from there") {
  auto job = count_to(4);
  CHECK_FALSE(job.step([] { return false; }));
  CHECK_FALSE(job.step([] { return false; }));
  CHECK(job.progress() == 0.25);
  CHECK(job.step([] { return true; }));
  CHECK(job.finish() == 4);
}

TEST_CASE("random draws are those of numpy.random.RandomState(0)") {
  CHECK(Random(0).uniform() == 0.5488135039273248);
  CHECK(Random(0).permutation(10) == std::vector<std::size_t>{2, 8, 4, 9, 1, 6, 7, 3, 0, 5});
  Random random(0);
  CHECK(random.normal() == doctest::Approx(1.764052345967664).epsilon(1e-14));
  CHECK(random.normal() == doctest::Approx(0.4001572083672233).epsilon(1e-14));
}

TEST_CASE("a shared vector behaves as a vector, and its copies stay as they were") {
  Random random(2);
  std::vector<double> plain(7000);
  std::iota(plain.begin(), plain.end(), 0.0);
  SharedVector<double> shared(plain);
  for (int round = 0; round < 30; ++round) {
    const auto shared_before = shared;
    const auto plain_before = plain;
    const std::size_t at = random.below(plain.size() - 200);
    if (round % 3 == 0) {
      shared.set(at, plain[at] = -1.0 - round);
      CHECK(shared.differences(shared_before, 1) == std::vector{at});
      CHECK(shared.bytes_beyond(shared_before) < plain.size() * sizeof(double) / 2);
    } else if (round % 3 == 1) {
      shared.push_back(plain.emplace_back(round));
    } else {
      shared.erase(std::vector{at, at + 150});
      plain.erase(plain.begin() + static_cast<std::ptrdiff_t>(at + 150));
      plain.erase(plain.begin() + static_cast<std::ptrdiff_t>(at));
    }
    CHECK(shared.to_vector() == plain);
    CHECK(shared == SharedVector<double>(plain));
    CHECK(shared != shared_before);
    CHECK(shared_before.to_vector() == plain_before);
  }
}

} // namespace
} // namespace knn
