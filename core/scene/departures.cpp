#include "scene/departures.hpp"

#include "scene/test_rows.hpp"
#include "text/local_numbers.hpp"

#include <array>

namespace knn::inline scene {
namespace {

/// k, the metric and the weighting are in sight, and the plot shows its own overlays.
constexpr std::array watched{
    setting_key.scaling,   setting_key.feature_weights, setting_key.noise_features,
    setting_key.ties,      setting_key.aggregate,       setting_key.test_size,
    setting_key.stratify,  setting_key.folds,           setting_key.seed,
    setting_key.threshold, setting_key.test_rows,       setting_key.impute,
};

std::string text_of(const Setting& row, const Scene& scene) {
  const Settings& settings = scene.settings;
  if (row.kind == SettingKind::flag || row.kind == SettingKind::numbers) {
    return tr(row.label);
  }
  std::string value = value_text(row.get(settings));
  if (row.kind == SettingKind::choice) {
    value = tr(current_choice(row, settings).label);
  } else if (row == setting_key.test_rows) {
    value = local_condition_text(scene);
  } else {
    value = with_local_marks(value);
  }
  return tr("{label}: {value}", tr(row.label), value);
}

} // namespace

std::vector<Departure> departures(const Scene& scene) {
  Settings usual;
  usual.model.feature_weights.assign(scene.data.features.size(), 1);
  std::vector<Departure> found;
  for (const SettingKey key : watched) {
    const Setting& row = setting(key);
    if (!scene.hides(key) && row.applies(scene.settings) &&
        row.get(scene.settings) != row.get(usual)) {
      found.push_back({key, text_of(row, scene), row.get(usual)});
    }
  }
  return found;
}

} // namespace knn::inline scene
