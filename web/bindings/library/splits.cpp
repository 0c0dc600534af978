// Row numbers for training and testing.
#include "base/limits.hpp"
#include "bindings/library/recipe.hpp"
#include "learn/split.hpp"
#include "text/numbers.hpp"

namespace knn::inline bindings {
namespace {

/// The arguments that both calls share.
struct Shuffle {
  std::size_t rows = 0;
  std::uint32_t seed = 0;
  /// Empty unless stratified.
  std::vector<double> classes;
  /// The call's own option.
  Val size;
};

Result<Shuffle> read_shuffle(const Val& row_count, const Val& options, const char* size_key) {
  KNN_TRY(rows, read_whole(row_count, "rowCount", 2, max_cells));
  KNN_TRY(record, read_record(options, "options", {size_key, "seed", "stratify"}));
  Settings settings;
  KNN_CHECK(read_option(settings, record, "seed"));
  Shuffle shuffle{rows, settings.model.seed, {}, record[size_key]};
  if (const Val labels = record["stratify"]; !labels.isUndefined() && !labels.isFalse()) {
    const Val classes = Val::array();
    KNN_TRY(positions, read_labels(labels, "stratify", {rows, "one for each row"}, classes));
    sort_classes(classes, {&positions});
    shuffle.classes = std::move(positions);
  }
  return shuffle;
}

Val split_value(const Split& split) {
  return object_of({{"train", array_of(split.train)}, {"test", array_of(split.test)}});
}

Result<Val> split_rows(const Val& row_count, const Val& options) {
  constexpr double usual_test_size = 0.25;
  KNN_TRY(shuffle, read_shuffle(row_count, options, "testSize"));
  KNN_TRY(share,
          shuffle.size.isUndefined() ? usual_test_size : read_real(shuffle.size, "testSize"));
  KNN_TRY(split, train_test_split(shuffle.rows, share, shuffle.seed, shuffle.classes));
  return split_value(split);
}

Result<Val> k_fold(const Val& row_count, const Val& options) {
  KNN_TRY(shuffle, read_shuffle(row_count, options, "folds"));
  KNN_TRY(count, shuffle.size.isUndefined() ? Settings().folds
                                            : read_whole(shuffle.size, "folds", 2, shuffle.rows));
  if (count > max_cells / shuffle.rows) {
    return Error{"rowCount times folds must be at most " + count_text(max_cells) + ", not " +
                 count_text(shuffle.rows) + " times " + count_text(count) + "."};
  }
  KNN_TRY(folds, make_folds(shuffle.rows, count, shuffle.seed, shuffle.classes));
  Val splits = Val::array();
  for (std::size_t fold = 0; fold < count; ++fold) {
    splits.set(fold, split_value(folds.split(fold)));
  }
  return splits;
}

} // namespace

EMSCRIPTEN_BINDINGS(splits) {
  expose<split_rows>("trainTestSplit");
  expose<k_fold>("kFold");
}

} // namespace knn::inline bindings
