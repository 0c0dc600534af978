// The slots of a message: names of letters, digits and underscores, in braces.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace knn::inline text {

/// The slot that a message with plural forms fills by itself.
inline constexpr std::string_view count_slot = "count";

/// The name in the slot that opens at `at`. Empty if none does.
constexpr std::string_view slot_at(std::string_view text, std::size_t at) {
  const auto in_name = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  };
  if (text[at] != '{') {
    return {};
  }
  std::size_t end = at + 1;
  while (end < text.size() && in_name(text[end])) {
    ++end;
  }
  return end < text.size() && text[end] == '}' ? text.substr(at + 1, end - at - 1) : "";
}

/// Whether every brace belongs to a slot.
constexpr bool has_sound_slots(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '{' || text[at] == '}') {
      const std::string_view name = slot_at(text, at);
      if (name.empty()) {
        return false;
      }
      at += name.size() + 1;
    }
  }
  return true;
}

/// The slots that the caller fills, each once, in the order in which they first appear.
constexpr std::vector<std::string_view> value_slots(std::string_view text, bool counted) {
  std::vector<std::string_view> names;
  for (std::size_t at = text.find('{'); at != text.npos; at = text.find('{', at + 1)) {
    const std::string_view name = slot_at(text, at);
    if (!name.empty() && !(counted && name == count_slot) &&
        std::find(names.begin(), names.end(), name) == names.end()) {
      names.push_back(name);
    }
  }
  return names;
}

} // namespace knn::inline text
