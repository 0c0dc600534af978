#include "ui/views/why/share_bars.hpp"

#include "analysis/feature_label.hpp"
#include "base/sorting.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/view.hpp"
#include "ui/views/why/probe_answer.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline ui {
namespace {

std::vector<Bar> share_rows(const Fitted& fitted, const FeatureShares& result, std::size_t most) {
  const std::size_t features = fitted.examples->features.size();
  std::vector<Bar> rows;
  double rest = 1;
  std::vector<std::size_t> shown = largest_shares(result.shares, most);
  if (shown.size() < features) {
    sort_by(shown, [&](std::size_t at) { return -result.shares[at]; });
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
  return rows;
}

/// Each bar has the whole width, under its label, and they share `height` between them.
void draw_large_bars(Ui& ui, std::span<const Bar> rows, float height) {
  const float pitch =
      std::clamp(std::floor(height / static_cast<float>(rows.size())), 36.0F, 96.0F);
  const Group list(ui, tr("Shares of the distance"), "list");
  Rect rect = take(pitch * static_cast<float>(rows.size()));
  for (const auto& [label, share, value, marker, dominant] : rows) {
    Rect line = rect.cut_top(pitch);
    ui.twins.add("listitem", label, line).name = tr("{label}: {value}", label, value);
    const Rect words = line.cut_top(22);
    ui.painter.text({words.x, words.centre().y}, label,
                    {.colour = ui.theme.text,
                     .bold = dominant,
                     .max_width = words.width - text_width(value, true) - gap});
    ui.painter.text({words.right(), words.centre().y}, value,
                    {.colour = ui.theme.text, .align = Align::right, .bold = dominant});
    Rect track = line.cut_top(std::round(line.height * 0.7F));
    ui.painter.fill_rect(track, ui.theme.sunken, 4);
    if (share > 0) {
      ui.painter.fill_rect(track.cut_left(track.width * static_cast<float>(share)), ui.theme.accent,
                           4);
    }
  }
}

class SharesOnStage : public View {
public:
  Vec least_room() const override { return {270, 300}; }

  void draw_in(Ui& ui, Rect rect) override {
    const Fitted fitted = ui.workspace.fitted();
    if (fitted.model) {
      answer_.update(ui, fitted);
    }
    if (!fitted.model || answer_.shares().shares.empty()) {
      paragraph(ui, tr("There is no distance to share out yet."), Tone::muted);
      return;
    }
    draw_large_bars(ui, share_rows(fitted, answer_.shares(), 10), rect.height);
  }

private:
  ProbeAnswer answer_;
};

const StageRegistration registration(stage_view.feature_shares, make_view<SharesOnStage>);

} // namespace

void draw_share_bars(Ui& ui, const Fitted& fitted, const FeatureShares& result, std::size_t most) {
  bars(ui, tr("Shares of the distance"), share_rows(fitted, result, most));
}

} // namespace knn::inline ui
