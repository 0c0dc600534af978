// Row numbers for training and testing.
#include "api/library/models.hpp"
#include "base/limits.hpp"
#include "text/numbers.hpp"

namespace knn::inline api {
namespace library {
namespace {

/// The arguments that both calls share.
struct Shuffle {
  std::size_t rows = 0;
  std::uint32_t seed = 0;
  /// Empty unless stratified.
  std::vector<double> classes;
  /// The call's own option.
  Argument size;
};

Result<Shuffle> read_shuffle(const Argument& row_count, const Argument& options,
                             const char* size_key) {
  KNN_TRY(rows, read_whole(row_count, "rowCount", 2, max_cells));
  KNN_CHECK(check_record(options, "options", {size_key, "seed", "stratify"}));
  Settings settings;
  KNN_CHECK(read_option(settings, setting(setting_key.seed), options->member("seed")));
  Shuffle shuffle{rows, settings.model.seed, {}, options->member(size_key)};
  const Argument labels = options->member("stratify");
  const bool is_off = labels->kind() == CallerValue::Kind::boolean && labels->number() == 0;
  if (labels->is_given() && !is_off) {
    KNN_TRY(classes, read_labels(labels, "stratify", {rows, "one for each row"}));
    sort_classes(classes);
    shuffle.classes = std::move(classes.values);
  }
  return shuffle;
}

} // namespace

Result<Split> split_rows(const Argument& row_count, const Argument& options) {
  constexpr double usual_test_size = 0.25;
  KNN_TRY(shuffle, read_shuffle(row_count, options, "testSize"));
  KNN_TRY(share, !shuffle.size->is_given() ? usual_test_size : read_real(shuffle.size, "testSize"));
  return train_test_split(shuffle.rows, share, shuffle.seed, shuffle.classes);
}

Result<std::vector<Split>> k_fold(const Argument& row_count, const Argument& options) {
  KNN_TRY(shuffle, read_shuffle(row_count, options, "folds"));
  KNN_TRY(count, !shuffle.size->is_given() ? Settings().folds
                                           : read_whole(shuffle.size, "folds", 2, shuffle.rows));
  if (count > max_cells / shuffle.rows) {
    return Error{"rowCount times folds must be at most " + count_text(max_cells) + ", not " +
                 count_text(shuffle.rows) + " times " + count_text(count) + "."};
  }
  KNN_TRY(folds, make_folds(shuffle.rows, count, shuffle.seed, shuffle.classes));
  std::vector<Split> splits;
  splits.reserve(count);
  for (std::size_t fold = 0; fold < count; ++fold) {
    splits.push_back(folds.split(fold));
  }
  return splits;
}

} // namespace library
} // namespace knn::inline api
