// Several settings side by side on the same points.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/live.hpp"

#include <optional>
#include <string>
#include <vector>

namespace knn::inline analysis {

inline constexpr std::size_t most_variants = 6;

struct Variant {
  ModelOptions options;
  /// What sets it apart: "k = 15", "Manhattan".
  std::string label;
  /// Makes it the scene's own model. The rival has none, and nor have feature weights: to adopt
  /// equal ones would lose those that they are compared with.
  std::optional<SetSetting> adoption{};
  /// It is the linear rival, which takes from `options` only what it has in common with k-NN.
  bool linear = false;
};

/// What the `compare` setting asks for, always with the scene's own choice of metric, weighting or
/// scaling. Feature weights that are all 1 are compared with an example. Empty when it is off or
/// there is no model.
std::vector<Variant> compared_variants(const Fitted& fitted);

/// What a reader needs to know of the panes that their titles do not say, as sentences.
std::vector<std::string> comparison_captions(const Fitted& fitted);
/// Empty unless a pane's weights are made up. `fitted` is the scene's own, and not a pane's.
std::string example_caption(const Fitted& fitted);

/// The position of the variant that the tabs speak of: the scene's own model or, if no pane shows
/// that, the one nearest in k. `variants` are those of `fitted`, and not empty.
std::size_t explained_variant(const Fitted& fitted, const std::vector<Variant>& variants);

/// The same examples under other options. `previous` is as for `fit_model`.
Job<Fitted> refit(Fitted fitted, ModelOptions options, std::shared_ptr<const Model> previous);

/// "Logistic regression" or "Least squares".
std::string rival_name(Task task);

/// `fitted`, which has a model, with its linear rival. The slopes of `previous`, which may be null,
/// are kept if they are of the same rows and scaling.
Job<Fitted> with_rival(Fitted fitted, std::shared_ptr<const Fitted> previous = nullptr);

/// "lemon, with probability 73 %", or a value. `fitted` has a rival.
std::string rival_answer(const Fitted& fitted, Row query);

/// What a fit's answers depend on, as part of a key: its rival if it has one, or else its model.
std::shared_ptr<const void> shown_model(const Fitted& fitted);

/// A variant's model, following the scene.
class LiveVariant {
public:
  /// Call in each frame that shows it. The model is null while there is none to show.
  Fitted show(Workspace& workspace, const Variant& variant, const Budget& budget) {
    return show(workspace, workspace.fitted(), variant, budget);
  }
  /// The same on the examples of `own`, such as one fold's.
  Fitted show(Workspace& workspace, Fitted own, const Variant& variant, const Budget& budget);

private:
  Live<std::pair<std::shared_ptr<const void>, ModelOptions>, Fitted> fitted_{WhenLate::mark};
};

struct VariantScores {
  Performance training;
  /// By the `headline_method`, unless that has an obstacle.
  std::optional<Performance> held_out;
  bool tested = false;
};

Job<VariantScores> variant_scores(Fitted fitted);

/// "train 1.000" and, if there is such a score, "test 0.880" or "CV 0.910".
std::vector<std::string> score_labels(const VariantScores& scores);

} // namespace knn::inline analysis
