#include "ui/panel/settings_panel.hpp"

#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/panel/features.hpp"
#include "ui/top_bar.hpp"

namespace knn::inline ui {
namespace {

using Keys = std::vector<SettingKey>;

struct Section {
  std::string label;
  Keys keys;
};

/// An exercise that leaves no more than this many of the rarer settings means them to be used.
constexpr std::size_t few_settings = 4;

/// Those with something to show. The split and the folds belong to the Scores tab.
std::vector<Section> sections_of(const Ui& ui) {
  std::vector<Section> sections = {
      {tr("Model"),
       {setting_key.scaling, setting_key.ties, setting_key.seed, setting_key.aggregate,
        setting_key.feature_weights}},
      {tr("Points"),
       {setting_key.size, setting_key.noise, setting_key.data_seed, setting_key.noise_features}},
      {tr_in("noun", "View"),
       {setting_key.shading, setting_key.voronoi, setting_key.truth, setting_key.compare,
        setting_key.compare_k, setting_key.resamples, setting_key.theme, setting_key.projector}},
  };
  const bool flips_coins =
      ui.scene().settings.model.ties == Ties::random && setting_shown(ui, setting_key.ties);
  for (Section& section : sections) {
    std::erase_if(section.keys, [&](SettingKey key) {
      return !setting_shown(ui, key) || (key == setting_key.seed && !flips_coins);
    });
  }
  std::erase_if(sections, [](const Section& section) { return section.keys.empty(); });
  return sections;
}

void draw_keys(Ui& ui, const Keys& keys) {
  for (const SettingKey key : keys) {
    if (key == setting_key.feature_weights) {
      feature_weights(ui);
    } else {
      setting_control(ui, key);
    }
  }
}

bool is_personal(SettingKey key) { return setting(key).scope == Scope::display; }

/// Takes the settings out of `sections` if the scene has hidden all but a few.
Keys take_featured(std::vector<Section>& sections) {
  Keys featured;
  for (const Section& section : sections) {
    std::ranges::remove_copy_if(section.keys, std::back_inserter(featured), is_personal);
  }
  if (featured.size() > few_settings) {
    return {};
  }
  for (Section& section : sections) {
    std::erase_if(section.keys, std::not_fn(is_personal));
  }
  std::erase_if(sections, [](const Section& section) { return section.keys.empty(); });
  return featured;
}

void draw_sections(Ui& ui, const std::vector<Section>& sections) {
  const Group group(ui, tr("More settings"));
  std::vector<Item> choices;
  choices.reserve(sections.size());
  for (const Section& section : sections) {
    choices.push_back({section.label});
  }
  std::size_t current =
      std::min(static_cast<std::size_t>(ui.memory(group.id())), sections.size() - 1);
  if (sections.size() > 1) {
    current = segmented(ui, tr("Kind of setting"), choices, current).value_or(current);
    ui.memory(group.id()) = static_cast<double>(current);
  }
  draw_keys(ui, sections[current].keys);
}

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

bool has_settings(const Ui& ui) {
  std::vector<Section> sections = sections_of(ui);
  sections.push_back({"",
                      {setting_key.k, setting_key.metric, setting_key.p, setting_key.weights,
                       setting_key.bandwidth, setting_key.dataset}});
  const auto counts = [&](SettingKey key) { return setting_shown(ui, key) && !is_personal(key); };
  return has_feature_choices(ui.scene()) ||
         std::ranges::any_of(sections, [&](const Section& section) {
           return std::ranges::any_of(section.keys, counts);
         });
}

void draw_main_settings(Ui& ui) {
  setting_control(ui, setting_key.k);
  explain_large_k(ui);
  draw_keys(ui, {setting_key.metric, setting_key.p, setting_key.weights, setting_key.bandwidth});
}

void draw_other_settings(Ui& ui, bool with_dataset_menu) {
  if (with_dataset_menu && setting_shown(ui, setting_key.dataset)) {
    dataset_menu(ui, std::nullopt);
  }
  std::vector<Section> sections = sections_of(ui);
  draw_keys(ui, take_featured(sections));
  if (has_feature_choices(ui.scene())) {
    if (fold(ui, tr("Features and axes"))) {
      feature_choices(ui);
    } else {
      space(-gap);
    }
  }
  if (!sections.empty()) {
    if (fold(ui,
             is_personal(sections.front().keys.front()) ? tr("Display") : tr("More settings"))) {
      draw_sections(ui, sections);
    } else {
      space(-gap);
    }
  }
}

} // namespace knn::inline ui
