#include "scene/settings.hpp"

#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline scene {
namespace {

using Numbers = std::vector<double>;

bool in_range(const Setting& setting, double number) {
  const auto& [low, high, excludes_low] = setting.range;
  const bool must_be_whole =
      setting.kind == SettingKind::whole || setting.kind == SettingKind::wholes;
  return (excludes_low ? number > low : number >= low) && number <= high &&
         (!must_be_whole || number == std::floor(number));
}

bool accepts(const Setting& setting, const Value& value) {
  switch (setting.kind) {
  case SettingKind::flag:
    return std::holds_alternative<bool>(value);
  case SettingKind::whole:
  case SettingKind::number:
    return std::holds_alternative<double>(value) && in_range(setting, std::get<double>(value));
  case SettingKind::choice:
    return std::holds_alternative<std::string>(value) &&
           std::ranges::count(setting.choices, std::get<std::string>(value), &Choice::key) > 0;
  case SettingKind::wholes:
  case SettingKind::numbers:
    const auto* numbers = std::get_if<Numbers>(&value);
    return numbers != nullptr &&
           std::ranges::all_of(*numbers, [&](double number) { return in_range(setting, number); });
  }
  return false;
}

std::string range_text(const Setting& setting) {
  const auto& [low, high, excludes_low] = setting.range;
  if (excludes_low) {
    return "above " + exact_text(low) + " and at most " + exact_text(high);
  }
  return "from " + exact_text(low) + " to " + exact_text(high);
}

Value numbers_from_text(std::string_view text) {
  Numbers numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    const auto number = parse_number(trimmed(text.substr(start, end - start)));
    if (!number) {
      return std::string(text);
    }
    numbers.push_back(*number);
    start = end + 1;
  }
  return numbers;
}

/// The one list of whole numbers is of the values of k to compare.
bool has_usable_length(const Setting& setting, const Value& value) {
  return setting.kind != SettingKind::wholes ||
         (std::get<Numbers>(value).size() >= 2 && std::get<Numbers>(value).size() <= 3);
}

Error refusal(std::string_view name, std::string_view rule, const Value& value) {
  const std::string text = value_text(value);
  const bool plain = std::holds_alternative<double>(value) || std::holds_alternative<bool>(value);
  return {std::string(name) + " must be " + std::string(rule) + ", not " +
          (plain ? text : in_quotes(text)) + "."};
}

} // namespace

Result<const Setting*> find_setting(std::string_view key) {
  const auto settings = all_settings();
  if (const auto found = std::ranges::find(settings, key, &Setting::key); found != settings.end()) {
    return &*found;
  }
  std::vector<std::string> keys;
  for (const Setting& known : settings) {
    keys.emplace_back(known.key);
  }
  return Error{in_quotes(key) + " is not a setting. The settings are " + listed(keys) + "."};
}

const Setting& setting(SettingKey name) { return **find_setting(name.key); }

const Choice& current_choice(const Setting& setting, const Settings& settings) {
  const Value key = setting.get(settings);
  return *std::ranges::find(setting.choices, std::get<std::string>(key), &Choice::key);
}

Status set_setting(Settings& settings, const Setting& setting, const Value& value) {
  if (!accepts(setting, value)) {
    return refusal(setting.key, rule_of(setting), value);
  }
  setting.assign(settings, value);
  return {};
}

Status set_from_control(Settings& settings, const Setting& setting, const Value& value) {
  if (accepts(setting, value) && has_usable_length(setting, value)) {
    setting.assign(settings, value);
    return {};
  }
  const auto* number = std::get_if<double>(&value);
  const auto* list = std::get_if<Numbers>(&value);
  const Numbers numbers = list != nullptr ? *list : Numbers{number != nullptr ? *number : 0};
  const bool too_large =
      std::ranges::any_of(numbers, [&](double each) { return each > setting.range.high; });
  const std::string rule = too_large ? rule_of(setting) : plain_rule_of(setting);
  // Each feature's weight has a control of its own.
  const auto wrong =
      std::ranges::find_if(numbers, [&](double each) { return !in_range(setting, each); });
  if (setting.kind == SettingKind::numbers && wrong != numbers.end()) {
    return refusal(tr(setting.label), rule, *wrong);
  }
  return refusal(tr(setting.label), rule, value);
}

std::string plain_rule_of(const Setting& setting) {
  constexpr double beyond_typing = 1e9;
  const auto& [low, high, excludes_low] = setting.range;
  if (high < beyond_typing) {
    return rule_of(setting);
  }
  const std::string range =
      excludes_low ? "above " + exact_text(low) : "from " + exact_text(low) + " up";
  switch (setting.kind) {
  case SettingKind::whole:
    return "a whole number " + range;
  case SettingKind::wholes:
    return "two or three whole numbers " + range;
  case SettingKind::numbers:
    return "numbers " + range;
  default:
    return "a number " + range;
  }
}

std::string rule_of(const Setting& setting) {
  switch (setting.kind) {
  case SettingKind::flag:
    return "true or false";
  case SettingKind::whole:
    return "a whole number " + range_text(setting);
  case SettingKind::number:
    return "a number " + range_text(setting);
  case SettingKind::wholes:
    return "a list of whole numbers " + range_text(setting);
  case SettingKind::numbers:
    return "a list of numbers " + range_text(setting);
  case SettingKind::choice:
    break;
  }
  std::vector<std::string> keys;
  keys.reserve(setting.choices.size());
  for (const Choice& choice : setting.choices) {
    keys.emplace_back(choice.key);
  }
  return listed_or(keys);
}

std::string value_text(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) {
    return *flag ? "true" : "false";
  }
  if (const auto* number = std::get_if<double>(&value)) {
    return exact_text(*number);
  }
  if (const auto* numbers = std::get_if<Numbers>(&value)) {
    std::string text;
    for (const double number : *numbers) {
      text += (text.empty() ? "" : ",") + exact_text(number);
    }
    return text;
  }
  return std::get<std::string>(value);
}

Value value_from_text(const Setting& setting, std::string_view text) {
  text = trimmed(text);
  switch (setting.kind) {
  case SettingKind::flag:
    // A bare key in a link or a bare attribute switches a flag on.
    if (text.empty() || text == "true" || text == "1") {
      return true;
    }
    if (text == "false" || text == "0") {
      return false;
    }
    break;
  case SettingKind::whole:
  case SettingKind::number:
    if (const auto number = parse_number(text)) {
      return *number;
    }
    break;
  case SettingKind::wholes:
  case SettingKind::numbers:
    return numbers_from_text(text);
  case SettingKind::choice:
    break;
  }
  return std::string(text);
}

Value typed_list(std::string_view text) {
  constexpr std::string_view separators = ",; ";
  Numbers numbers;
  for (auto start = text.find_first_not_of(separators); start != text.npos;) {
    const auto end = text.find_first_of(separators, start);
    const auto number = parse_typed_number(text.substr(start, end - start));
    if (!number) {
      return std::string(text);
    }
    numbers.push_back(*number);
    start = text.find_first_not_of(separators, end);
  }
  return numbers;
}

} // namespace knn::inline scene
