#include "text/message.hpp"

#include "text/language.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace knn::inline text {
namespace {

MessageCatalogue current_catalogue = nullptr;

std::string_view wording_of(const Message& message) {
  // In a catalogue, the empty text is the key of the header.
  if (is_translating() && !message.english.empty()) {
    if (const std::string_view found = current_catalogue(message); !found.empty()) {
      return found;
    }
  }
  return message.plural.empty() || message.count == 1 ? message.english : message.plural;
}

std::string value_text(const SlotValue& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    return (*number < 0 ? "-" : "") + count_text(static_cast<std::uint64_t>(std::abs(*number)));
  }
  return std::string(*std::get_if<std::string_view>(&value));
}

} // namespace

void use_catalogue(MessageCatalogue catalogue) { current_catalogue = catalogue; }

bool is_translating() { return current_catalogue != nullptr && !InEnglish::applies(); }

std::vector<std::string_view> value_slots(const Message& message) {
  const bool counted = !message.plural.empty();
  return value_slots(counted ? message.plural : message.english, counted);
}

std::string translate(const Message& message, std::span<const SlotValue> values) {
  const std::string_view wording = wording_of(message);
  const std::vector<std::string_view> names = value_slots(message);
  assert(names.size() == values.size());
  std::string finished;
  for (std::size_t at = 0; at < wording.size(); ++at) {
    const std::string_view name = slot_at(wording, at);
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) {
      finished += value_text(values[static_cast<std::size_t>(found - names.begin())]);
    } else if (name == count_slot && !message.plural.empty()) {
      finished += count_text(message.count);
    } else {
      finished += wording[at];
      continue;
    }
    at += name.size() + 1;
  }
  return finished;
}

std::string detail::translate_literals(const char* context, const char* english, const char* plural,
                                       std::size_t count, std::initializer_list<SlotValue> values) {
  return translate({context, english, plural, count}, values);
}

std::string tr(const Phrase& phrase) { return translate({phrase.context, phrase.english}); }

} // namespace knn::inline text
