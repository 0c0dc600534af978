// The controls with which a student teaches the model images of their own.
#pragma once

#include "data/picture_style.hpp"
#include "ui/kit/layout.hpp"

namespace knn::inline ui {

class TeachingControls {
public:
  /// In the current column. `is_new` if the pad holds a picture that is no example yet.
  void draw(Ui& ui, const PictureStyle& style, bool is_new);
  /// Adds, renames and removes classes.
  void draw_menu(Ui& ui, Flow& flow);

private:
  /// A position among the scene's classes.
  std::optional<std::size_t> renaming_;
};

} // namespace knn::inline ui
