#include "ui/stage/stage.hpp"

namespace knn::inline ui {

TwinId StageArea::add_twin(Ui& ui, Rect rect) {
  Twin& twin = ui.twins.add("region", "stage", rect);
  twin.name = tr("Stage");
  return twin.id;
}

bool StageArea::draw(Ui& ui, Rect rect) {
  plot_.draw(ui, rect);
  return false;
}

} // namespace knn::inline ui
