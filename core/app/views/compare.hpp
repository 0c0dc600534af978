// Several settings side by side on the same points.
#pragma once

#include "app/views/backdrop.hpp"
#include "app/views/live.hpp"

#include <string>
#include <vector>

namespace knn {

inline constexpr std::size_t most_variants = 3;

struct Variant {
  /// "k = 15", "Manhattan".
  std::string label;
  ModelOptions options;
  /// Makes it the scene's own model.
  SetSetting adoption;
};

/// What the `compare` setting asks for, always with the scene's own choice of metric, weighting or
/// scaling. Empty when it is off or there is no model.
std::vector<Variant> compared_variants(const Fitted& fitted);

/// The position of the variant that the tabs speak of: the scene's own model or, if no pane shows
/// that, the one nearest in k. `variants` are those of `fitted`, and not empty.
std::size_t explained_variant(const Fitted& fitted, const std::vector<Variant>& variants);

/// The same examples under other options. `previous` is as for `fit_model`.
Job<Fitted> refit(Fitted fitted, ModelOptions options, std::shared_ptr<const Model> previous);

/// A variant's model, following the scene.
class LiveVariant {
public:
  /// Call in each frame that shows it. The model is null while there is none to show.
  Fitted show(Workspace& workspace, const Variant& variant, const Budget& budget);

private:
  Live<std::pair<std::shared_ptr<const Model>, ModelOptions>, Fitted> fitted_{WhenLate::mark};
};

/// "train 1.00, test 0.88", or without test rows "train 1.00, CV 0.91".
Job<std::string> variant_scores(Fitted fitted);

/// Regression models disagree where they are this share of the targets' range apart.
inline constexpr double notable_gap = 0.1;

struct Disagreement {
  /// Of the plot's area, or of its width for curves.
  double share = 0;
  /// Over the backdrops' box, row by row from the top: 1 where they do not all agree.
  Raster raster;
  std::vector<std::uint8_t> cells;
};

/// The backdrops are of the same examples and the same raster.
Job<Disagreement> find_disagreement(std::vector<std::shared_ptr<const Backdrop>> backdrops);

/// "They disagree on 12 % of the plot, which is veiled in grey."
std::string disagreement_text(const Disagreement& disagreement, Task task);

} // namespace knn
