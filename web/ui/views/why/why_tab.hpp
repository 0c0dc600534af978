// One prediction explained: the vote, the neighbours and what makes up their distance.
#pragma once

#include "analysis/feature_shares.hpp"
#include "ui/kit/ui.hpp"
#include "ui/views/pane_choice.hpp"
#include "ui/views/view.hpp"
#include "ui/views/why/why_example.hpp"

namespace knn::inline ui {

class WhyTab : public View {
public:
  void draw(Ui& ui) override;

private:
  /// Without a probe there are only the feature shares, from the middle of the view.
  void update(const Fitted& fitted, std::optional<Point> probe);
  void draw_neighbours(Ui& ui, const Fitted& fitted);

  PaneChoice pane_;
  NewExample example_;
  /// A screen reader has yet to hear the answer for the example that was typed.
  bool answer_due_ = false;
  /// What `why_` and `shares_` are of.
  std::shared_ptr<const Model> model_;
  std::shared_ptr<const Examples> examples_;
  Explanation why_;
  FeatureShares shares_;
  /// The example whose row was pressed.
  std::optional<std::size_t> picked_;
};

} // namespace knn::inline ui
