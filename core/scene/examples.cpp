#include "scene/examples.hpp"

#include "base/await.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/sorting.hpp"
#include "base/work_meter.hpp"
#include "knn/gaps.hpp"
#include "knn/gather.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/split.hpp"
#include "scene/positive_class.hpp"
#include "scene/test_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace knn::inline scene {
namespace {

/// Calls `visit(example, cell)` for the listed rows, which ascend.
template <class Visit>
void for_rows(const Column& column, const std::vector<std::size_t>& rows, Visit visit) {
  std::size_t example = 0;
  column.cells.for_each([&](std::size_t row, double cell) {
    if (example < rows.size() && rows[example] == row) {
      visit(example++, cell);
    }
  });
}

/// The range of the widest real feature, to one digit, so that moving a point rarely changes it.
double noise_width(const FeatureMatrix& x, std::size_t real_features) {
  double widest = 0;
  for (std::size_t feature = 0; feature < real_features && x.rows() > 0; ++feature) {
    // Gaps are not filled yet. `min` and `max` pass over them.
    double low = max_magnitude;
    double high = -max_magnitude;
    for (std::size_t example = 0; example < x.rows(); ++example) {
      low = std::min(low, x(example, feature));
      high = std::max(high, x(example, feature));
    }
    widest = std::max(widest, high - low);
  }
  const double unit = std::pow(10.0, std::floor(std::log10(widest)));
  return unit > 0 ? std::round(widest / unit) * unit : 1;
}

void fill_noise(Examples& examples, std::size_t feature, std::uint64_t stream, double width) {
  for (std::size_t example = 0; example < examples.rows.size(); ++example) {
    const std::uint64_t bits = scramble(scramble(stream) + examples.rows[example]);
    examples.x.set(example, feature, (static_cast<double>(bits >> 11U) * 0x1p-53 - 0.5) * width);
  }
}

void fill_feature(Examples& examples, std::size_t index, const Column& column) {
  const Feature& feature = examples.features[index];
  std::vector<double> of_level(feature.encoding == Encoding::code ? column.levels->size() : 0);
  for (std::size_t code = 0; code < feature.cells.size() && !of_level.empty(); ++code) {
    of_level[static_cast<std::size_t>(feature.cells[code])] = static_cast<double>(code);
  }
  for_rows(column, examples.rows, [&](std::size_t example, double cell) {
    examples.x.set(example, index,
                   of_level.empty() ? feature.encode(cell)
                                    : of_level[static_cast<std::size_t>(cell)]);
  });
}

/// Examples are filled this many at a time where they are bytes, and then stay in the cache.
constexpr std::size_t byte_batch = 256;

/// The features that are numbers, for the batch that starts at example `first`.
void fill_bytes(Examples& examples, const Table& table, std::size_t first) {
  const std::size_t width = examples.features.size();
  const std::size_t count = std::min(byte_batch, examples.rows.size() - first);
  const auto rows = std::span(examples.rows).subspan(first, count);
  std::uint8_t* const batch = &examples.x.bytes()[first * width];
  std::array<std::uint8_t, byte_batch> cells{};
  for (std::size_t index = 0; index < width; ++index) {
    const Feature& feature = examples.features[index];
    if (feature.encoding != Encoding::number) {
      continue;
    }
    const auto& column = table.columns[feature.column].cells;
    if (rows.back() - rows.front() < count) {
      column.copy_to(rows.front(), std::span(cells).first(count));
    } else {
      std::ranges::transform(rows, cells.begin(), [&](std::size_t row) {
        return static_cast<std::uint8_t>(column[row]);
      });
    }
    for (std::size_t example = 0; example < count; ++example) {
      batch[example * width + index] = cells[example];
    }
  }
}

std::vector<std::size_t> marked_rows(const std::vector<char>& usable) {
  std::vector<std::size_t> rows;
  rows.reserve(usable.size());
  for (std::size_t row = 0; row < usable.size(); ++row) {
    if (usable[row] != 0) {
      rows.push_back(row);
    }
  }
  return rows;
}

} // namespace

std::vector<std::size_t> usable_rows(const Scene& scene) {
  const Dataset& data = scene.data;
  std::vector<char> usable(data.table.row_count(), 1);
  const auto strike_missing = [&](std::size_t column) {
    data.table.columns[column].cells.for_each_chunk(
        [&](std::size_t start, std::span<const double> wide, ByteRow /*never missing*/) {
          for (std::size_t at = 0; at < wide.size(); ++at) {
            if (is_missing(wide[at])) {
              usable[start + at] = 0;
            }
          }
        });
  };
  for (const std::size_t column : data.features) {
    // Texts have no mean.
    if (scene.settings.model.impute == Impute::none ||
        data.table.columns[column].kind == ColumnKind::text) {
      strike_missing(column);
    }
  }
  strike_missing(data.target);
  return marked_rows(usable);
}

std::vector<ClassInfo> sorted_classes(const Dataset& data) {
  std::vector<ClassInfo> classes = data.classes;
  sort_by(classes, &ClassInfo::label);
  return classes;
}

