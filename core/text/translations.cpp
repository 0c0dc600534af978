#include "text/translations.hpp"

#include "text/message.hpp"

#include <cstring>
#include <unordered_map>
#include <utility>

namespace knn::inline text {
namespace {

constexpr char between_forms = 1;
constexpr unsigned char first_slot = 16;

struct Current {
  Translations translations;
  std::unordered_map<std::uint32_t, std::string_view> by_key;
  /// What `look_up` gave last.
  std::string wording;
};

Current& current() {
  static Current only;
  return only;
}

std::uint32_t key_of(const Message& message) {
  std::uint32_t hash = 2'166'136'261U;
  for (const std::string_view part : {message.context, std::string_view("\4"), message.english}) {
    for (const char letter : part) {
      hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619U;
    }
  }
  return hash;
}

std::string_view form_for(std::string_view text, std::size_t count) {
  const char form = current().translations.forms[count < 100 ? count : 100 + count % 100];
  for (char passed = '0'; passed < form; ++passed) {
    text.remove_prefix(text.find(between_forms) + 1);
  }
  return text.substr(0, text.find(between_forms));
}

std::string_view look_up(const Message& message) {
  auto& [translations, by_key, wording] = current();
  const auto found = by_key.find(key_of(message));
  if (found == by_key.end()) {
    return {};
  }
  const std::vector<std::string_view> slots = value_slots(message);
  wording.clear();
  for (const char letter :
       message.plural.empty() ? found->second : form_for(found->second, message.count)) {
    if (const std::size_t slot = static_cast<unsigned char>(letter - first_slot); slot < 16) {
      wording.append("{").append(slot < slots.size() ? slots[slot] : count_slot).append("}");
    } else {
      wording += letter;
    }
  }
  return wording;
}

} // namespace

void use_translations(Translations translations) {
  Current& now = current();
  now.by_key.clear();
  now.translations = std::move(translations);
  const std::string& keys = now.translations.keys;
  const char* text = now.translations.texts.c_str();
  for (std::size_t at = 0; at < keys.size(); at += sizeof(std::uint32_t)) {
    std::uint32_t key = 0;
    std::memcpy(&key, &keys[at], sizeof key);
    text += (now.by_key[key] = text).size() + 1;
  }
  use_catalogue(keys.empty() ? nullptr : look_up);
  use_number_marks(now.translations);
}

} // namespace knn::inline text
