#include "data/import/arff.hpp"

#include "data/import/sheet.hpp"
#include "data/import/spelling.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline data {
namespace {

constexpr char comment = '%';
constexpr std::string_view attribute = "@attribute";

bool starts_with_keyword(std::string_view line, std::string_view keyword) {
  return lowered(line.substr(0, keyword.size())) == keyword;
}

/// The next line that says anything. `count` grows by the lines taken.
std::string_view take_statement(std::string_view& text, std::size_t& count) {
  while (!text.empty()) {
    const auto line = bare(take_until(text));
    ++count;
    if (!line.empty() && line.front() != comment) {
      return line;
    }
  }
  return {};
}

/// The words of one line, from left to right.
class Words {
public:
  explicit Words(std::string_view line) : rest_(bare(line)) {}

  bool is_done() const { return rest_.empty() || rest_.front() == comment; }
  bool is_at(char mark) const { return rest_.starts_with(mark); }
  bool has_open_quote() const { return open_quote_; }

  bool skip(char mark) {
    const bool found = is_at(mark);
    advance(found ? 1 : 0);
    return found;
  }

  /// A word in either kind of quotes, or else up to one of `ends`.
  std::string take(std::string_view ends) {
    if (is_at('\'') || is_at('"')) {
      return take_quoted();
    }
    const auto word = rest_.substr(0, rest_.find_first_of(ends));
    advance(word.size());
    return std::string(bare(word));
  }

private:
  void advance(std::size_t count) { rest_ = bare(rest_.substr(std::min(count, rest_.size()))); }

  std::string take_quoted() {
    std::string word;
    std::size_t at = 1;
    for (; at < rest_.size() && rest_[at] != rest_.front(); ++at) {
      if (rest_[at] == '\\' && at + 1 < rest_.size()) {
        const char code = rest_[++at];
        word.push_back(code == 'n' || code == 'r' ? '\n' : code == 't' ? '\t' : code);
      } else {
        word.push_back(rest_[at]);
      }
    }
    open_quote_ = at == rest_.size();
    advance(at + 1);
    return word;
  }

  std::string_view rest_;
  bool open_quote_ = false;
};

/// In ARFF only "?" is missing, so a category called "NA" is kept from being taken for that.
std::string as_cell(std::string value, const DeclaredColumn& column) {
  const bool mistakable = column.kind == ColumnKind::text && value != "?" && !value.empty();
  return mistakable && means_missing(value) ? guarded(value) : std::move(value);
}

Status add_attribute(std::string_view line, Dialect& dialect) {
  Words words(line.substr(attribute.size()));
  const std::string name = words.take(" \t{");
  DeclaredColumn column;
  std::string absent = "0";
  if (words.skip('{')) {
    column.kind = ColumnKind::text;
    absent = as_cell(words.take(",}"), column);
  } else if (const auto type = lowered(words.take(" \t%[("));
             is_one_of(type, {"numeric", "real", "integer"})) {
    column.kind = ColumnKind::number;
  } else if (type == "string") {
    column.kind = ColumnKind::text;
  } else if (type == "relational") {
    return Error{
        tr("The attribute {name} is relational: it holds tables, not values.", in_quotes(name))};
  }
  dialect.names.push_back(name);
  dialect.declared.push_back(column);
  dialect.absent.push_back(absent);
  return {};
}

/// "{0 1.5, 2 fig}", from after the brace. Nothing if it is not of that form.
std::optional<std::vector<std::string>> sparse_values(Words& words, const Dialect& dialect) {
  std::vector<std::string> values = dialect.absent;
  while (!words.skip('}')) {
    const double index = parse_number(words.take(" \t")).value_or(-1);
    if (index < 0 || index >= static_cast<double>(values.size()) || index != std::floor(index)) {
      return std::nullopt;
    }
    const auto column = static_cast<std::size_t>(index);
    values[column] = as_cell(words.take(",}"), dialect.declared[column]);
    words.skip(',');
  }
  words.skip(',');
  return values;
}

/// Weka also ends a word at a space. Files that have commas often leave such words unquoted.
std::vector<std::string> dense_values(Words& words, const Dialect& dialect, bool has_commas) {
  const std::size_t width = dialect.names.size();
  std::vector<std::string> values;
  while (!words.is_done() && (values.size() < width || !words.is_at('{'))) {
    const bool last = values.size() + 1 >= width;
    const std::string_view ends = !has_commas ? " \t%" : last ? ",%" : ",";
    values.push_back(
        as_cell(words.take(ends), dialect.declared[std::min(values.size(), width - 1)]));
    words.skip(',');
  }
  return values;
}

} // namespace

bool is_arff(std::string_view start) {
  std::size_t count = 0;
  return starts_with_keyword(take_statement(start, count), "@relation");
}

Result<Dialect> arff_dialect(std::string_view start) {
  Dialect dialect{.format = TextFormat::arff, .separator = ','};
  for (;;) {
    const auto line = take_statement(start, dialect.lines_before);
    if (line.empty()) {
      return Error{tr("This ARFF file has no @data line near its start.")};
    }
    if (starts_with_keyword(line, "@data")) {
      break;
    }
    if (starts_with_keyword(line, attribute)) {
      KNN_CHECK(add_attribute(line, dialect));
    }
  }
  if (dialect.names.empty()) {
    return Error{tr("This ARFF file has no @attribute line.")};
  }
  KNN_CHECK(check_table_size(0, static_cast<double>(dialect.names.size())));
  dialect.declared.back().role = ColumnRole::target; // Weka's rule
  return dialect;
}

Result<ArffRow> arff_row(std::string_view line, const Dialect& dialect, std::size_t number) {
  Words words(line);
  std::optional<std::vector<std::string>> values;
  if (words.skip('{')) {
    values = sparse_values(words, dialect);
  } else {
    values = dense_values(words, dialect, true);
    if (values->size() < dialect.names.size()) {
      Words spaced(line);
      if (auto split = dense_values(spaced, dialect, false); split.size() == dialect.names.size()) {
        values = std::move(split);
        words = spaced;
      }
    }
  }
  if (words.has_open_quote()) {
    return unclosed_quote(number);
  }
  if (!values) {
    return Error{tr("Row {row} is not a sparse row of this file. Each entry is the number of an "
                    "attribute, from 0 to {last}, and then a value.",
                    number, dialect.names.size() - 1)};
  }
  return ArffRow{packed_cells(*values), words.is_at('{')};
}

} // namespace knn::inline data
