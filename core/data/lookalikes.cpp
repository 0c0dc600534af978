#include "data/lookalikes.hpp"

#include "base/limits.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>

namespace knn::inline data {
namespace {

/// For the letters that take two bytes in UTF-8.
unsigned lower_case(unsigned letter) {
  const auto within = [letter](unsigned low, unsigned high) {
    return letter >= low && letter <= high;
  };
  if ((within(0xC0, 0xDE) && letter != 0xD7) || within(0x391, 0x3A9) || within(0x410, 0x42F)) {
    return letter + 0x20;
  }
  if (within(0x400, 0x40F)) {
    return letter + 0x50;
  }
  if (within(0x100, 0x12F) || within(0x132, 0x137) || within(0x14A, 0x177)) {
    return letter | 1U;
  }
  if (within(0x139, 0x148) || within(0x179, 0x17E)) {
    return letter + (letter & 1U);
  }
  return letter == 0x3C2 ? 0x3C3 : letter; // the sigma that ends a word
}

void append_folded(std::string& text, unsigned letter) {
  constexpr unsigned no_break_space = 0xA0;
  if (letter <= ' ' || letter == no_break_space) {
    return;
  }
  if (letter < 0x80) {
    text += static_cast<char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    return;
  }
  text += static_cast<char>(0xC0U | (lower_case(letter) >> 6U));
  text += static_cast<char>(0x80U | (lower_case(letter) & 0x3FU));
}

std::vector<std::vector<std::size_t>> groups_in(const Column& column) {
  return lookalike_groups(column.levels->size() <= max_columns ? *column.levels : Levels());
}

} // namespace

std::string folded(std::string_view text) {
  std::string key;
  while (!text.empty()) {
    const auto byte = [text](std::size_t at) -> unsigned {
      return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
    };
    std::size_t length = 1;
    if (byte(0) == 0xEF && (byte(1) == 0xBC || byte(1) == 0xBD) && byte(2) >= 0x80) {
      append_folded(key, byte(2) - (byte(1) == 0xBC ? 0x60 : 0x20)); // full-width ASCII
      length = 3;
    } else if ((byte(0) & 0xE0U) == 0xC0 && byte(1) >= 0x80) {
      append_folded(key, (byte(0) & 0x1FU) << 6U | (byte(1) & 0x3FU));
      length = 2;
    } else if (byte(0) < 0x80) {
      append_folded(key, byte(0));
    } else {
      key += text.front();
    }
    text.remove_prefix(length);
  }
  if (key.size() > 1 && key.ends_with('.')) {
    key.pop_back();
  }
  return key;
}

std::vector<std::vector<std::size_t>> lookalike_groups(std::span<const std::string> texts) {
  std::map<std::string, std::vector<std::size_t>> by_key;
  for (std::size_t at = 0; at < texts.size(); ++at) {
    by_key[folded(texts[at])].push_back(at);
  }
  std::vector<std::vector<std::size_t>> groups;
  for (auto& [key, group] : by_key) {
    if (group.size() > 1) {
      groups.push_back(std::move(group));
    }
  }
  return groups;
}

Column with_lookalikes_merged(const Column& column) {
  const auto groups = groups_in(column);
  if (groups.empty()) {
    return column;
  }
  std::vector<double> cells = column.cells.to_vector();
  std::vector<std::size_t> counts(column.levels->size());
  for (const double cell : cells) {
    if (!is_missing(cell)) {
      ++counts[static_cast<std::size_t>(cell)];
    }
  }
  std::map<double, double> replacements;
  for (const auto& group : groups) {
    const std::size_t kept =
        std::ranges::max(group, {}, [&](std::size_t at) { return counts[at]; });
    for (const std::size_t level : group) {
      replacements[static_cast<double>(level)] = static_cast<double>(kept);
    }
  }
  for (double& cell : cells) {
    if (!is_missing(cell) && replacements.contains(cell)) {
      cell = replacements[cell];
    }
  }
  return {column.name, column.kind, SharedVector<double>(cells), column.levels};
}

std::string lookalike_sentence(std::span<const std::string> texts,
                               std::span<const std::size_t> group) {
  std::vector<std::string> quoted;
  for (const std::size_t at : group) {
    quoted.push_back(in_quotes(texts[at]));
  }
  return tr("{names} differ only by case, spaces or a full stop.", listed(quoted));
}

std::vector<std::string> lookalike_sentences(const Column& column) {
  std::vector<std::string> sentences;
  for (const auto& group : groups_in(column)) {
    sentences.push_back(lookalike_sentence(*column.levels, group));
  }
  return sentences;
}

} // namespace knn::inline data
