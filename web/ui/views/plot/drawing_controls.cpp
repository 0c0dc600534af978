#include "ui/views/plot/drawing_controls.hpp"

#include "scene/edits/loading.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/measure.hpp"

#include <array>

namespace knn::inline ui {
namespace {

constexpr float value_box = 72;

bool has_value(const Scene& scene) {
  return scene.layout() == Layout::surface && is_offered(PlotTool::point, scene);
}

/// It stays once there are points, so that the first of them does not move the plot.
bool has_feature_count(const Scene& scene) {
  return scene.is_drawn() && is_offered(PlotTool::point, scene) &&
         scene.offers(page_part.features) && !scene.locks(page_part.importing);
}

std::array<Item, 2> feature_counts() {
  return {{{tr("1 feature"), tr("A point's height is its value, and the model is a curve.")},
           {tr("2 features"), tr("A point's colour is its value, and the model is a surface.")}}};
}

void draw_feature_count(Ui& ui, Rect place) {
  const Dataset& data = ui.scene().data;
  const std::string disabled =
      data.table.row_count() > 0 ? tr("Clear the points first: they have other features.") : "";
  if (const auto picked =
          segmented(ui, tr("Number of features"), feature_counts(), data.features.size() - 1,
                    {.disabled = disabled, .at = place})) {
    if (Scene empty = ui.scene(); load_empty_plot(empty, *picked + 1)) {
      ui.send(ReplaceScene{std::move(empty)});
    }
  }
}

} // namespace

float drawing_controls_width(const Ui& ui) {
  return (has_feature_count(ui.scene()) ? segmented_width(feature_counts()) + gap : 0) +
         (has_value(ui.scene()) ? text_width(tr("Value")) + gap + value_box : 0);
}

Rect draw_drawing_controls(Ui& ui, Rect row, ToolChoice& choice) {
  if (has_feature_count(ui.scene())) {
    draw_feature_count(ui, row.cut_left(segmented_width(feature_counts())));
    row.cut_left(gap);
  }
  if (!has_value(ui.scene())) {
    return row;
  }
  const std::string name = tr("Value to place");
  const std::string label = text_width(name) + gap + value_box <= row.width ? name : tr("Value");
  ui.painter.text({row.x, row.centre().y}, label, {.colour = ui.theme.text});
  row.cut_left(text_width(label) + gap);
  if (const auto value =
          number_field(ui, name, choice.chosen_value(ui.workspace.fitted()),
                       {.help = tr("The value that added and relabelled points get."),
                        .at = row.cut_left(value_box)})) {
    choice.value = value;
  }
  return row;
}

} // namespace knn::inline ui
