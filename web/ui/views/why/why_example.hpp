// Describing a new example by its values, which move the slice and the probe.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// Makes the usual share of the rows test rows, and says so. False if that is refused.
bool hold_back_test_rows(Ui& ui);

class NewExample {
public:
  /// True if the example was changed.
  bool draw_fields(Ui& ui);

private:
  void copy_next(Ui& ui);

  std::size_t copies_ = 0;
};

/// Says what the example really is, if `query` is still the test point that was picked.
void draw_example_truth(Ui& ui, const Fitted& fitted, Row query);

inline constexpr float example_picture_side = 32;

/// An example that is a small picture, such as a handwritten digit, at the left of `rect`, with the
/// caption after it. The scene's table has pictures.
void draw_example_picture(const Ui& ui, const Fitted& fitted, std::size_t example,
                          std::string_view caption, Rect rect);

} // namespace knn::inline ui
