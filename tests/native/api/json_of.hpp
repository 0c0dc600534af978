// What a call gives the shell, as JSON.
#pragma once

#include "api/values.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace knn {

template <class T> nlohmann::json json_of(const T& value) {
  nlohmann::json json;
  if constexpr (requires { members_of(Tag<T>{}); }) {
    std::apply([&](auto... each) { ((json[each.first] = json_of(value.*each.second)), ...); },
               members_of(Tag<T>{}));
  } else if constexpr (std::is_enum_v<T>) {
    constexpr auto names = names_of(Tag<T>{});
    json = std::ranges::find(names, value, &std::pair<const char*, T>::second)->first;
  } else if constexpr (requires { value.has_value(); }) {
    json = value ? json_of(*value) : json;
  } else if constexpr (std::ranges::range<T> && !std::same_as<T, std::string>) {
    json = nlohmann::json::array();
    for (const auto& item : value) {
      json.push_back(json_of(item));
    }
  } else {
    json = value;
  }
  return json;
}

} // namespace knn
