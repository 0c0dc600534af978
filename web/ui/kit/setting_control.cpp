// Chooses the widget for a row of the settings table.
#include "analysis/formulas.hpp"
#include "text/local_numbers.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"

namespace knn::inline ui {
namespace {

/// `help`, with the formula of that choice on a line of its own if it has one.
std::string with_formula(const std::string& help, const Setting& row, std::size_t choice) {
  std::string formula;
  if (row == setting_key.metric) {
    formula = metric_formula(static_cast<Metric>(choice));
  } else if (row == setting_key.weights) {
    formula = weighting_formula(static_cast<Weights>(choice));
  } else if (row == setting_key.scaling) {
    formula = scaling_formula(static_cast<Scaling>(choice));
  }
  return formula.empty() ? help : help + "\n" + formula;
}

std::optional<Value> choice_control(Ui& ui, const Setting& row, ControlOptions options) {
  const auto current =
      static_cast<std::size_t>(&current_choice(row, ui.scene().settings) - row.choices.data());
  std::vector<Item> items = items_of(row.choices);
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i].help = with_formula(items[i].help, row, i);
  }
  options.help = with_formula(options.help, row, current);
  const auto picked = dropdown(ui, tr(row.label), items, current, options);
  return picked ? std::optional<Value>(std::string(row.choices[*picked].key)) : std::nullopt;
}

std::optional<Value> number_control(Ui& ui, const Setting& row, double value,
                                    const ControlOptions& options,
                                    const std::function<void(Rect)>& companion) {
  Slider track{.low = row.slider.low,
               .high = row.slider.high,
               .step = row.kind == SettingKind::whole ? 1.0 : 0.0,
               .help = options.help,
               .disabled = options.disabled,
               .entry = {&row},
               .companion = companion};
  if (row == setting_key.k) {
    const std::size_t rows = ui.workspace.fitted().examples->train.size();
    track.high = rows > 0 ? static_cast<double>(rows) : track.high;
    track.steppers = track.favour_small = true;
  } else if (track.high <= track.low) {
    return number_field(ui, tr(row.label), value, options, track.entry);
  } else {
    track.favour_small = track.low > 0 && track.high >= 20 * track.low;
  }
  return slider(ui, tr(row.label), value, track);
}

std::optional<Value> control_for(Ui& ui, const Setting& row,
                                 const std::function<void(Rect)>& companion) {
  const ControlOptions options{.help = tr(row.help), .disabled = lock_reason(ui, row)};
  const Value value = row.get(ui.scene().settings);
  if (const auto* on = std::get_if<bool>(&value)) {
    return toggle(ui, tr(row.label), *on, options) ? std::optional<Value>(!*on) : std::nullopt;
  }
  if (const auto* number = std::get_if<double>(&value)) {
    return number_control(ui, row, *number, options, companion);
  }
  if (row.kind == SettingKind::choice) {
    return choice_control(ui, row, options);
  }
  const bool is_text = row.kind == SettingKind::text;
  const std::string text = is_text ? value_text(value) : with_local_marks(value_text(value));
  const auto typed = text_field(ui, tr(row.label), text, options);
  if (typed && is_text) {
    return Value(*typed);
  }
  return typed ? std::optional(typed_list(*typed)) : std::nullopt;
}

} // namespace

bool setting_shown(const Ui& ui, SettingKey key) {
  return !ui.scene().hides(key) && setting(key).applies(ui.scene().settings);
}

void setting_control(Ui& ui, SettingKey key, const std::function<void(Rect)>& companion) {
  if (!setting_shown(ui, key)) {
    return;
  }
  if (auto value = control_for(ui, setting(key), companion)) {
    ui.set(key, std::move(*value));
  }
}

} // namespace knn::inline ui
