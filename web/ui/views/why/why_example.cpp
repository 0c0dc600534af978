#include "ui/views/why/why_example.hpp"

#include "analysis/explanation.hpp"
#include "scene/edits/cells.hpp"
#include "scene/query.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/panel/column_controls.hpp"
#include "ui/views/images/tiles.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

void draw_values(Ui& ui) {
  // A copy, because a field's command replaces the session's.
  const Scene scene = ui.scene();
  const std::string locked = lock_reason(ui, page_part.probe);
  std::vector<double> cells = query_cells(scene, scene.probe ? scene.probe : ui.hover_probe);
  const Group list(ui, tr("New example"));
  for (const std::size_t position : page_of(ui, list, scene.data.features)) {
    const Column& column = scene.data.table.columns[position];
    const auto typed = column.kind == ColumnKind::text
                           ? level_dropdown(ui, column, cells[position], locked)
                           : number_field(ui, column.name, cells[position], {.disabled = locked},
                                          {.in_percent = is_in_percent(scene, position)});
    if (typed) {
      cells[position] = *typed;
      ui.send(SetQuery{cells});
    }
  }
}

std::string why_no_real_example(const Ui& ui) {
  const bool can_hold_back = ui.scene().offers(setting_key.test_size);
  return can_hold_back || !ui.workspace.fitted().examples->test.empty()
             ? lock_reason(ui, page_part.probe)
             : tr("This exercise holds back no test points to try.");
}

} // namespace

bool hold_back_test_rows(Ui& ui) {
  if (!ui.set(setting_key.test_size, usual_test_size)) {
    return false;
  }
  ui.workspace.notify(tr("{share} of the points are now test points, so that the model has not "
                         "seen the example. Test share, in the Scores tab, changes that.",
                         percent_text(usual_test_size)));
  return true;
}

void NewExample::copy_next(Ui& ui) {
  ui.gesture(false);
  // A training point would be its own nearest neighbour, which shows nothing.
  if (ui.workspace.fitted().examples->test.empty() && !hold_back_test_rows(ui)) {
    return;
  }
  const Dataset& data = ui.scene().data;
  ui.picked_row = test_row(ui.scene(), copies_++);
  if (ui.picked_row) {
    std::vector<double> cells = data.slice;
    for (const std::size_t column : data.features) {
      cells[column] = data.table.columns[column].cells[*ui.picked_row];
    }
    ui.send(SetQuery{std::move(cells)});
  }
}

bool NewExample::draw_fields(Ui& ui) {
  const std::uint64_t revision = ui.workspace.session().revision();
  if (ui.workspace.fitted().plane.is_slice() && ui.workspace.is_current() &&
      button(ui, tr("Try a real example"),
             {.help = tr("Copies every feature from a test point, which the model has not seen. If "
                         "there are none, it holds some back."),
              .disabled = why_no_real_example(ui),
              .icon = Icon::shuffle})) {
    copy_next(ui);
  }
  if (fold(ui, tr("Type a new example"))) {
    draw_values(ui);
  } else {
    space(-gap);
  }
  return ui.workspace.session().revision() != revision;
}

void draw_example_truth(Ui& ui, const Fitted& fitted, Row query) {
  const Examples& examples = *fitted.examples;
  const auto example = ui.picked_row ? examples.example_of(*ui.picked_row) : std::nullopt;
  // Noise features come last, and are not copied.
  const std::size_t real = query.size() - fitted.scene.settings.noise_features;
  if (!example || std::ranges::count(examples.test, *example) == 0 ||
      !std::ranges::equal(query.first(real), Row(examples.x.row(*example)).first(real))) {
    return;
  }
  const std::string truth =
      tr("This example is really {target}.", target_text(examples, examples.y[*example]));
  if (picture_style(fitted)) {
    const Rect rect = take(example_picture_side);
    draw_example_picture(ui, fitted, *example, truth, rect);
    spoken_text(ui, truth, rect);
  } else {
    paragraph(ui, truth);
  }
}

void draw_example_picture(const Ui& ui, const Fitted& fitted, std::size_t example,
                          std::string_view caption, Rect rect) {
  const auto style = picture_style(fitted);
  draw_picture(ui.painter, ui.theme,
               {std::round(rect.x), std::round(rect.centre().y - example_picture_side / 2),
                example_picture_side, example_picture_side},
               row_picture(fitted.scene.data.table, style->pixels, fitted.examples->rows[example]),
               *style);
  rect.cut_left(example_picture_side + gap);
  ui.painter.text({rect.x, rect.centre().y}, caption,
                  {.colour = ui.theme.text, .max_width = rect.width});
}

} // namespace knn::inline ui
