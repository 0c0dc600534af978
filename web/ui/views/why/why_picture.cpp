#include "ui/views/why/why_picture.hpp"

#include <cmath>

namespace knn::inline ui {

void draw_example_picture(const Ui& ui, const Fitted& fitted, std::size_t example,
                          std::string_view caption, Rect rect) {
  constexpr float dot = example_picture_side / picture_side;
  const RowPicture picture = row_picture(fitted.scene.data.table, fitted.examples->rows[example]);
  const Vec corner{std::round(rect.x), std::round(rect.centre().y - example_picture_side / 2)};
  for (std::size_t pixel = 0; pixel < picture_pixels; ++pixel) {
    const std::size_t row = pixel / picture_side;
    const std::size_t column = pixel % picture_side;
    const Vec at = corner + Vec{static_cast<float>(column), static_cast<float>(row)} * dot;
    ui.painter.fill_rect({at.x, at.y, dot, dot},
                         mix(ui.theme.page, ui.theme.text, static_cast<float>(picture[pixel])), 0);
  }
  rect.cut_left(example_picture_side + gap);
  ui.painter.text({rect.x, rect.centre().y}, caption,
                  {.colour = ui.theme.text, .max_width = rect.width});
}

} // namespace knn::inline ui
