// One prediction explained: the neighbours, the vote and what makes up their distance.
#include "analysis/feature_label.hpp"
#include "analysis/fold_fit.hpp"
#include "scene/first_screen.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/enlarge.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/pane_choice.hpp"
#include "ui/views/view.hpp"
#include "ui/views/why/distance_ruler.hpp"
#include "ui/views/why/neighbour_table.hpp"
#include "ui/views/why/probe_answer.hpp"
#include "ui/views/why/share_bars.hpp"
#include "ui/views/why/why_example.hpp"
#include "ui/views/why/worked_sum.hpp"

namespace knn::inline ui {
namespace {

constexpr std::size_t most_bars = 6;

void invite(Ui& ui) {
  if (is_staged(ui.scene(), stage_view.images)) {
    paragraph(ui, tr("k-NN predicts by asking the k nearest images. Draw or pick one to see what "
                     "they say."));
    return;
  }
  paragraph(ui, tr("k-NN predicts by asking the k nearest points.") + " " +
                    (ui.touch || !is_staged(ui.scene(), stage_view.plot)
                         ? tr("Pin a probe to see what they say.")
                         : tr("Point anywhere on the plot to see what they say.")));
  if (button(
          ui, tr("Pin a probe"),
          {.help = tr("Puts a marker on the plot that you can drag, and explains its prediction."),
           .disabled = lock_reason(ui, page_part.probe),
           .icon = Icon::probe})) {
    ui.send(SetProbe{ui.scene().view.centre()});
  }
}

std::vector<Bar> vote_shares(const Fitted& fitted, const Explanation& why) {
  std::vector<Bar> rows;
  for (const std::size_t position : largest_shares(why.shares, most_bars)) {
    if (why.counts[position] == 0 && why.shares.size() > most_bars) {
      continue;
    }
    const ClassInfo& info = fitted.examples->classes[position];
    rows.push_back({label_text(info.label), why.shares[position],
                    percent_text(why.shares[position]), info.style,
                    static_cast<double>(position) == why.prediction});
  }
  return rows;
}

/// For screen readers, which cannot see the card on the plot.
void speak_verdict(Ui& ui, const Fitted& fitted, const Explanation& why, Rect rect) {
  spoken_text(ui, with_full_stop(vote_sentence(fitted, why)), rect);
  if (const std::vector<Bar> rows = vote_shares(fitted, why); !rows.empty()) {
    const Group list(ui, tr("Shares of the vote"), "list");
    for (const Bar& bar : rows) {
      ui.twins.add("listitem", bar.label, rect).name = tr("{label}: {value}", bar.label, bar.value);
    }
  }
}

void warn_of_units(Ui& ui, const Fitted& fitted, const FeatureShares& result) {
  if (!result.dominant) {
    return;
  }
  const std::string warning =
      tr("“{feature}” makes up {share} of the distance, just because its numbers are bigger.",
         feature_label(fitted, *result.dominant), percent_text(result.shares[*result.dominant]));
  note(ui, ui.scene().offers(setting_key.scaling) ? warning + " " + tr("Scaling evens that out.")
                                                  : warning);
}

class WhyTab : public View {
public:
  void draw(Ui& ui) override;

private:
  /// The fit that the picture shows. Where that is not the scene's own, it says so.
  Fitted choose_fit(Ui& ui);
  void draw_lead(Ui& ui, const Fitted& fitted, bool answers);
  void draw_neighbours(Ui& ui, const Fitted& fitted);
  void draw_shares(Ui& ui, const Fitted& fitted);

