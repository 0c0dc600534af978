#include "format/json_input.hpp"

#include "base/limits.hpp"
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

std::string described(const Json& value) {
  if (value.is_number()) {
    return exact_text(value.get<double>());
  }
  if (value.is_string()) {
    return in_quotes(value.get_ref<const std::string&>());
  }
  if (value.is_array()) {
    return "a list of " + counted(value.size(), "value");
  }
  if (value.is_boolean()) {
    return value.get<bool>() ? "true" : "false";
  }
  return value.is_null() ? "nothing" : "an object";
}

} // namespace

Result<Json> parse_json(std::string_view text, std::string_view what) {
  if (text.size() > max_file_bytes) {
    return Error{std::string(what) + " is larger than the limit of " +
                 count_text(max_file_bytes / 1'000'000) + " MB."};
  }
  if (is_too_deep(text)) {
    return Error{std::string(what) + " has lists or objects nested too deeply."};
  }
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) {
    return Error{std::string(what) + " is not valid JSON: it may be cut short or mistyped."};
  }
  return json;
}

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Error wrong_value(std::string_view name, std::string_view rule, const Json& value) {
  return {std::string(name) + " must be " + std::string(rule) + ", not " + described(value) + "."};
}

const Json& member(const Json& object, std::string_view key) {
  static const Json nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

Status check_keys(const Json& json, std::string_view name,
                  std::initializer_list<std::string_view> keys) {
  if (!json.is_object()) {
    return wrong_value(name, "an object", json);
  }
  for (const auto& item : json.items()) {
    if (std::ranges::find(keys, item.key()) == keys.end()) {
      const std::vector<std::string> known(keys.begin(), keys.end());
      return Error{std::string(name) + " has the unknown key " + in_quotes(item.key()) +
                   ". It takes " + listed(known) + "."};
    }
  }
  return {};
}

Result<double> read_number(const Json& json, std::string_view name) {
  if (!json.is_number() || !(std::abs(json.get<double>()) <= max_magnitude)) {
    return wrong_value(name, "a finite number within ±" + exact_text(max_magnitude), json);
  }
  return json.get<double>();
}

Result<std::size_t> read_index(const Json& json, std::string_view name, std::size_t count) {
  const double number = json.is_number() ? json.get<double>() : -1;
  if (!(number >= 0 && number < static_cast<double>(count) && number == std::floor(number))) {
    return wrong_value(name, "a whole number from 0 and below " + count_text(count), json);
  }
  return static_cast<std::size_t>(number);
}

Result<bool> read_flag(const Json& json, std::string_view name) {
  if (!json.is_boolean()) {
    return wrong_value(name, "true or false", json);
  }
  return json.get<bool>();
}

Result<std::string> read_text(const Json& json, std::string_view name) {
  if (!json.is_string()) {
    return wrong_value(name, "text", json);
  }
  return json.get<std::string>();
}

Result<Label> read_label(const Json& json, std::string_view name) {
  if (json.is_string()) {
    return Label(json.get<std::string>());
  }
  if (!json.is_number()) {
    return wrong_value(name, "a number or text", json);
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
  const auto stray = std::ranges::find_if_not(json, &Json::is_number);
  if (stray != json.end()) {
    return wrong_value(setting.key, rule_of(setting), *stray);
  }
  return set_setting(settings, setting, json.get<std::vector<double>>());
}

Json label_json(const Label& label) {
  return std::visit([](const auto& held) { return Json(held); }, label);
}

Json value_json(const Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

} // namespace knn::inline format
