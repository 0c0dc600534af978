// One prediction explained: the vote, the neighbours and what makes up their distance.
#include "analysis/feature_shares.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/pane_choice.hpp"
#include "ui/views/view.hpp"
#include "ui/views/why/why_example.hpp"

namespace knn::inline ui {
namespace {

constexpr std::size_t most_bars = 6;

void invite(Ui& ui) {
  paragraph(ui, tr("k-NN predicts by asking the k nearest points.") + " " +
                    (ui.touch ? tr("Pin a probe to see what they say.")
                              : tr("Point anywhere on the plot to see what they say.")));
  if (button(
          ui, tr("Pin a probe"),
          {.help = tr("Puts a marker on the plot that you can drag, and explains its prediction."),
           .disabled = lock_reason(ui, page_part.probe),
           .icon = Icon::probe})) {
    ui.send(SetProbe{ui.scene().view.centre()});
  }
}

void draw_verdict(Ui& ui, const Fitted& fitted, const Explanation& why) {
  paragraph(ui, with_full_stop(vote_sentence(fitted, why)), Tone::strong);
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
  bars(ui, tr("Shares of the vote"), rows);
  if (!why.tied_classes.empty()) {
    note(ui, vote_tie_sentence(fitted, why));
  }
}

void draw_feature_shares(Ui& ui, const Fitted& fitted, const FeatureShares& result) {
  const std::vector<Feature>& features = fitted.examples->features;
  if (features.size() < 2 || result.shares.empty()) {
    return;
  }
  heading(ui, tr("Each feature’s share of the distance"));
  std::vector<Bar> rows;
  double rest = 1;
  std::vector<std::size_t> shown = largest_shares(result.shares, most_bars);
  if (shown.size() < features.size()) {
    std::ranges::sort(shown, std::greater{}, [&](std::size_t at) { return result.shares[at]; });
  }
  for (const std::size_t feature : shown) {
    const double share = result.shares[feature];
    rows.push_back({features[feature].name, share, percent_text(share), std::nullopt,
                    feature == result.dominant});
    rest = std::max(rest - share, 0.0);
  }
  if (rows.size() < features.size()) {
    rows.push_back({tr_count("{count} other", "{count} others", features.size() - rows.size()),
                    rest, percent_text(rest)});
  }
  bars(ui, tr("Shares of the distance"), rows);
  const bool scaled = ui.scene().settings.model.scaling != Scaling::none;
  if (!ui.scene().hides(setting_key.scaling) &&
      toggle(ui, tr("Scale the features"), scaled,
             {.help = tr(setting(setting_key.scaling).help),
              .disabled = lock_reason(ui, setting_key.scaling)})) {
    Settings wanted;
    wanted.model.scaling = scaled ? Scaling::none : ui.scene().last_scaling.value;
    ui.set(setting_key.scaling, setting(setting_key.scaling).get(wanted));
  }
}

void warn_of_units(Ui& ui, const Examples& examples, const FeatureShares& result) {
  if (!result.dominant) {
    return;
  }
  note(ui,
       tr("“{feature}” makes up {share} of the distance, just because its numbers are bigger.",
          examples.features[*result.dominant].name, percent_text(result.shares[*result.dominant])));
  if (!ui.scene().hides(setting_key.scaling) &&
      button(ui, tr("Even it out with z-scores"),
             {.help = tr(setting(setting_key.scaling).help),
              .disabled = lock_reason(ui, setting_key.scaling)})) {
    ui.set(setting_key.scaling, std::string("zscore"));
  }
}

/// After the neighbours comes the point that lost a tie in distance, if there is one.
ExplainedNeighbour listed_at(const Examples& examples, const Explanation& why, std::size_t row) {
  if (row < why.neighbours.size()) {
    return why.neighbours[row];
  }
  return {*why.passed_over, why.neighbours.back().distance, 0, examples.y[*why.passed_over]};
}

GridCell target_cell(const Ui& ui, const Fitted& fitted, const ExplainedNeighbour& neighbour) {
  const Examples& examples = *fitted.examples;
  GridCell cell{.text = target_text(examples, neighbour.target)};
  if (examples.task == Task::classification) {
    cell.marker = examples.classes[static_cast<std::size_t>(neighbour.target)].style;
  }
  if (has_pictures(fitted.scene.data.table)) {
    cell.marker.reset();
    cell.face = [&ui, &fitted, example = neighbour.example, text = cell.text](Rect rect) {
      draw_example_picture(ui, fitted, example, text, rect.inset(6, 0));
    };
  }
  return cell;
}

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

void WhyTab::update(const Fitted& fitted, std::optional<Point> probe) {
  const auto query = fitted.plane.query_at(probe.value_or(fitted.scene.view.centre()));
  if (fitted.model != model_ || fitted.examples != examples_ || query != why_.query ||
      (probe && why_.neighbours.empty())) {
    why_ = probe ? explain(fitted, query) : Explanation{.query = query};
    shares_ = feature_shares(fitted, query);
    model_ = fitted.model;
    examples_ = fitted.examples;
    picked_.reset();
  }
}

void WhyTab::draw_neighbours(Ui& ui, const Fitted& fitted) {
  const Examples& examples = *fitted.examples;
  const bool classifies = examples.task == Task::classification;
  const bool pictured = has_pictures(fitted.scene.data.table);
  const bool narrow = column_width() < 300;
  const auto cell = [&](std::size_t row, std::size_t column) {
    const ExplainedNeighbour neighbour = listed_at(examples, why_, row);
    const bool counts = row < why_.neighbours.size();
    GridCell made;
    switch (column) {
    case 0:
      made.text = counts ? count_text(row + 1) : "=";
      break;
    case 1:
      made = target_cell(ui, fitted, neighbour);
      break;
    case 2:
      made.text = distance_text(fitted, neighbour.distance, why_.neighbours.back().distance);
      break;
    default:
      made.text = counts ? percent_text(neighbour.weight) : tr_in("weight", "none");
    }
    made.muted = !counts;
    made.selected = neighbour.example == picked_;
    return made;
  };
  const GridResult result = grid(ui, {.name = tr("Neighbours"),
                                      .columns = {{narrow ? "#" : tr("Rank")},
                                                  {.name = classifies ? tr("Class") : tr("Value"),
                                                   .width = pictured ? 84.0F : 0},
                                                  {tr("Distance"), Align::right},
                                                  {tr("Weight"), Align::right}},
                                      .rows = why_.neighbours.size() + (why_.passed_over ? 1 : 0),
                                      .cell = cell,
                                      .picks = Picks::rows,
                                      .row_headers = true,
                                      .rows_in_sight = 7,
                                      .row_height = pictured ? example_picture_side + 6 : 0});
  if (result.pressed) {
    const std::size_t example = listed_at(examples, why_, result.pressed->row).example;
    picked_ = example == picked_ ? std::nullopt : std::optional(example);
  }
  if (result.hovered) {
    ui.highlight({listed_at(examples, why_, result.hovered->row).example});
  } else if (picked_) {
    ui.highlight({*picked_});
  }
  paragraph(ui, distance_tie_sentence(fitted, why_), Tone::muted);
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
  const Fitted fitted = pane_.draw(ui);
  if (!fitted.model) {
    return;
  }
  const std::optional<Point> probe = ui.hover_probe ? ui.hover_probe : fitted.scene.probe;
  update(fitted, probe);
  const bool answers = probe && !fitted.scene.hides(page_part.verdict);
  if (answers) {
    draw_verdict(ui, fitted, why_);
    if (ui.workspace.is_current() && std::exchange(answer_due_, false)) {
      ui.announce(with_full_stop(vote_sentence(fitted, why_)) + " " +
                  vote_tie_sentence(fitted, why_));
    }
  } else if (probe) {
    paragraph(ui, tr("The answer is hidden for now."), Tone::muted);
  } else {
    invite(ui);
  }
  answer_due_ = example_.draw_fields(ui) || answer_due_;
  if (answers) {
    example_.draw_truth(ui, fitted, why_.query);
  }
  warn_of_units(ui, *fitted.examples, shares_);
  if (probe && !fitted.scene.hides(page_part.neighbours)) {
    draw_neighbours(ui, fitted);
  }
  // Two features in like units, as on the opening screen, leave nothing to point out unasked.
  if (probe || shares_.dominant || fitted.plane.is_slice() ||
      fitted.scene.settings.model.scaling != Scaling::none) {
    draw_feature_shares(ui, fitted, shares_);
  }
}

const ViewRegistration registration(page_part.why, make_view<WhyTab>);

} // namespace
} // namespace knn::inline ui
