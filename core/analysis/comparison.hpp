// Several settings side by side on the same points.
#pragma once

#include "analysis/live.hpp"
#include "knn/options.hpp"

#include <string>
#include <vector>

namespace knn::inline analysis {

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

} // namespace knn::inline analysis
