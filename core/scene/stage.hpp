// The one table of the views that the stage, the main area of the page, can show. The `stage`
// setting names one or two of them.
#pragma once

#include "scene/scene.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline scene {

struct StageView {
  std::string_view key;
  /// Its title, and its accessible name.
  Phrase label;
  /// A scene that hides any of these cannot show the view.
  std::array<PartName, 3> needs{};

  bool operator==(const StageView& other) const { return key == other.key; }
};

// clang-format off
/// It has no members but views. A `StageRegistration` in web/ui draws each.
struct StageTable {
  StageView plot{"plot", tr_later("Plot")};
  StageView images{"images", tr_later("Images"), {page_part.probe}};
  StageView map{"map", tr_later("Map")};
  StageView three_d{"3d", tr_later("3-D"), {page_part.axes}};
  StageView table{"table", tr_later("Table of the data"), {page_part.data}};
  StageView pairs{"pairs", tr_later("Pairs of features"), {page_part.data, page_part.axes}};
  StageView statistics{"statistics", tr_later("Statistics of the columns"), {page_part.data}};
  StageView neighbours{"neighbours", tr_later("Table of neighbours"), {page_part.why, page_part.probe, page_part.neighbours}};
  StageView feature_shares{"feature-shares", tr_later("Each feature’s share of the distance"), {page_part.why, page_part.probe}};
  StageView scores{"scores", tr_later("Table of scores"), {page_part.scores}};
  StageView confusion{"confusion", tr_later("Confusion matrix"), {page_part.scores}};
  StageView gallery{"gallery", tr_later("Gallery of answers"), {page_part.scores}};
  StageView report{"report", tr_later("Report for each class"), {page_part.scores}};
  StageView roc{"roc", tr_later("ROC curve"), {page_part.scores}};
  StageView residuals{"residuals", tr_later("Residuals"), {page_part.scores}};
  StageView choose_k{"choose-k", tr_later("Choose k"), {page_part.choose_k}};
  StageView every_k{"every-k", tr_later("Table of every k"), {page_part.choose_k}};
  StageView folds{"folds", tr_later("Folds of cross-validation"), {page_part.scores}};
  StageView splits{"splits", tr_later("Repeated splits"), {page_part.scores}};
  StageView learning{"learning", tr_later("Learning curve"), {page_part.scores}};
  StageView bias_variance{"bias-variance", tr_later("Bias and variance")};
  StageView noise{"noise", tr_later("What noise features do")};
};
// clang-format on

inline constexpr StageTable stage_view;

std::span<const StageView> all_stage_views();

/// Whether `hide` leaves this view to be shown.
bool can_show(const Scene& scene, const StageView& view);

/// The one or two views that the scene's `stage` comes to. What is hidden is left out, and a view
/// of the other task becomes its counterpart. The plot stands in for nothing, and for a data view
/// that does not suit the table.
std::vector<StageView> staged_views(const Scene& scene);

bool is_staged(const Scene& scene, const StageView& view);

/// Whether to offer buttons that change the stage. A scene that hides every tab is a bare picture.
bool offers_stage(const Scene& scene);

/// The `stage` that puts this view beside the data view, in place of any other.
std::vector<std::string> stage_with(const Scene& scene, const StageView& view);

/// The `stage` that is left when this view is closed.
std::vector<std::string> stage_without(const Scene& scene, const StageView& view);

} // namespace knn::inline scene
