// Draws any widgets larger, text and twins included, without their knowing.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// While it lives, a unit of drawing and of input is `zoom` UI pixels, and all is clipped to
/// `rect`. Magnifiers do not nest.
class Magnifier {
public:
  Magnifier(Ui& ui, Rect rect, float zoom);
  Magnifier(const Magnifier&) = delete;
  Magnifier& operator=(const Magnifier&) = delete;
  ~Magnifier();

  /// `rect`, in the new units.
  Rect room() const { return room_; }

private:
  Ui& ui_;
  float zoom_;
  Rect room_;
  /// What is put back at the end.
  float pixel_ratio_;
  Vec pointer_;
  /// Where its part of Dear ImGui's draw list starts.
  int first_vertex_ = 0;
  int first_command_ = 0;
};

} // namespace knn::inline ui
