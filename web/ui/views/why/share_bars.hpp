// Each feature's share of the distance.
#pragma once

#include "analysis/feature_shares.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// The `most` largest get a bar each, and the rest one between them.
void draw_share_bars(Ui& ui, const Fitted& fitted, const FeatureShares& result, std::size_t most);

} // namespace knn::inline ui
