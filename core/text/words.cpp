#include "text/words.hpp"

#include "text/message.hpp"
#include "text/numbers.hpp"

namespace knn::inline text {
namespace {

std::string with_quotes(std::string_view name) { return tr("\"{name}\"", name); }

std::string list_of(std::span<const std::string> items, bool alternatives) {
  if (items.size() < 2) {
    return items.empty() ? "" : items.front();
  }
  const std::string start = with_commas(items.first(items.size() - 1));
  return alternatives ? tr("{items} or {last}", start, items.back())
                      : tr("{items} and {last}", start, items.back());
}

} // namespace

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  const std::string plural = many.empty() ? std::string(one) + "s" : std::string(many);
  return count_text(count) + " " + (count == 1 ? std::string(one) : plural);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  if (text.size() <= longest) {
    return with_quotes(text);
  }
  std::size_t end = longest;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
    --end; // not in the middle of a UTF-8 character
  }
  return with_quotes(std::string(text.substr(0, end)) + "…");
}

std::string with_commas(std::span<const std::string> items) {
  std::string text = items.front();
  for (const std::string& item : items.subspan(1)) {
    // Translators: between the items of a list, other than the last two.
    text = tr("{items}, {next}", text, item);
  }
  return text;
}

std::string listed(std::span<const std::string> items) { return list_of(items, false); }
std::string listed_or(std::span<const std::string> items) { return list_of(items, true); }

std::string_view trimmed(std::string_view text) {
  const auto blank = [](char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
  };
  while (!text.empty() && blank(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && blank(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

} // namespace knn::inline text
