// One file on its way to becoming a table. shell/tables/native.ts declares its methods.
#pragma once

#include "api/import_options.hpp"
#include "bindings/common/script_values.hpp"
#include "data/import/read_table.hpp"

#include <emscripten/emscripten.h>

namespace knn::inline bindings {

/// A job that the shell steps, and then its value.
template <class T> struct SteppedJob {
  std::optional<Job<Result<T>>> job;
  std::optional<T> value;

  /// Gives the progress, which is 1 only once `value` is set.
  Result<Val> step(double milliseconds) {
    const double end = emscripten_get_now() + milliseconds;
    if (job && job->step([end] { return emscripten_get_now() < end; })) {
      auto result = job->finish();
      job.reset();
      KNN_CHECK(result);
      value = std::move(*result);
    }
    return Val(job ? std::min(job->progress(), 0.999) : 1.0);
  }
};

struct TableFile {
  ImportOptions options;
  Sheet sheet;
  SteppedJob<Imported> reading;
  /// What the shell writes into or reads from, good until the next call.
  std::string bytes;
  std::vector<double> numbers;

  const Imported& imported() const { return reading.value.value(); }
};

template <class Items> Val plain_array(const Items& items) {
  Val array = Val::array();
  for (const auto& item : items) {
    array.call<void>("push", item);
  }
  return array;
}

inline Val byte_view(std::string& bytes) {
  auto* data = reinterpret_cast<unsigned char*>(bytes.data());
  return Val(emscripten::typed_memory_view(bytes.size(), data));
}

} // namespace knn::inline bindings
