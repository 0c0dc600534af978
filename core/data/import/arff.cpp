#include "data/import/arff.hpp"

#include "data/import/spelling.hpp"
#include "text/message.hpp"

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

std::string attribute_name(std::string_view line) {
  auto rest = bare(line.substr(attribute.size()));
  if (rest.starts_with('\'') || rest.starts_with('"')) {
    const char quote = rest.front();
    rest.remove_prefix(1);
    return std::string(take_until(rest, quote));
  }
  return std::string(rest.substr(0, rest.find_first_of(" \t{")));
}

} // namespace

bool is_arff(std::string_view start) {
  std::size_t count = 0;
  return starts_with_keyword(take_statement(start, count), "@relation");
}

Result<Dialect> arff_dialect(std::string_view start) {
  Dialect dialect{.separator = ',', .quote = '\'', .escape = '\\', .comment = comment};
  for (;;) {
    const auto line = take_statement(start, dialect.lines_before);
    if (line.empty()) {
      return Error{tr("This ARFF file has no @data line near its start.")};
    }
    if (starts_with_keyword(line, "@data")) {
      break;
    }
    if (starts_with_keyword(line, attribute)) {
      dialect.names.push_back(attribute_name(line));
    }
  }
  dialect.declared.resize(dialect.names.size());
  if (!dialect.declared.empty()) {
    dialect.declared.back().role = ColumnRole::target; // Weka's rule
  }
  std::size_t count = 0;
  for (auto line = take_statement(start, count); !line.empty();
       line = take_statement(start, count)) {
    if (line.starts_with('{')) {
      return Error{tr("This ARFF file is sparse. Save it in the ordinary form, with every value.")};
    }
    if (const std::size_t at = line.find_first_of("'\""); at != std::string_view::npos) {
      dialect.quote = line[at];
      break;
    }
    if (line.find(',') == std::string_view::npos && dialect.names.size() > 1) {
      dialect.separator = any_spaces;
    }
  }
  return dialect;
}

} // namespace knn::inline data
