// Which settings the side panel has, and where: always in sight, or in a sheet that opens over it.
#pragma once

#include "ui/kit/ui.hpp"

#include <functional>

namespace knn::inline ui {

struct Section {
  std::string label;
  std::vector<SettingKey> keys;
};

/// The rarer settings that have something to show. The Scores tab has the split and the folds.
struct RareSettings {
  /// An exercise that leaves only a few means them to be used, so they stand in the panel.
  std::vector<SettingKey> featured;
  /// For the sheet. Without any, the top bar has the theme and projector mode.
  std::vector<Section> sections;

  std::optional<std::size_t> section_of(SettingKey key) const;
};

RareSettings rare_settings(const Ui& ui);

/// k, with `beside_k` drawn beside its box, then the metric and the weighting.
void draw_main_settings(Ui& ui, const std::function<void(Rect)>& beside_k);
void draw_setting(Ui& ui, SettingKey key);

/// False if the scene hides them all, not counting the theme and projector mode.
bool has_settings(const Ui& ui);

} // namespace knn::inline ui
