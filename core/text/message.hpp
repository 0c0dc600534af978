// Every text for people is one whole English sentence, written where it is used, as with gettext.
//
//   tr("Row {row} has no {column}.", row + 1, in_quotes(name))
//   tr_count("{count} row of {file} was left out.", "{count} rows of {file} were left out.", n,
//   file) tr_in("verb", "Split")           a short text that could mean two things
//   {"dark", tr_later("Dark")}       in a constant table; `tr(row.label)` when it is shown
//
// Values follow in the order in which the slots first appear, and a wrong number of them does not
// compile. A translation may reorder the slots. Values are never searched for slots themselves.
//
// - Never join parts of a sentence, or put a word of grammar in a slot: write each variant whole.
//   Whole sentences may be joined with a space.
// - A name from the user goes in as `in_quotes(name)`, and a list as `listed(names)` or
// `listed_or`.
// - An integer gets thousands separators. Pass a seed or a year, and any fraction, as text.
// - With two counts, the verb's goes to `tr_count`, and the other is a slot that is filled by its
//   own `tr_count("{count} row", "{count} rows", n)`.
// - Braces are for slots alone, so a piece of JSON goes in as a value.
// - A comment that starts with "Translators:", on the line above, goes into the catalogue.
#pragma once

#include "text/slots.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace knn::inline text {

/// What a catalogue is asked for. Only a message with a `plural` has a `count`.
struct Message {
  std::string_view context;
  std::string_view english;
  std::string_view plural;
  std::size_t count = 0;
};

/// Gives a translation with its slots still open, or nothing to leave the message in English.
using MessageCatalogue = std::string_view (*)(const Message&);

/// Until this is called, and after it is called with null, every message is in English.
void use_catalogue(MessageCatalogue catalogue);

/// What fills a slot. It borrows its text.
using SlotValue = std::variant<std::string_view, std::int64_t>;

/// The finished text. `values` are in the order of `value_slots`.
std::string translate(const Message& message, std::span<const SlotValue> values = {});

/// The names of the slots that `translate` needs values for.
std::vector<std::string_view> value_slots(const Message& message);

/// English that the compiler has checked: it has slots for exactly so many values.
template <std::size_t Values, bool Counted = false> struct Wording {
  consteval Wording(const char* text) : english(text) {
    if (!has_sound_slots(text) || value_slots(text, Counted).size() != Values) {
      slots_do_not_match_the_values();
    }
  }
  const char* english;

private:
  /// Not a constant expression, so the compiler stops with this name in its message.
  static void slots_do_not_match_the_values() {}
};

/// A text with no slots that waits in a table, to be translated each time that it is shown.
struct Phrase {
  const char* english = "";
  const char* context = "";
  bool empty() const { return *english == '\0'; }
};

namespace detail {

inline SlotValue slot_value(std::string_view text) { return text; }

template <std::integral T>
  requires(sizeof(T) > 1) // neither bool nor char
SlotValue slot_value(T number) {
  return static_cast<std::int64_t>(number);
}

/// `translate`, with arguments that take little code to pass.
std::string translate_literals(const char* context, const char* english, const char* plural,
                               std::size_t count, std::initializer_list<SlotValue> values);

} // namespace detail

template <class... Values>
std::string tr(Wording<sizeof...(Values)> text, const Values&... values) {
  return detail::translate_literals("", text.english, "", 0, {detail::slot_value(values)...});
}

template <class... Values>
std::string tr_in(const char* context, Wording<sizeof...(Values)> text, const Values&... values) {
  return detail::translate_literals(context, text.english, "", 0, {detail::slot_value(values)...});
}

/// `count` chooses the form and fills `{count}`. The values are for the other slots of `many`.
template <class... Values>
std::string tr_count(const char* one, Wording<sizeof...(Values), true> many, std::size_t count,
                     const Values&... values) {
  return detail::translate_literals("", one, many.english, count, {detail::slot_value(values)...});
}

constexpr Phrase tr_later(Wording<0> text) { return {text.english}; }
constexpr Phrase tr_later_in(const char* context, Wording<0> text) {
  return {text.english, context};
}

std::string tr(const Phrase& phrase);

} // namespace knn::inline text
