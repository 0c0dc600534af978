#include "text/message.hpp"
#include "text/words.hpp"

#include <doctest/doctest.h>

namespace knn {
namespace {

template <class Value>
concept FillsSlot = requires(Value value) { text::detail::slot_value(value); };
static_assert(FillsSlot<int> && FillsSlot<std::size_t> && FillsSlot<std::string>);
static_assert(!FillsSlot<double> && !FillsSlot<bool> && !FillsSlot<char>);

static_assert(has_sound_slots("{a} and {b_2}") && has_sound_slots(""));
static_assert(!has_sound_slots("{a") && !has_sound_slots("a}") && !has_sound_slots("{}") &&
              !has_sound_slots("{a b}") && !has_sound_slots("{{a}}"));

TEST_CASE("values fill the slots in the order in which those first appear") {
  CHECK(tr("No slots.") == "No slots.");
  CHECK(tr("{a}, {b}, {a}", "x", std::string("y")) == "x, y, x");
  CHECK(tr("{low} to {high}", -1234, 5'000'000'000) == "-1,234 to 5,000,000,000");
  CHECK(tr("{count} of them", 7) == "7 of them");
}

TEST_CASE("a value stays text") {
  CHECK(tr("{a} {b}", "{b}", "{a} %s {") == "{b} {a} %s {");
  CHECK(tr_count("{name}", "{name}s", 1, "{count}") == "{count}");
}

TEST_CASE("a count chooses the form") {
  const auto rows = [](std::size_t count) {
    return tr_count("One row of {file}", "{count} rows of {file}", count, "a.csv");
  };
  CHECK(rows(0) == "0 rows of a.csv");
  CHECK(rows(1) == "One row of a.csv");
  CHECK(rows(12000) == "12,000 rows of a.csv");
}

TEST_CASE("lists and quoted names") {
  const std::vector<std::string> names = {"a", "{b}", "c"};
  CHECK(listed({}).empty());
  CHECK(listed(std::span(names).first(1)) == "a");
  CHECK(listed(names) == "a, {b} and c");
  CHECK(listed_or(std::span(names).first(2)) == "a or {b}");
  CHECK(in_quotes(std::string(61, 'x')) == '"' + std::string(60, 'x') + "…\"");
}

TEST_CASE("a catalogue may reorder slots, choose its own forms and tell contexts apart") {
  constexpr Phrase split = tr_later_in("verb", "Split");
  use_catalogue([](const Message& message) -> std::string_view {
    if (message.english == "{a} before {b}") {
      return "{b} après {a} {unknown}";
    }
    if (message.english == "{count} row") {
      return message.count < 2 ? "{count} ligne" : "{count} lignes";
    }
    return message.context == "verb" || message.english.empty() ? "Diviser" : "";
  });
  CHECK(tr("{a} before {b}", 1, 2) == "2 après 1 {unknown}");
  CHECK(tr_count("{count} row", "{count} rows", 0) == "0 ligne");
  CHECK(tr_in("verb", "Split") == "Diviser");
  CHECK(tr(split) == "Diviser");
  CHECK(tr(tr_later("Split")) == "Split");
  CHECK(tr(Phrase{}).empty());
  use_catalogue(nullptr);
  CHECK(tr(split) == "Split");
}

} // namespace
} // namespace knn
