// A view is one folder here, with one registration at the end of its source file:
//
//   const ViewRegistration registration(page_part.scores, make_view<ScoresTab>);
//
// Its row in "scene/parts.hpp" gives its name and its tab, and lets a scene hide it.
#pragma once

#include "ui/kit/ui.hpp"

#include <memory>

namespace knn::inline ui {

/// Each place that shows a view makes its own, so a view keeps its state in its members alone.
class View {
public:
  virtual ~View() = default;

  /// In the current column, as wide as that is and as tall as it needs.
  virtual void draw(Ui& ui) = 0;
  /// In a rectangle of its own, however large. Unless a view has a better use for the room, it
  /// stacks from the top as it does in the panel.
  virtual void draw_in(Ui& ui, Rect rect);
};

using ViewMaker = std::unique_ptr<View> (*)();

template <class Kind> std::unique_ptr<View> make_view() { return std::make_unique<Kind>(); }

struct ViewRegistration {
  ViewRegistration(const Part& part, ViewMaker make);
};

/// A new view of the part with this key, which must have been registered.
std::unique_ptr<View> open_view(std::string_view key);

} // namespace knn::inline ui
