// A view is one folder here, with one registration at the end of its source file:
//
//   const ViewRegistration registration(page_part.scores, make_view<ScoresTab>);
//
// Its row in "scene/parts.hpp" gives its name and its tab, and lets a scene hide it. A chart or
// a table that can stand on the stage has a row in "scene/stage.hpp" and a `StageRegistration`.
#pragma once

#include "scene/stage.hpp"
#include "ui/kit/ui.hpp"

#include <memory>

namespace knn::inline ui {

/// Each place that shows a view makes its own, so a view keeps its state in its members alone.
class View {
public:
  virtual ~View() = default;

  /// In the current column, as wide as that is and as tall as it needs. A view that is only for
  /// the stage has `draw_in` instead.
  virtual void draw(Ui& /*ui*/) {}
  /// On the stage, and in a file (see `Ui::for_file`). The current column starts at the top of
  /// `rect`, and scrolls if the view takes more. By default the view is drawn as in the panel.
  virtual void draw_in(Ui& ui, Rect /*rect*/) { draw(ui); }
  /// The stage magnifies a view for as long as it keeps this much room.
  virtual Vec least_room() const { return {400, 340}; }
  /// Its title on the stage, if that says more than its label.
  virtual std::string title(const Ui& /*ui*/) const { return ""; }
  /// Told before each `draw_in`: the position in `Examples` of the point that is under the pointer
  /// on the plot.
  virtual void point_at(std::optional<std::size_t> /*example*/) {}
};

using ViewMaker = std::unique_ptr<View> (*)();

template <class Kind> std::unique_ptr<View> make_view() { return std::make_unique<Kind>(); }

struct ViewRegistration {
  ViewRegistration(const Part& part, ViewMaker make);
};

struct StageRegistration {
  StageRegistration(const StageView& view, ViewMaker make);
};

/// A new view for the stage, which must have been registered. The plot is not one.
std::unique_ptr<View> open_view(const StageView& view);

/// A new view of the part with this key, which must have been registered.
std::unique_ptr<View> open_view(std::string_view key);

} // namespace knn::inline ui
