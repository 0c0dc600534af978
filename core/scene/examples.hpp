// A scene's table as the numbers that a model takes.
#pragma once

#include "base/feature_matrix.hpp"
#include "base/job.hpp"
#include "knn/training_set.hpp"
#include "scene/scene.hpp"

#include <optional>

namespace knn::inline scene {

enum class Encoding : std::uint8_t {
  number,
  code,    ///< a text column as 0, 1, ... in sorted order: two texts, or any number under Hamming
  one_hot, ///< 1 where a text column has one of its texts, else 0
  noise,   ///< added by the `noiseFeatures` setting; it has no column
};

/// One column of the model's matrix.
struct Feature {
  /// "mass", "port = C", "noise 3".
  std::string name;
  Encoding encoding = Encoding::number;
  std::size_t column = 0;
  /// Cells of a text column: for `code` the one behind each code, for `one_hot` the one that is 1.
  std::vector<double> cells{};

  /// The model's number for a cell of its column.
  double encode(double cell) const;

  bool operator==(const Feature&) const = default;
};

/// The rows with no cell missing in the chosen columns, other than numbers that `impute` fills. An
/// "example" is a position in `x`.
struct Examples {
  Task task = Task::classification;
  std::vector<Feature> features;
  std::string target_name;
  /// In the model's order, which is sorted. A class may have no examples.
  std::vector<ClassInfo> classes;

  FeatureMatrix x;
  /// The value, or a position in `classes`.
  std::vector<double> y;
  /// The table's row behind each example, ascending.
  std::vector<std::size_t> rows;
  std::size_t left_out = 0;

  /// Examples in the split's order. The model's row `i` is example `train[i]`.
  std::vector<std::size_t> train;
  std::vector<std::size_t> test;
  /// The cells of `x` that were missing, and hold a fill. Null if there are none.
  std::shared_ptr<const Gaps> gaps{};

  std::optional<std::size_t> example_of(std::size_t row) const;
};

Job<Examples> prepare_examples(Scene scene);

/// Its parts: `Examples::rows`, `Examples::classes`, and `Examples::y` for such rows.
std::vector<std::size_t> usable_rows(const Scene& scene);
std::vector<ClassInfo> sorted_classes(const Dataset& data);
std::vector<double> targets_of(const Scene& scene, const std::vector<std::size_t>& rows);

/// Whether `prepare_examples` would give the same for both. Quick on big tables.
bool same_examples(const Scene& a, const Scene& b);

/// What one column becomes in the model, and what all the chosen ones do.
std::vector<Feature> features_of(const Scene& scene, std::size_t column);
std::vector<Feature> features_of(const Scene& scene);

/// The cell that a position on an axis stands for. `features` are those of the axis's column. A
/// one-hot axis is 1 for its first text and 0 for all others, of which `held` picks one.
double cell_on_axis(std::span<const Feature> features, double position, double held);

/// The scene's model options as they are fitted: k is at most the training rows (and at least 1),
/// and there is one weight for each of the model's features.
ModelOptions fitted_options(const Scene& scene, const Examples& examples);

/// The plane of the plot among the model's features.
struct Plane {
  Layout layout = Layout::regions;
  /// Positions in `Examples::features`. In the strip and curve layouts both name the one across.
  std::size_t across = 0;
  std::size_t upwards = 0;
  /// One value a feature: the slice. Those of the axes are 0.
  std::vector<double> through;

  struct Axis {
    /// An axis of texts has this many positions: 0, 1 and so on. 0 for an axis of numbers.
    std::size_t codes = 0;
    /// For a one-hot axis: the feature that is 1 where the axis is 0.
    std::optional<std::size_t> otherwise;

    bool operator==(const Axis&) const = default;
  };
  /// Across and upwards.
  std::array<Axis, 2> axes{};

  /// True when the model has features that the plot does not show.
  bool is_slice() const;
  /// The nearest position that an example can have: an axis of texts has nothing between them.
  Point snapped(Point point) const;
  /// The query at that position.
  std::vector<double> query_at(Point point) const;
  Point position_of(const Examples& examples, std::size_t example) const;

  bool operator==(const Plane&) const = default;
};

/// `features` are those of `scene`.
Plane plane_of(const Scene& scene, const std::vector<Feature>& features);

} // namespace knn::inline scene
