// The prediction that the Why tab and its views on the stage are about.
#pragma once

#include "analysis/explanation.hpp"
#include "analysis/feature_shares.hpp"
#include "ui/kit/ui.hpp"

#include <memory>

namespace knn::inline ui {

class ProbeAnswer {
public:
  /// Follows the pointer's probe or else the pinned one. `fitted.model` is not null.
  void update(const Ui& ui, const Fitted& fitted);

  bool has_probe() const { return has_probe_; }
  /// Only with a probe.
  const Explanation& why() const { return why_; }
  /// Without a probe, from the middle of the view.
  const FeatureShares& shares() const { return shares_; }

private:
  bool has_probe_ = false;
  /// What `why_` and `shares_` are of.
  std::shared_ptr<const Model> model_;
  std::shared_ptr<const Examples> examples_;
  Explanation why_;
  FeatureShares shares_;
};

} // namespace knn::inline ui
