// In a comparison, which of the panes' models a tab speaks of.
#pragma once

#include "analysis/comparison.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

class PaneChoice {
public:
  /// Names the pane, offers the others, and returns its fit, whose model is null until it is ready.
  /// Outside a comparison it draws nothing and returns the scene's own.
  Fitted draw(Ui& ui) { return draw(ui, ui.workspace.fitted()); }
  /// The same on the examples of `own`, such as one fold's.
  Fitted draw(Ui& ui, const Fitted& own);

private:
  LiveVariant variant_;
  /// The pane that was picked, where picking does not make it the scene's own model.
  std::optional<std::size_t> visited_;
};

} // namespace knn::inline ui
