#pragma once

#include "base/random.hpp"
#include "scene/commands.hpp"

#include <cmath>

namespace knn {

inline Value random_value(const Setting& row, Random& random) {
  if (row.key == "dataset") {
    constexpr std::array small = {"blobs", "xor", "sine", "iris", "yes-no", "fruit", "custom"};
    return small[random.below(small.size())];
  }
  if (row.key == "testRows") {
    constexpr std::array conditions = {"", "x > 5", "class = A", "y<=pear"};
    return conditions[random.below(conditions.size())];
  }
  const double number = random.uniform(row.slider.low, std::min(row.slider.high, 20.0));
  switch (row.kind) {
  case SettingKind::flag:
    return random.below(2) == 0;
  case SettingKind::choice:
    return std::string(row.choices[random.below(row.choices.size())].key);
  case SettingKind::whole:
    return std::floor(number);
  case SettingKind::number:
    return number;
  default:
    return std::vector<double>(1 + random.below(3), std::floor(number));
  }
}

/// Mostly valid for the scene, and sometimes just out of range.
inline Command random_command(const Scene& scene, Random& random) {
  const auto row = [&] { return random.below(scene.data.table.row_count() + 1); };
  const auto column = [&] { return random.below(scene.data.table.columns.size() + 1); };
  const auto point = [&] { return Point{random.uniform(-2, 12), random.uniform(-2, 12)}; };
  const auto label = [&] {
    const auto& classes = scene.data.classes;
    return classes.empty() ? Label(random.uniform()) : classes[random.below(classes.size())].label;
  };
  constexpr std::array texts = {"", "3", "0.5", "pear", "1e308", "=1+1", "日本"};
  const std::string text = texts[random.below(texts.size())];
  const Setting& setting = all_settings()[random.below(all_settings().size())];
  const std::vector<Command> commands = {
      SetSetting{std::string(setting.key), random_value(setting, random)},
      AddPoints{{point(), point()}, label()},
      MovePoint{row(), point()},
      RemoveRows{{row(), row()}},
      RelabelRows{{row()}, label()},
      SetCell{row(), column(), text},
      random.below(10) == 0 ? Command(ClearPoints{}) : Command(AddClass{}),
      RenameClass{label(), text},
      RemoveClass{label()},
      MergeClasses{{label()}, label()},
      ChooseColumns{static_cast<Task>(random.below(2)), column(), {column(), column()}},
      SetAxes{column(), column()},
      SetSlice{column(), static_cast<double>(random.below(3))},
      SetQuery{std::vector(scene.data.slice.size(), static_cast<double>(random.below(2)))},
      SetView{{-1, random.uniform(-1, 9), -1, 9}},
      FitView{},
      SetProbe{point()},
      Undo{},
      Redo{}};
  return commands[random.below(3) == 0 ? 0 : random.below(commands.size())];
}

} // namespace knn
