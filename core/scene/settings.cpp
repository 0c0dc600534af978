#include "scene/settings.hpp"

#include "text/local_numbers.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline scene {
namespace {

using Numbers = std::vector<double>;
using Keys = std::vector<std::string>;

bool in_range(const Setting& setting, double number) {
  const auto& [low, high, excludes_low] = setting.range;
  const bool must_be_whole =
      setting.kind == SettingKind::whole || setting.kind == SettingKind::wholes;
  return (excludes_low ? number > low : number >= low) && number <= high &&
         (!must_be_whole || number == std::floor(number));
}

bool is_choice(const Setting& setting, std::string_view key) {
  return std::ranges::count(setting.choices, key, &Choice::key) > 0;
}

bool are_choices(const Setting& setting, const Keys& keys) {
  return (keys.size() == 1 || (keys.size() == 2 && keys[0] != keys[1])) &&
         std::ranges::all_of(keys, [&](const std::string& key) { return is_choice(setting, key); });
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
           is_choice(setting, std::get<std::string>(value));
  case SettingKind::text:
    return std::holds_alternative<std::string>(value);
  case SettingKind::choices:
    return std::holds_alternative<Keys>(value) && are_choices(setting, std::get<Keys>(value));
  case SettingKind::wholes:
  case SettingKind::numbers:
    const auto* numbers = std::get_if<Numbers>(&value);
    return numbers != nullptr &&
           std::ranges::all_of(*numbers, [&](double number) { return in_range(setting, number); });
  }
  return false;
}

Keys between_commas(std::string_view text) {
  Keys items;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    items.emplace_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  return items;
}

Value numbers_from_text(std::string_view text) {
  Numbers numbers;
  for (const std::string& item : between_commas(text)) {
    const auto number = parse_number(item);
    if (!number) {
      return std::string(text);
    }
    numbers.push_back(*number);
  }
  return numbers;
}

/// The one list of whole numbers is of the values of k to compare.
bool has_usable_length(const Setting& setting, const Value& value) {
  return setting.kind != SettingKind::wholes ||
         (std::get<Numbers>(value).size() >= 2 && std::get<Numbers>(value).size() <= 6);
}

std::string quoted_value(const Value& value) {
  const bool plain = std::holds_alternative<double>(value) || std::holds_alternative<bool>(value);
  return plain ? with_local_marks(value_text(value)) : in_quotes(value_text(value));
}

} // namespace

Result<const Setting*> find_setting(std::string_view key) {
  const auto settings = all_settings();
  if (const auto found = std::ranges::find(settings, key, &Setting::key); found != settings.end()) {
    return &*found;
  }
  return Error{tr("{key} is not a setting. The settings are {keys}.", in_quotes(key),
                  listed(keys_of(settings)))};
}

const Setting& setting(SettingKey name) { return **find_setting(name.key); }

const Choice& current_choice(const Setting& setting, const Settings& settings) {
  const Value key = setting.get(settings);
  return *std::ranges::find(setting.choices, std::get<std::string>(key), &Choice::key);
}

Status set_setting(Settings& settings, const Setting& setting, const Value& value) {
  if (setting.kind == SettingKind::choices && std::holds_alternative<std::string>(value)) {
    return set_setting(settings, setting, between_commas(std::get<std::string>(value)));
  }
  // A class may be named by a number, or by true or false.
  if (setting.kind == SettingKind::text &&
      (std::holds_alternative<double>(value) || std::holds_alternative<bool>(value))) {
    return set_setting(settings, setting, value_text(value));
  }
  if (!accepts(setting, value)) {
    return Error{std::string(setting.key) + " must be " + rule_of(setting) + ", not " +
                 quoted_value(value) + "."};
  }
  setting.assign(settings, value);
  return {};
}

Status set_from_control(Settings& settings, const Setting& setting, const Value& value) {
  if (accepts(setting, value) && has_usable_length(setting, value)) {
    setting.assign(settings, value);
    return {};
  }
  // Each feature's weight has a control of its own.
  if (const auto* list = std::get_if<Numbers>(&value);
      list && setting.kind == SettingKind::numbers) {
    return control_refusal(setting, *std::ranges::find_if(*list, [&](double each) {
                             return !in_range(setting, each);
                           }));
  }
  return control_refusal(setting, value);
}

