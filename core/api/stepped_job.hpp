// A job that the shell runs in turns, and then its value.
#pragma once

#include "base/job.hpp"
#include "base/result.hpp"

namespace knn::inline api {

template <class T> struct SteppedJob {
  std::optional<Job<Result<T>>> job;
  std::optional<T> value{};

  /// Gives the progress, which is 1 only once `value` is set.
  Result<double> step(const Budget& budget) {
    if (job && job->step(budget)) {
      KNN_TRY(result, std::exchange(job, {})->finish());
      value = std::move(result);
    }
    return job ? std::min(job->progress(), 0.999) : 1.0;
  }
};

} // namespace knn::inline api
