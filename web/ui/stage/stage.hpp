// The main area of the page: the plot, and whatever chart or table has been enlarged.
#pragma once

#include "ui/stage/staged_view.hpp"
#include "ui/views/plot/plot_view.hpp"

#include <map>

namespace knn::inline ui {

class StageArea {
public:
  /// Adds the twin that `draw` fills. It can be added early, to come first in reading order.
  static TwinId add_twin(Ui& ui, Rect rect);

  /// Call inside that twin. True in the frame in which the stage has come to show something else.
  bool draw(Ui& ui, Rect rect);

  PlotView& plot() { return plot_; }

  /// The text of an SVG file of the view with this key or, for no key, of all that the last frame
  /// showed. Empty if there is nothing to show. Call it during a frame of Dear ImGui.
  std::string svg(const Ui& ui, std::string_view key) const;

private:
  struct Place {
    StageView view;
    Rect rect;
    /// As in `Staging`.
    bool titled = true;
  };

  /// True if these are other views than in the last frame.
  bool adopt(const std::vector<StageView>& views);
  /// For two views with room for one. Cuts its row off `rect`, and returns the view to show.
  StageView draw_switch(Ui& ui, Rect& rect);
  /// The switch between the views of the data, if this is the place for it. Cuts its row off.
  bool draw_data_views(Ui& ui, Place& place, const Staging& staging);
  TwinId draw_plot(Ui& ui, Rect rect);
  std::optional<std::size_t> pointed_example(const Ui& ui) const;

  PlotView plot_;
  /// What the scene stages, and all of those but the plot by their keys.
  std::vector<StageView> views_;
  std::map<std::string_view, StagedView> enlarged_;
  /// Where the last frame showed them.
  std::vector<Place> places_;
  /// The position in `views_` of the one that shows when there is no room for both.
  std::size_t in_front_ = 0;
  /// The button that had the focus has gone with its view.
  bool focus_due_ = false;
};

} // namespace knn::inline ui
