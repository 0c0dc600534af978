#include "data/import/libsvm.hpp"

#include "data/import/sheet.hpp"
#include "data/import/spelling.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

namespace knn::inline data {
namespace {

struct SparseLine {
  struct Entry {
    std::size_t index = 0;
    std::string_view value;
  };

  /// Empty for a blank line or a comment.
  std::string_view label{};
  std::vector<Entry> entries{};
  bool has_query = false;
};

std::string_view take_word(std::string_view& text) {
  const auto word = text.substr(0, text.find_first_of(" \t"));
  text = bare(text.substr(word.size()));
  return word;
}

/// Nothing for "09", which is the hour of a time of day.
std::optional<std::size_t> index_in(std::string_view digits) {
  std::size_t index = 0;
  const char* const begin = digits.data();
  const char* const end = begin + digits.size();
  const auto read = std::from_chars(begin, end, index);
  const bool padded = digits.size() > 1 && digits.front() == '0';
  return read.ec == std::errc() && read.ptr == end && !padded ? std::optional(index) : std::nullopt;
}

bool is_value(std::string_view text) {
  return parse_number(text) || is_one_of(text, {"nan", "NaN", "inf", "-inf"});
}

std::optional<SparseLine> parsed(std::string_view line) {
  line = bare(take_until(line, '#'));
  SparseLine sparse{take_word(line)};
  if (!sparse.label.empty() && !is_value(sparse.label)) {
    return std::nullopt;
  }
  while (!line.empty()) {
    auto value = take_word(line);
    const auto key = take_until(value, ':');
    if (key == "qid") {
      sparse.has_query = true;
    } else if (const auto index = index_in(key); index && is_value(value)) {
      sparse.entries.push_back({*index, value});
    } else {
      return std::nullopt;
    }
  }
  return sparse;
}

} // namespace

bool is_libsvm(std::string_view start) {
  constexpr std::size_t most_lines = 100;
  for (std::size_t count = 0; count < most_lines && !start.empty(); ++count) {
    const auto line = parsed(take_until(start));
    if (!line || !line->entries.empty()) {
      return line.has_value();
    }
  }
  return false;
}

Status LibsvmColumns::survey(std::string_view line, std::size_t number) {
  const auto sparse = parsed(line);
  if (!sparse) {
    return Error{tr("This file starts as libsvm, but row {row} is not one number for the label and "
                    "then pairs such as 3:0.5. If it is not libsvm, choose its separator.",
                    number)};
  }
  for (const auto& entry : sparse->entries) {
    first_ = std::min(first_, entry.index);
    last_ = std::max(last_, entry.index);
  }
  has_queries_ = has_queries_ || sparse->has_query;
  return check_table_size(0, static_cast<double>(last_ - first_) + 2);
}

Dialect LibsvmColumns::dialect() const {
  Dialect dialect{.format = TextFormat::libsvm,
                  .separator = any_spaces,
                  .names = {"label"},
                  .declared = {{.role = ColumnRole::target}}};
  for (std::size_t index = first_; index <= last_; ++index) {
    dialect.names.push_back("feature " + std::to_string(index));
    dialect.declared.push_back({.kind = ColumnKind::number});
  }
  return dialect;
}

std::string LibsvmColumns::cells(std::string_view line) const {
  const auto sparse = parsed(line);
  if (!sparse || sparse->label.empty()) {
    return {};
  }
  std::vector<std::string_view> values(last_ - first_ + 2, "0");
  values.front() = sparse->label;
  for (const auto& entry : sparse->entries) {
    values[entry.index - first_ + 1] = entry.value;
  }
  return packed_cells(values);
}

} // namespace knn::inline data