Error control_refusal(const Setting& setting, const Value& value) {
  const Range& range = setting.range;
  const auto* number = std::get_if<double>(&value);
  const auto* list = std::get_if<Numbers>(&value);
  const auto too_large = [&](double each) { return each > range.high; };
  // An upper limit that only a program would meet is left out, until it is met.
  constexpr double beyond_typing = 1e9;
  const bool bounded = range.high < beyond_typing || (number != nullptr && too_large(*number)) ||
                       (list != nullptr && std::ranges::any_of(*list, too_large));
  const std::string name = tr(setting.label);
  const std::string low = local_text(range.low);
  const std::string high = local_text(range.high);
  const std::string given = quoted_value(value);
  // clang-format off
  switch (setting.kind) {
  case SettingKind::whole:
    return {bounded ? tr("{control} must be a whole number from {low} to {high}, not {value}.", name, low, high, given)
                    : tr("{control} must be a whole number from {low} up, not {value}.", name, low, given)};
  case SettingKind::wholes:
    return {bounded ? tr("{control} must be a list of whole numbers from {low} to {high}, not {value}.", name, low, high, given)
                    : tr("{control} must be two to six whole numbers from {low} up, not {value}.", name, low, given)};
  case SettingKind::numbers:
    return {bounded ? tr("{control} must be a list of numbers from {low} to {high}, not {value}.", name, low, high, given)
                    : tr("{control} must be numbers from {low} up, not {value}.", name, low, given)};
  case SettingKind::number:
    if (!range.excludes_low) {
      return {tr("{control} must be a number from {low} to {high}, not {value}.", name, low, high, given)};
    }
    return {bounded ? tr("{control} must be a number above {low} and at most {high}, not {value}.", name, low, high, given)
                    : tr("{control} must be a number above {low}, not {value}.", name, low, given)};
  default:
    return {tr("{control} must be {keys}, not {value}.", name, rule_of(setting), given)};
  }
  // clang-format on
}

std::string rule_of(const Setting& setting) {
  const auto& [low, high, excludes_low] = setting.range;
  const std::string range = (excludes_low ? "above " : "from ") + exact_text(low) +
                            (excludes_low ? " and at most " : " to ") + exact_text(high);
  switch (setting.kind) {
  case SettingKind::flag:
    return listed_or(std::vector<std::string>{"true", "false"});
  case SettingKind::whole:
    return "a whole number " + range;
  case SettingKind::number:
    return "a number " + range;
  case SettingKind::wholes:
    return "a list of whole numbers " + range;
  case SettingKind::numbers:
    return "a list of numbers " + range;
  case SettingKind::text:
    return "a text";
  case SettingKind::choices:
    return "one or two of " + listed(keys_of(setting.choices));
  case SettingKind::choice:
    break;
  }
  return listed_or(keys_of(setting.choices));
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
  if (const auto* keys = std::get_if<Keys>(&value)) {
    std::string text;
    for (const std::string& key : *keys) {
      text += (&key == keys->data() ? "" : ",") + key;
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
    if (const auto number = parse_typed_number(text)) {
      return *number;
    }
    break;
  case SettingKind::wholes:
  case SettingKind::numbers:
    return numbers_from_text(text);
  case SettingKind::choices:
    return between_commas(text);
  case SettingKind::choice:
  case SettingKind::text:
    break;
  }
  return std::string(text);
}

Value typed_list(std::string_view text) {
  constexpr std::string_view separators = ",; ";
  Numbers numbers;
  for (auto start = text.find_first_not_of(separators); start != text.npos;) {
    const auto end = text.find_first_of(separators, start);
    const auto number = parse_local_number(text.substr(start, end - start));
    if (!number) {
      return std::string(text);
    }
    numbers.push_back(*number);
    start = text.find_first_not_of(separators, end);
  }
  return numbers;
}

} // namespace knn::inline scene
