#include "scene/edits/loading.hpp"

#include "data/builtin.hpp"
#include "data/catalogue.hpp"
#include "data/pictures.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/columns.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/framing.hpp"
#include "scene/edits/split.hpp"
#include "scene/positive_class.hpp"

#include <algorithm>
#include <cassert>

namespace knn::inline scene {

double typical_cell(const Column& column, std::size_t most) {
  const std::size_t stride = 1 + column.cells.size() / most;
  std::vector<double> sample;
  for (std::size_t row = 0; row < column.cells.size(); row += stride) {
    if (const double cell = column.cells[row]; !is_missing(cell)) {
      sample.push_back(cell);
    }
  }
  if (sample.empty()) {
    return 0;
  }
  const auto middle = sample.begin() + static_cast<std::ptrdiff_t>(sample.size() / 2);
  if (column.kind == ColumnKind::number) {
    std::ranges::nth_element(sample, middle);
    return *middle;
  }
  std::vector<std::size_t> counts(column.levels->size());
  for (const double cell : sample) {
    ++counts[static_cast<std::size_t>(cell)];
  }
  return static_cast<double>(std::ranges::max_element(counts) - counts.begin());
}

Status load_empty_plot(Scene& scene, std::size_t features) {
  assert(features == 1 || features == 2);
  const Task task = scene.settings.task;
  const bool classifies = task == Task::classification;
  LoadTable load{std::string(drawing_name), {{{"x"}}}, {task, features, {0}}};
  if (features == 2) {
    load.table.columns.push_back({"y"});
    load.columns.features.push_back(1);
  }
  load.table.columns.push_back(classifies ? Column{"class", ColumnKind::text}
                                          : Column{features == 1 ? "y" : "value"});
  KNN_CHECK(load_table(scene, load));
  if (classifies) {
    scene.data.classes = {{"A", 0}, {"B", 1}, {"C", 2}};
  }
  return {};
}

Status load_table(Scene& scene, const LoadTable& load) {
  scene.data = {.name = load.name, .table = load.table};
  KNN_CHECK(assign_columns(scene, load.columns));
  // Loading cannot pause, so each column of a wide table gets a smaller sample.
  const std::size_t sample = std::clamp<std::size_t>(200'000 / load.table.columns.size(), 50, 2000);
  for (Column& column : scene.data.table.columns) {
    ensure_level(column);
    scene.data.slice.push_back(typical_cell(column, sample));
  }
  scene.data.lineage = Lineage::of(scene.data.table);
  KNN_CHECK(give_test_rows(scene, load.test_rows));
  split_rows_if_possible(scene);
  reframe(scene);
  return {};
}

Status perform(Scene& scene, const LoadTable& command) {
  scene.settings.source.dataset = custom_dataset;
  scene.settings.noise_features = 0;
  KNN_CHECK(load_table(scene, command));
  forget_earlier_rows(scene);
  return {};
}

void forget_earlier_rows(Scene& scene) {
  forget_positive_class(scene);
  // Pixels share one unit. Scaling them lets the corners, which seldom have ink, decide.
  if (scene.offers(setting_key.scaling) && find_pixels(scene.data.table, scene.data.target)) {
    scene.settings.model.scaling = Scaling::none;
  }
}

Status load_source(Scene& scene) {
  const Source& source = scene.settings.source;
  const DatasetInfo* info = find_dataset(source.dataset);
  if (info == nullptr) {
    return load_empty_plot(scene, scene.settings.task == Task::classification ? 2 : 1);
  }
  Builtin builtin = load_builtin(source.dataset, source.size, source.noise, source.seed);
  const ChooseColumns columns{info->task, builtin.target, builtin.features};
  // The name stays English, since links and saved work compare it.
  KNN_CHECK(load_table(scene, {info->label.english, std::move(builtin.table), columns}));
  scene.data.axes = builtin.axes;
  reframe(scene);
  scene.data.equal_axes = builtin.equal_axes;
  return {};
}

bool has_source_rows(const Scene& scene) {
  Scene fresh = scene;
  return scene.settings.source.dataset != custom_dataset && load_source(fresh) &&
         fresh.data.table == scene.data.table;
}

} // namespace knn::inline scene
