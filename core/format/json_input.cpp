#include "format/json_input.hpp"

#include "base/limits.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace knn::inline format {
namespace {

/// Copying and comparing JSON recurse, so depth is bounded before anything is built.
bool is_too_deep(std::string_view text) {
  constexpr int deepest = 32;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth <= deepest; ++i) {
    const char letter = text[i];
    if (in_string) {
      i += letter == '\\' ? 1 : 0;
      in_string = letter != '"';
    } else if (letter == '"') {
      in_string = true;
    } else if (letter == '[' || letter == '{') {
      ++depth;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return depth > deepest;
}

} // namespace

std::string described(const Json& value) {
  if (value.is_number()) {
    return exact_text(value.get<double>());
  }
  if (value.is_string()) {
    return in_quotes(value.get_ref<const std::string&>());
  }
  if (value.is_array()) {
    return tr_count("a list of {count} value", "a list of {count} values", value.size());
  }
  if (value.is_null()) {
    return tr_in("value", "nothing");
  }
  return value.is_object() ? tr_in("value", "an object") : value.dump();
}

Result<Json> parse_json_file(std::string_view text) {
  if (text.size() > max_file_bytes) {
    return Error{tr("The file is larger than the limit of {most} MB.", max_file_bytes / 1'000'000)};
  }
  if (is_too_deep(text)) {
    return Error{tr("The file has lists or objects nested too deeply.")};
  }
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) {
    return Error{tr("The file is not valid JSON: it may be cut short or mistyped.")};
  }
  return json;
}

Result<Json> parse_json(std::string_view text, std::string_view name) {
  auto json = parse_json_file(text);
  return json ? std::move(json) : Error{std::string(name) + " is too large, too deep or not JSON."};
}

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Error wrong_value(std::string_view name, std::string_view allowed, const Json& value) {
  return {tr("{name} must be {allowed}, not {value}.", name, allowed, described(value))};
}

const Json& member(const Json& object, std::string_view key) {
  static const Json nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

std::string item(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}

Json differing(const Json& from, Json to) {
  for (const auto& [key, value] : from.items()) {
    if (member(to, key) == value) {
      to.erase(key);
    }
  }
  return to;
}

Status check_keys(const Json& json, std::string_view name,
                  std::initializer_list<std::string_view> keys) {
  if (!json.is_object()) {
    return Error{tr("{name} must be an object, not {value}.", name, described(json))};
  }
  for (const auto& entry : json.items()) {
    if (std::ranges::find(keys, entry.key()) == keys.end()) {
      const std::vector<std::string> known(keys.begin(), keys.end());
      return Error{tr("{name} has the unknown key {key}. It takes {keys}.", name,
                      in_quotes(entry.key()), listed(known))};
    }
  }
  return {};
}

Result<double> read_number(const Json& json, std::string_view name) {
  if (!json.is_number() || !(std::abs(json.get<double>()) <= max_magnitude)) {
    return Error{tr("{name} must be a finite number within ±{most}, not {value}.", name,
                    exact_text(max_magnitude), described(json))};
  }
  return json.get<double>();
}

Result<std::size_t> read_index(const Json& json, std::string_view name, std::size_t count) {
  const double number = json.is_number() ? json.get<double>() : -1;
  if (!(number >= 0 && number < static_cast<double>(count) && number == std::floor(number))) {
    return Error{tr("{name} must be a whole number from 0 and below {limit}, not {value}.", name,
                    count, described(json))};
  }
  return static_cast<std::size_t>(number);
}

Result<bool> read_flag(const Json& json, std::string_view name) {
  if (!json.is_boolean()) {
    return Error{tr("{name} must be true or false, not {value}.", name, described(json))};
  }
  return json.get<bool>();
}

Result<std::string> read_text(const Json& json, std::string_view name) {
  if (!json.is_string()) {
    return Error{tr("{name} must be text, not {value}.", name, described(json))};
  }
  return json.get<std::string>();
}

Result<Label> read_label(const Json& json, std::string_view name) {
  if (json.is_string()) {
    return Label(json.get<std::string>());
  }
  if (!json.is_number()) {
    return Error{tr("{name} must be a number or text, not {value}.", name, described(json))};
  }
  KNN_TRY(number, read_number(json, name));
  return Label(number);
}

Status read_setting(Settings& settings, const Setting& setting, const Json& json) {
  if (json.is_boolean()) {
    return set_setting(settings, setting, json.get<bool>());
  }
  if (json.is_number()) {
    return set_setting(settings, setting, json.get<double>());
  }
  if (json.is_string()) {
    return set_setting(settings, setting, json.get<std::string>());
  }
  if (!json.is_array()) {
    return wrong_value(setting.key, rule_of(setting), json);
  }
  const bool of_keys = setting.kind == SettingKind::choices;
  const auto stray = std::ranges::find_if_not(json, of_keys ? &Json::is_string : &Json::is_number);
  if (stray != json.end()) {
    return wrong_value(setting.key, rule_of(setting), *stray);
  }
  return of_keys ? set_setting(settings, setting, json.get<std::vector<std::string>>())
                 : set_setting(settings, setting, json.get<std::vector<double>>());
}

Json label_json(const Label& label) {
  return std::visit([](const auto& held) { return Json(held); }, label);
}

Json value_json(const Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

} // namespace knn::inline format
