#include "ui/views/why/share_bars.hpp"

#include "analysis/feature_label.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/view.hpp"
#include "ui/views/why/probe_answer.hpp"

#include <algorithm>

namespace knn::inline ui {
namespace {

class SharesOnStage : public View {
public:
  void draw(Ui& ui) override {
    const Fitted fitted = ui.workspace.fitted();
    if (fitted.model) {
      answer_.update(ui, fitted);
    }
    if (!fitted.model || answer_.shares().shares.empty()) {
      paragraph(ui, tr("There is no distance to share out yet."), Tone::muted);
      return;
    }
    draw_share_bars(ui, fitted, answer_.shares(), 10);
  }

private:
  ProbeAnswer answer_;
};

const StageRegistration registration(stage_view.feature_shares, make_view<SharesOnStage>);

} // namespace

void draw_share_bars(Ui& ui, const Fitted& fitted, const FeatureShares& result, std::size_t most) {
  const std::size_t features = fitted.examples->features.size();
  std::vector<Bar> rows;
  double rest = 1;
  std::vector<std::size_t> shown = largest_shares(result.shares, most);
  if (shown.size() < features) {
    std::ranges::sort(shown, std::greater{}, [&](std::size_t at) { return result.shares[at]; });
  }
  for (const std::size_t feature : shown) {
    const double share = result.shares[feature];
    rows.push_back({feature_label(fitted, feature), share, percent_text(share), std::nullopt,
                    feature == result.dominant});
    rest = std::max(rest - share, 0.0);
  }
  if (rows.size() < features) {
    rows.push_back({tr_count("{count} other", "{count} others", features - rows.size()), rest,
                    percent_text(rest)});
  }
  bars(ui, tr("Shares of the distance"), rows);
}

} // namespace knn::inline ui
