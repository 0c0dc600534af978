#include "data/import/dialect.hpp"

#include "data/import/arff.hpp"
#include "data/import/libsvm.hpp"
#include "data/import/spelling.hpp"
#include "data/import/written_number.hpp"
#include "text/message.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace knn::inline data {
namespace {

using Lines = std::vector<std::string_view>;
constexpr std::string_view separators = "\t;,| ";

bool is_binary(std::string_view start) {
  const auto sample = start.substr(0, 4096);
  const auto controls = std::ranges::count_if(
      sample, [](char letter) { return static_cast<unsigned char>(letter) < '\t'; });
  return controls > 4 && static_cast<std::size_t>(controls) * 60 > sample.size();
}

Lines first_lines(std::string_view text) {
  constexpr std::size_t most_lines = 200;
  constexpr std::size_t most_bytes = 30'000;
  Lines lines;
  for (std::size_t bytes = 0; !text.empty() && lines.size() < most_lines && bytes < most_bytes;) {
    const auto line = take_until(text).substr(0, most_bytes);
    if (!bare(line).empty()) {
      lines.push_back(line);
      bytes += line.size();
    }
  }
  return lines;
}

/// How much a piece of a line looks like one cell: 2 for a number, 0 if it holds a separator.
double likeness(std::string_view piece) {
  if (piece.size() >= 2 && piece.starts_with('"') && piece.ends_with('"')) {
    return is_plain_number(piece.substr(1, piece.size() - 2)) ? 2 : 1;
  }
  if (piece.empty() || is_plain_number(piece)) {
    return 2;
  }
  return piece.find_first_of("\t;,|") == std::string_view::npos ? 1 : 0;
}

struct LineFit {
  std::size_t cells = 0;
  double likeness = 0;
};

LineFit fit_of(std::string_view line, char separator) {
  LineFit fit;
  bool in_quotes = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    const char letter = at < line.size() ? line[at] : separator;
    const bool separates = letter == separator || (separator == any_spaces && letter == '\t');
    if (letter == '"' && (in_quotes || at == start || line[at - 1] == ' ' || line[at - 1] == '"')) {
      in_quotes = !in_quotes;
    } else if (separates && (!in_quotes || at == line.size())) {
      const auto piece = bare(line.substr(start, at - start));
      if (separator != any_spaces || !piece.empty()) {
        ++fit.cells;
        fit.likeness += likeness(piece);
      }
      start = at + 1;
    }
  }
  return fit;
}

/// High when most lines fall into the same number of pieces, and the pieces look like cells.
double score_of(const Lines& lines, char separator) {
  std::map<std::size_t, double> by_width;
  std::size_t split_lines = 0;
  for (const auto line : lines) {
    if (const LineFit fit = fit_of(line, separator); fit.cells > 1) {
      by_width[fit.cells] += 0.5 + fit.likeness / static_cast<double>(fit.cells);
      ++split_lines;
    }
  }
  double best = 0;
  for (const auto& [width, score] : by_width) {
    best = std::max(best, score);
  }
  // Spaces also occur inside cells, so they have to do clearly better.
  return split_lines * 3 < lines.size() ? 0 : best * (separator == any_spaces ? 0.85 : 1);
}

bool is_one_column_of_numbers(const Lines& lines) {
  return lines.size() > 1 && lines.front().find_first_of("\t;,|") == std::string_view::npos &&
         std::ranges::all_of(std::span(lines).subspan(1), [](std::string_view line) {
           return bare(line).find(' ') == std::string_view::npos && is_plain_number(bare(line));
         });
}

char best_separator(const Lines& lines) {
  char best = separators.front();
  if (is_one_column_of_numbers(lines)) {
    return best;
  }
  double best_score = 0;
  for (const char separator : separators) {
    if (const double score = score_of(lines, separator); score > best_score) {
      best = separator;
      best_score = score;
    }
  }
  return best;
}

/// Excel's "sep=;", which it puts in quotes when it saves the file again.
std::optional<char> stated_separator(std::string_view line) {
  constexpr std::string_view key = "sep=";
  line.remove_prefix(line.starts_with('"') ? 1 : 0);
  if (line.size() <= key.size() || lowered(line.substr(0, key.size())) != key ||
      static_cast<unsigned char>(line[key.size()]) > '~' || line[key.size()] == '"') {
    return std::nullopt;
  }
  return line[key.size()];
}

} // namespace

Error unclosed_quote(std::size_t row) {
  return {tr("A cell in row {row} opens with a quote, but does not end with one.",
             std::to_string(row))};
}

std::string_view take_until(std::string_view& text, char end) {
  const auto piece = text.substr(0, text.find(end));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

Result<Dialect> dialect_of(std::string_view start, std::optional<char> separator) {
  if (is_binary(start)) {
    return Error{tr("This file does not hold text. If it is UTF-16 with no byte-order mark, choose "
                    "that encoding.")};
  }
  if (is_arff(start)) {
    return arff_dialect(start);
  }
  if (!separator && is_libsvm(start)) {
    return LibsvmColumns().dialect();
  }
  std::string_view rest = start;
  if (const auto stated = stated_separator(take_until(rest))) {
    return Dialect{.separator = separator.value_or(*stated), .lines_before = 1};
  }
  return Dialect{.separator = separator ? *separator : best_separator(first_lines(start))};
}

} // namespace knn::inline data
