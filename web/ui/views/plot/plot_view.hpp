// The plot, with its tools above it and its captions below.
#pragma once

#include "analysis/data_set_watch.hpp"
#include "ui/kit/late_mark.hpp"
#include "ui/views/plot/footer.hpp"
#include "ui/views/plot/pane.hpp"
#include "ui/views/plot/side_charts.hpp"
#include "ui/views/plot/tools_row.hpp"

#include <array>

namespace knn::inline ui {

class PlotView {
public:
  void draw(Ui& ui, Rect rect);

  /// Where a position was in the last frame. In a comparison, in the first pane.
  Vec to_screen(Point point) const { return to_vec(panes_.front().viewport().to_screen(point)); }

  /// Where the pointer or the keyboard's cursor is, unless it is at work.
  std::optional<Point> pointed() const { return input_.followed(); }

  /// Whether a finger on the plot is left to the page around the frame, until a first tap.
  void set_gated(bool gated) { footer_.gated = gated; }

  /// What the last frame showed, with axes and a legend, as the text of an SVG file.
  std::string svg(const Ui& ui) const;

private:
  using Backdrops = std::vector<std::shared_ptr<const Backdrop>>;
  using DescriptionKey = std::tuple<std::shared_ptr<const Examples>, Backdrops, Plane, Box>;

  /// Drops the choices and cursors that meant something only in the last data set.
  void forget_other_data_set(const Scene& scene);
  Provenance provenance(const Ui& ui);
  Backdrops backdrops() const;
  void update_panes(Ui& ui);
  void update_disagreement(Ui& ui);
  std::optional<ProbeRequest> probe_request(Ui& ui);
  void describe(Ui& ui, TwinId id);
  void draw_panes(Ui& ui);
  /// Empty unless the keyboard is on the plot.
  std::string hint_for_keys(const Ui& ui, const AreaState& state) const;
  /// For tied votes: beside the classes or, on a narrow page, below the plot.
  void draw_key(Ui& ui, Rect beside_chips);

  ToolChoice choice_;
  ClassChips chips_;
  OverlayControls overlays_;
  PlotInput input_;
  Footer footer_;
  SideCharts charts_;
  LateMark late_mark_;
  DataSetWatch data_set_;
  /// As of the last frame.
  std::vector<ClassInfo> classes_;
  bool had_real_data_ = false;
  ProvenanceCheck provenance_;

  /// What the tools, captions and charts leave for the panes.
  Rect room_;
  std::vector<PanePlace> places_;
  std::array<Pane, most_variants> panes_;
  /// The last backdrops that were all of one moment.
  Backdrops compared_;
  Live<Backdrops, Disagreement> disagreement_;

  /// What the description is of, and what the last frame showed.
  DescriptionKey described_;
  DescriptionKey last_shown_;
  std::string description_;
  bool shows_ties_ = false;
};

} // namespace knn::inline ui
