// Checked reading of JSON from outside. `name` is what a message calls the value: "data.X[3]".
#pragma once

#include "base/result.hpp"
#include "scene/settings.hpp"
#include "text/label.hpp"

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <string>
#include <string_view>

namespace knn::inline format {

using Json = nlohmann::json;

/// Refuses text past the file limit or nested too deeply.
Result<Json> parse_json_file(std::string_view text);
/// The same for what a program passes.
Result<Json> parse_json(std::string_view text, std::string_view name);

/// Bytes that are not UTF-8 are replaced.
std::string json_text(const Json& json);

/// As a message quotes it. A list or an object is only named.
std::string described(const Json& value);

/// "`name` must be `allowed`, not `value`."
Error wrong_value(std::string_view name, std::string_view allowed, const Json& value);

/// The member, or null if `object` has none of that name.
const Json& member(const Json& object, std::string_view key);

/// The name of an item of a list.
std::string item(std::string_view list, std::size_t index);

/// The members of `to` that `from` does not have just so.
Json differing(const Json& from, Json to);

/// That it is an object with no key but these.
Status check_keys(const Json& json, std::string_view name,
                  std::initializer_list<std::string_view> keys);

/// Finite, and within `max_magnitude`.
Result<double> read_number(const Json& json, std::string_view name);
/// From 0 to `count - 1`.
Result<std::size_t> read_index(const Json& json, std::string_view name, std::size_t count);
Result<bool> read_flag(const Json& json, std::string_view name);
Result<std::string> read_text(const Json& json, std::string_view name);
Result<Label> read_label(const Json& json, std::string_view name);

/// `set_setting` for a JSON value.
Status read_setting(Settings& settings, const Setting& setting, const Json& json);

Json label_json(const Label& label);
Json value_json(const Value& value);

} // namespace knn::inline format
