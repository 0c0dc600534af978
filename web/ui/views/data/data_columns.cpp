#include "ui/views/data/data_columns.hpp"

#include "analysis/column_choice.hpp"
#include "ui/kit/choices.hpp"

namespace knn::inline ui {
namespace {

void draw_target(Ui& ui, const Scene& scene) {
  std::vector<Item> names;
  names.reserve(scene.data.table.columns.size());
  for (const Column& column : scene.data.table.columns) {
    names.push_back({column.name});
  }
  if (const auto target = dropdown(ui, "Target", names, scene.data.target,
                                   {.help = "The column that the model predicts.",
                                    .disabled = lock_reason(ui, page_part.features)})) {
    ui.send(choice_with_target(scene, *target));
  }
}

void draw_task(Ui& ui, const Scene& scene) {
  const std::vector<Item> tasks = {{"Classify"}, {"Regress"}};
  const bool classifies = scene.settings.task == Task::classification;
  if (const auto task = dropdown(
          ui, "Task", tasks, classifies ? 0 : 1,
          {.help = "Whether the target's numbers are classes to vote on, or amounts to average.",
           .disabled = lock_reason(ui, setting_key.task)})) {
    ui.send(ChooseColumns{*task == 0 ? Task::classification : Task::regression, scene.data.target,
                          scene.data.features});
  }
}

} // namespace

void draw_data_columns(Ui& ui) {
  const Scene scene = ui.scene(); // a copy, which the commands below leave alone
  draw_target(ui, scene);
  if (!scene.hides(setting_key.task) &&
      scene.data.table.columns[scene.data.target].kind == ColumnKind::number) {
    draw_task(ui, scene);
  }
}

} // namespace knn::inline ui
