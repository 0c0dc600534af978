// One chart or table on the stage, under its title and the buttons that save, resize and close it.
#pragma once

#include "ui/kit/late_mark.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {

struct Staging {
  Rect rect;
  /// The stage is large enough for two views.
  bool room_for_two = false;
  /// Otherwise the stage has drawn the buttons, beside a switch between views.
  bool titled = true;
  /// The example under the pointer on the plot.
  std::optional<std::size_t> pointed;
};

class StagedView {
public:
  explicit StagedView(const StageView& kind) : kind_(kind), view_(open_view(kind)) {}

  /// Returns its twin.
  TwinId draw(Ui& ui, const Staging& staging);
  /// Cuts them off the right of `row`.
  void draw_buttons(Ui& ui, Rect& row, bool room_for_two);
  /// True once after its own button has closed it.
  bool take_closed() { return std::exchange(closed_, false); }

  /// Laid out as in the last frame, with no controls. Call it during a frame of Dear ImGui.
  std::string svg(const Ui& ui) const;

private:
  std::string title(const Ui& ui) const;

  StageView kind_;
  std::unique_ptr<View> view_;
  LateMark late_mark_;
  /// What the view had in the last frame, in its own units.
  Vec room_;
  bool closed_ = false;
};

} // namespace knn::inline ui
