// The square on which the query is drawn, by mouse, finger or keys.
#pragma once

#include "analysis/images/sketch.hpp"
#include "ui/kit/area.hpp"

namespace knn::inline ui {

/// Empties the pad, as one step of undo.
void clear_query(Ui& ui, const PictureStyle& style);

class Pad {
public:
  /// True if a stroke has just been ended.
  bool draw(Ui& ui, Rect rect, const PictureStyle& style);
  /// For a control that goes once it is pressed.
  void take_focus(Ui& ui) const { ui.twins.move_focus(id_); }

private:
  bool handle(Ui& ui, Rect rect, const PictureStyle& style, const Input& input);
  bool handle_key(Ui& ui, const PictureStyle& style, std::string_view key);
  void ask(Ui& ui, const PictureStyle& style, bool as_step);
  void paint(const Ui& ui, Rect rect, const PictureStyle& style, const AreaState& state) const;

  Sketch sketch_;
  bool dragging_ = false;
  TwinId id_ = 0;
};

} // namespace knn::inline ui
