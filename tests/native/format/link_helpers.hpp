#pragma once

#include "format/link_reader.hpp"
#include "format/scene_json.hpp"

#include <nlohmann/json.hpp>

namespace knn {

/// A percent sign with no two hexadecimal digits after it stays, as in the browser.
inline std::string percent_decoded(std::string_view text) {
  std::string decoded(text);
  for (auto at = decoded.find('%'); at != decoded.npos; at = decoded.find('%', at + 1)) {
    const std::string digits = decoded.substr(at + 1, 2);
    if (digits.size() == 2 && digits.find_first_not_of("0123456789abcdefABCDEF") == digits.npos) {
      decoded.replace(at, 3, 1, static_cast<char>(std::stoi(digits, nullptr, 16)));
    }
  }
  return decoded;
}

/// Splits "k=3&shading", as the browser does for the page.
inline LinkKeys keys_of(std::string_view text) {
  LinkKeys keys;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view entry = text.substr(start, text.find('&', start) - start);
    const std::size_t equals = std::min(entry.find('='), entry.size());
    keys[std::string(entry.substr(0, equals))] =
        percent_decoded(entry.substr(std::min(equals + 1, entry.size())));
    start += entry.size() + 1;
  }
  return keys;
}

/// "[]" if a reader could not tell the two apart.
inline std::string difference(const Scene& a, const Scene& b) {
  return Json::diff(scene_json(a), scene_json(b))
      .dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace knn