std::vector<double> targets_of(const Scene& scene, const std::vector<std::size_t>& rows) {
  const Column& column = scene.data.table.columns[scene.data.target];
  std::vector<double> targets(rows.size());
  for_rows(column, rows, [&](std::size_t example, double cell) { targets[example] = cell; });
  if (scene.settings.task == Task::regression) {
    return targets;
  }
  const std::vector<ClassInfo> classes = sorted_classes(scene.data);
  const auto position_of = [&](double cell) {
    const auto found =
        std::ranges::lower_bound(classes, column.label_of(cell), {}, &ClassInfo::label);
    return static_cast<double>(found - classes.begin());
  };
  std::vector<double> of_level(column.kind == ColumnKind::text ? column.levels->size() : 0);
  for (std::size_t level = 0; level < of_level.size(); ++level) {
    of_level[level] = position_of(static_cast<double>(level));
  }
  for (double& target : targets) {
    target = of_level.empty() ? position_of(target) : of_level[static_cast<std::size_t>(target)];
  }
  return targets;
}

std::optional<std::size_t> Examples::example_of(std::size_t row) const {
  const auto found = std::ranges::lower_bound(rows, row);
  if (found == rows.end() || *found != row) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(found - rows.begin());
}

Job<Examples> prepare_examples(Scene scene) {
  const Dataset& data = scene.data;
  Examples examples;
  examples.task = scene.settings.task;
  examples.features = features_of(scene);
  examples.target_name = data.table.columns[data.target].name;
  examples.classes = sorted_classes(data);
  examples.rows = usable_rows(scene);
  examples.left_out = data.table.row_count() - examples.rows.size();
  co_yield 0.05;
  examples.y = targets_of(scene, examples.rows);
  Split split = stored_split(scene, examples.rows);
  examples.train = std::move(split.train);
  examples.test = std::move(split.test);
  co_yield 0.1;

  const std::size_t count = examples.features.size();
  const std::size_t real = count - scene.settings.noise_features;
  const std::size_t rows = examples.rows.size();
  const bool as_bytes = suits_bytes(rows, count) && has_byte_features(scene);
  KNN_AWAIT(x, zero_features(rows, count, as_bytes), 0.1, 0.1);
  examples.x = std::move(x);
  for (std::size_t first = 0; as_bytes && first < rows; first += byte_batch) {
    fill_bytes(examples, data.table, first);
    co_yield 0.1 + 0.9 * share_of(first, rows);
  }
  double width = 0;
  for (std::size_t feature = 0; feature < count; ++feature) {
    if (as_bytes && examples.features[feature].encoding == Encoding::number) {
      continue;
    }
    co_yield 0.1 + 0.9 * share_of(feature, count);
    if (feature < real) {
      fill_feature(examples, feature, data.table.columns[examples.features[feature].column]);
    } else {
      width = feature == real ? noise_width(examples.x, real) : width;
      const std::uint64_t stream = std::uint64_t{scene.settings.source.seed} << 32U;
      fill_noise(examples, feature, stream + (feature - real), width);
    }
  }
  if (const Impute impute = scene.settings.model.impute; impute != Impute::none) {
    KNN_AWAIT(gaps, fill_gaps(&examples.x, impute, examples.train), 1, 1);
    examples.gaps = std::move(gaps);
  }
  co_return examples;
}

bool same_examples(const Scene& a, const Scene& b) {
  const auto same_column = [&](std::size_t column) {
    const Column& ours = a.data.table.columns[column];
    const bool same_encoding = ours.kind == ColumnKind::number || column == a.data.target ||
                               (a.settings.model.metric == Metric::hamming) ==
                                   (b.settings.model.metric == Metric::hamming);
    return same_encoding && ours == b.data.table.columns[column];
  };
  const auto same_test_rows = [&] {
    const auto condition = test_condition(a);
    return condition == test_condition(b) && (!condition || same_column(condition->column));
  };
  return a.settings.model.impute == b.settings.model.impute && same_test_rows() &&
         a.settings.task == b.settings.task && a.data.target == b.data.target &&
         a.data.features == b.data.features && a.data.classes == b.data.classes &&
         a.settings.noise_features == b.settings.noise_features &&
         a.settings.source.seed == b.settings.source.seed && a.data.split == b.data.split &&
         same_column(a.data.target) && std::ranges::all_of(a.data.features, same_column);
}

ModelOptions fitted_options(const Scene& scene, const Examples& examples) {
  ModelOptions options = scene.settings.model;
  options.k = std::max<std::size_t>(1, std::min(options.k, examples.train.size()));
  options.positive = positive_position(scene.settings, examples.classes);
  options.threshold = examples.classes.size() > 1 ? options.threshold : ModelOptions().threshold;
  options.feature_weights.clear();
  std::vector<double> of_column(scene.data.table.columns.size());
  for (std::size_t at = 0; at < scene.data.features.size(); ++at) {
    of_column[scene.data.features[at]] = scene.settings.model.feature_weights[at];
  }
  for (const Feature& feature : examples.features) {
    options.feature_weights.push_back(
        feature.encoding == Encoding::noise ? 1 : of_column[feature.column]);
  }
  return options;
}

} // namespace knn::inline scene
