#include "ui/panel/settings_panel.hpp"

#include "ui/kit/fields.hpp"
#include "ui/kit/prose.hpp"
#include "ui/panel/features.hpp"

#include <array>

namespace knn::inline ui {
namespace {

constexpr std::size_t few_settings = 4;
constexpr std::array after_k{setting_key.metric, setting_key.p, setting_key.weights,
                             setting_key.bandwidth};

bool is_personal(SettingKey key) { return setting(key).scope == Scope::display; }

void explain_large_k(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  const std::size_t rows = fitted.examples->train.size();
  const std::size_t k = fitted.scene.settings.model.k;
  if (rows > 0 && k > rows) {
    note(ui,
         tr_count("k is {k}, but there is only {count} training point, so that one is used.",
                  "k is {k}, but there are only {count} training points, so all of them are used.",
                  rows, k));
  }
}

} // namespace

std::optional<std::size_t> RareSettings::section_of(SettingKey key) const {
  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (std::ranges::count(sections[i].keys, key) > 0) {
      return i;
    }
  }
  return std::nullopt;
}

RareSettings rare_settings(const Ui& ui) {
  RareSettings rare;
  rare.sections = {
      {tr("Model"),
       {setting_key.scaling, setting_key.ties, setting_key.seed, setting_key.aggregate,
        setting_key.feature_weights}},
      {tr("Points"),
       {setting_key.size, setting_key.noise, setting_key.data_seed, setting_key.noise_features}},
      {tr_in("noun", "View"), {setting_key.theme, setting_key.projector}},
  };
  // Where the positive class is settled, as in a lesson, the threshold needs no Scores tab.
  if (ui.scene().hides(setting_key.positive)) {
    rare.sections.front().keys.push_back(setting_key.threshold);
  }
  const bool flips_coins =
      ui.scene().settings.model.ties == Ties::random && setting_shown(ui, setting_key.ties);
  std::size_t hidden = 0;
  for (Section& section : rare.sections) {
    hidden += static_cast<std::size_t>(
        std::ranges::count_if(section.keys, [&](SettingKey key) { return ui.scene().hides(key); }));
    std::erase_if(section.keys, [&](SettingKey key) {
      return !setting_shown(ui, key) || (key == setting_key.seed && !flips_coins);
    });
    std::ranges::remove_copy_if(section.keys, std::back_inserter(rare.featured), is_personal);
  }
  if (rare.featured.empty() || (hidden > few_settings && rare.featured.size() <= few_settings)) {
    rare.sections.clear();
  } else {
    rare.featured.clear();
  }
  std::erase_if(rare.sections, [](const Section& section) { return section.keys.empty(); });
  return rare;
}

bool has_settings(const Ui& ui) {
  const RareSettings rare = rare_settings(ui);
  const auto shown = [&](SettingKey key) { return setting_shown(ui, key); };
  return has_feature_choices(ui.scene()) || shown(setting_key.k) || shown(setting_key.dataset) ||
         std::ranges::any_of(after_k, shown) || !rare.featured.empty() || !rare.sections.empty();
}

void draw_setting(Ui& ui, SettingKey key) {
  if (key == setting_key.feature_weights) {
    feature_weights(ui);
  } else {
    setting_control(ui, key);
  }
}

void draw_main_settings(Ui& ui, const std::function<void(Rect)>& beside_k) {
  setting_control(ui, setting_key.k, beside_k);
  explain_large_k(ui);
  for (const SettingKey key : after_k) {
    setting_control(ui, key);
  }
}

} // namespace knn::inline ui