  PaneChoice pane_;
  std::shared_ptr<LiveFold> fold_ = shared_state<LiveFold>();
  NewExample example_;
  ProbeAnswer answer_;
  /// A screen reader has yet to hear the answer for the example that was typed.
  bool answer_due_ = false;
  /// The worked sum leads, unless it was opened from the table, which it then stays next to.
  bool sum_follows_table_ = false;
  /// Whose sum was drawn in the last frame.
  std::optional<std::size_t> shown_rank_;
};

Fitted WhyTab::choose_fit(Ui& ui) {
  FoldFit shown = fold_->show(ui.workspace, ui.budget);
  if (shown.fold > 0) {
    paragraph(ui, tr("For the model without fold {fold}.", shown.fold), Tone::muted);
  }
  // The linear rival has no neighbours to explain its answers with.
  const Compare compare = ui.workspace.fitted().scene.settings.compare;
  if (compare != Compare::off && compare != Compare::linear) {
    return pane_.draw(ui, shown.fitted);
  }
  return std::move(shown.fitted);
}

/// The vote is shown once: here only if the plot does not show it.
void WhyTab::draw_lead(Ui& ui, const Fitted& fitted, bool answers) {
  const Explanation& why = answer_.why();
  const bool lists = !fitted.scene.hides(page_part.neighbours);
  if (answers && !(lists && ui.probe_telling.gives_answer)) {
    paragraph(ui, with_full_stop(vote_sentence(fitted, why)), Tone::strong);
    bars(ui, tr("Shares of the vote"), vote_shares(fitted, why));
  } else if (lists) {
    const Rect rect = draw_distance_ruler(ui, fitted, why);
    if (answers) {
      speak_verdict(ui, fitted, why, rect);
    }
  }
  if (fitted.scene.hides(page_part.verdict)) {
    paragraph(ui, tr("The answer is hidden for now."), Tone::muted);
  } else if (answers && !why.tied_classes.empty()) {
    note(ui, vote_tie_sentence(fitted, why));
  }
}

void WhyTab::draw_neighbours(Ui& ui, const Fitted& fitted) {
  if (fitted.scene.probe) {
    Rect row = take(ui.control_height());
    space(-gap);
    if (!invites_drag(fitted.scene)) {
      enlarge_button(ui, stage_view.neighbours, row);
    }
    const std::string hint = ui.worked_rank ? tr("Pick another to see its sum.")
                                            : tr("Pick a neighbour to see its sum.");
    ui.painter.text({row.x, row.centre().y}, hint,
                    {.colour = ui.theme.muted, .max_width = row.width});
    spoken_text(ui, hint, row);
  }
  const bool had_pick = ui.worked_rank.has_value();
  if (stays_in_panel(ui, stage_view.neighbours) &&
      draw_neighbour_table(ui, fitted, answer_.why(), 7) && !had_pick) {
    sum_follows_table_ = true;
  }
}

void WhyTab::draw_shares(Ui& ui, const Fitted& fitted) {
  if (!answer_.has_probe() && is_staged(fitted.scene, stage_view.images)) {
    return;
  }
  const FeatureShares& shares = answer_.shares();
  // Two features in like units, as on the first screen, leave nothing to point out unasked.
  const bool notable = (answer_.has_probe() && !invites_drag(fitted.scene)) || shares.dominant ||
                       fitted.plane.is_slice() ||
                       fitted.scene.settings.model.scaling != Scaling::none;
  if (notable && shares.shares.size() > 1 &&
      enlargeable(ui, stage_view.feature_shares, tr("Each feature’s share of the distance"))) {
    draw_share_bars(ui, fitted, shares, most_bars);
  }
}

void WhyTab::draw(Ui& ui) {
  if (!ui.workspace.fitted().model) {
    paragraph(ui, tr("Add some points, and this tab explains each prediction."), Tone::muted);
    return;
  }
  if (ui.scene().hides(page_part.probe)) {
    paragraph(ui, tr("This scene hides the probe, so there is no prediction to explain."),
              Tone::muted);
    return;
  }
  const Fitted fitted = choose_fit(ui);
  if (!fitted.model) {
    return;
  }
  answer_.update(ui, fitted);
  const Explanation& why = answer_.why();
  const bool withheld = ui.probe_telling.withholds_answer;
  const bool answers = answer_.has_probe() && !fitted.scene.hides(page_part.verdict) && !withheld;
  const bool lists = answer_.has_probe() && !fitted.scene.hides(page_part.neighbours);
  const std::size_t rank = ui.worked_rank.value_or(0);
  const bool works = lists && ui.worked_rank && listed_at(*fitted.examples, why, rank);
  sum_follows_table_ = sum_follows_table_ && ui.worked_rank && !withheld;
  const bool sum_leads = works && !sum_follows_table_;
  // Step through opens a sum unasked, which is no reason to scroll.
  const bool reveal = shown_rank_ != rank && (shown_rank_ || !withheld);
  shown_rank_ = works ? ui.worked_rank : std::nullopt;

  if (sum_leads) {
    draw_worked_sum(ui, fitted, why, rank, answers, reveal);
    divider(ui);
  }
  // With the answer and the neighbours hidden, the bars are the tab's only picture.
  const bool shares_lead = answer_.has_probe() && !answers && !lists;
  if (shares_lead) {
    draw_shares(ui, fitted);
  }
  if (answer_.has_probe()) {
    draw_lead(ui, fitted, answers);
  } else {
    invite(ui);
  }
  if (answers && ui.workspace.is_current() && std::exchange(answer_due_, false)) {
    ui.announce(with_full_stop(vote_sentence(fitted, why)) + " " + vote_tie_sentence(fitted, why));
  }
  answer_due_ = example_.draw_fields(ui) || answer_due_;
  if (answers) {
    draw_example_truth(ui, fitted, why.query);
  }
  warn_of_units(ui, fitted, answer_.shares());
  if (lists) {
    draw_neighbours(ui, fitted);
  }
  if (works && !sum_leads) {
    draw_worked_sum(ui, fitted, why, rank, answers, reveal);
  }
  if (!shares_lead) {
    draw_shares(ui, fitted);
  }
}

const ViewRegistration registration(page_part.why, make_view<WhyTab>);

} // namespace
} // namespace knn::inline ui
