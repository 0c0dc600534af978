#include "lessons/variables.hpp"

#include "base/await.hpp"
#include "lessons/variable_table.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cctype>

namespace knn::inline lessons {
namespace {

std::string_view first_word(std::string_view text) { return text.substr(0, text.find(' ')); }

bool is_variable(std::string_view name) {
  return find_model_variable(name) != nullptr ||
         std::ranges::find(all_settings(), name, &Setting::key) != all_settings().end();
}

/// `settings` with each "key=value" that follows the first word of `name`.
Result<Settings> supposed(Settings settings, std::string_view name) {
  while (!(name = trimmed(name.substr(first_word(name).size()))).empty()) {
    const auto pair = first_word(name);
    const auto key = pair.substr(0, pair.find('='));
    KNN_TRY(row, find_setting(key));
    // The others draw or split the rows afresh, which is not the scene on screen any more.
    const bool keeps_rows = (row->scope == Scope::model && key != "seed") || key == "noiseFeatures";
    if (!keeps_rows || key == pair) {
      return Error{tr("After a figure come settings of the model, such as k=1, not {text}.",
                      in_quotes(pair))};
    }
    KNN_CHECK(set_setting(settings, *row, value_from_text(*row, pair.substr(key.size() + 1))));
  }
  return settings;
}

Job<std::optional<LessonVariable>> measure_variable(Fitted fitted, std::string name) {
  const ModelVariable* variable = find_model_variable(name);
  if (variable == nullptr) {
    const Value value = setting(SettingKey{name}).get(fitted.scene.settings);
    const auto* number = std::get_if<double>(&value);
    co_return number != nullptr ? LessonVariable{*number} : LessonVariable{value_text(value)};
  }
  Scene scene = fitted.scene;
  scene.settings = *supposed(scene.settings, name);
  if (scene.settings.model.feature_weights.size() != scene.data.features.size()) {
    co_return std::nullopt;
  }
  if (scene.settings != fitted.scene.settings) {
    KNN_AWAIT(refitted, fit_scene(std::move(scene), fitted), 0, 0.5);
    fitted = std::move(refitted);
  }
  if (!fitted.model) {
    co_return std::nullopt;
  }
  KNN_AWAIT(value, variable->measure(std::move(fitted)), 0.5, 1);
  co_return value;
}

/// A label may be as long as a file, and a text may name it hundreds of times.
std::string cut_short(std::string text) {
  std::size_t end = std::min<std::size_t>(text.size(), 1'000);
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
    --end; // not in the middle of a UTF-8 character
  }
  text.resize(end);
  return text;
}

/// Calls `visit(text before, name)` for each variable, and returns the text after the last.
template <class Visit> std::string_view scan(std::string_view text, Visit visit) {
  for (std::size_t open = text.find('{'); open != std::string_view::npos;) {
    const std::size_t close = text.find_first_of("{}", open + 1);
    if (close == std::string_view::npos) {
      break;
    }
    const auto name = text.substr(open + 1, close - open - 1);
    if (text[close] == '}' && is_variable(name)) {
      visit(text.substr(0, open), name);
      text.remove_prefix(close + 1);
      open = text.find('{');
    } else {
      open = text.find('{', close);
    }
  }
  return text;
}

} // namespace

std::vector<Choice> model_variables() {
  std::vector<Choice> names;
  for (const ModelVariable& variable : variable_table()) {
    names.push_back(variable.name);
  }
  return names;
}

Status check_variable(std::string_view name) {
  if (!is_variable(name)) {
    std::vector<std::string> keys;
    for (const ModelVariable& variable : variable_table()) {
      keys.emplace_back(variable.name.key);
    }
    return Error{tr("{name} is not a figure. Use a setting's key, {figures}.", in_quotes(name),
                    listed_or(keys))};
  }
  KNN_CHECK(supposed({}, name));
  return {};
}

std::string variable_label(std::string_view name) {
  const ModelVariable* variable = find_model_variable(name);
  return tr(variable != nullptr ? variable->name.label : setting(SettingKey{name}).label);
}

Job<LessonVariables> measure_scene(Scene scene, VariableNames names,
                                   std::optional<Fitted> previous) {
  if (names.empty()) {
    co_return LessonVariables();
  }
  KNN_AWAIT(fitted, fit_scene(std::move(scene), std::move(previous)), 0, 0.5);
  LessonVariables variables;
  const double share = 0.5 / static_cast<double>(names.size());
  for (const std::string& name : names) {
    const double done = 0.5 + share * static_cast<double>(variables.size());
    KNN_AWAIT(value, measure_variable(fitted, name), done, done + share);
    variables[name] = std::move(value);
  }
  co_return variables;
}

VariableNames variables_in(std::string_view text) {
  VariableNames names;
  scan(text, [&](std::string_view /*before*/, std::string_view name) { names.emplace(name); });
  return names;
}

std::string tr_builtin(std::string_view text) {
  // Each variable becomes a slot that is filled with itself. tools/messages.mjs names them alike.
  std::string english;
  std::map<std::string, std::string> written;
  const auto rest = scan(text, [&](std::string_view before, std::string_view name) {
    std::string slot(name);
    std::ranges::replace_if(slot, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    english += std::string(before) + "{" + slot + "}";
    written[slot] = "{" + std::string(name) + "}";
  });
  const Message message{"lesson", english.append(rest), {}};
  std::vector<SlotValue> values;
  for (const std::string_view slot : value_slots(message)) {
    values.emplace_back(written[std::string(slot)]);
  }
  return translate(message, values);
}

std::string filled(std::string_view text, const LessonVariables& variables) {
  std::string whole;
  const auto rest = scan(text, [&](std::string_view before, std::string_view name) {
    const auto found = variables.find(name);
    whole.append(before);
    if (found == variables.end()) {
      whole += "…";
    } else if (!found->second) {
      whole += tr_in("figure", "unknown");
    } else {
      // A class keeps its name, even if that is a number.
      const bool is_setting = find_model_variable(name) == nullptr &&
                              std::holds_alternative<double>(found->second->value);
      const std::string value = cut_short(variable_text(*found->second));
      whole += is_setting ? with_local_marks(value) : value;
    }
  });
  return whole.append(rest);
}

} // namespace knn::inline lessons
