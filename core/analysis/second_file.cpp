#include "analysis/second_file.hpp"

#include "base/limits.hpp"
#include "base/work_meter.hpp"
#include "data/checks/sides.hpp"
#include "data/columns.hpp"
#include "data/import/spelling.hpp"
#include "data/lookalikes.hpp"
#include "scene/edits/cells.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace knn::inline analysis {
namespace {

std::vector<std::size_t> needed_columns(const Dataset& data, bool labelled) {
  std::vector<std::size_t> columns = data.features;
  if (labelled) {
    columns.push_back(data.target);
  }
  return columns;
}

Result<Matches> match_by_name(const Dataset& data, const SecondFile& file) {
  std::map<std::string, std::size_t> by_name;
  for (std::size_t at = 0; at < file.table.columns.size(); ++at) {
    by_name.emplace(file.table.columns[at].name, at);
  }
  for (std::size_t at = 0; at < file.table.columns.size(); ++at) {
    by_name.emplace(folded(file.table.columns[at].name), at);
  }
  Matches matches;
  for (std::size_t column = 0; column < data.table.columns.size(); ++column) {
    const std::string& name = data.table.columns[column].name;
    if (const auto found = by_name.find(by_name.contains(name) ? name : folded(name));
        found != by_name.end()) {
      matches[column] = found->second;
    }
  }
  for (const std::size_t column : needed_columns(data, file.labelled)) {
    if (!matches.contains(column)) {
      const std::string name = in_quotes(data.table.columns[column].name);
      return Error{
          column == data.target
              ? tr("The file has no column {name}, and test rows need their answers.", name)
              : tr("The file has no column {name}, which the model needs.", name)};
    }
  }
  return matches;
}

Result<Matches> match_in_order(const Dataset& data, const SecondFile& file) {
  const std::size_t width = file.table.columns.size();
  std::vector<std::size_t> all(data.table.columns.size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  const std::vector<std::size_t> needed = needed_columns(data, file.labelled);
  // The columns that earlier test files added were in no file.
  while (all.size() > width && std::ranges::count(needed, all.back()) == 0 &&
         test_flag(data.table.columns[all.back()])) {
    all.pop_back();
  }
  if (!file.labelled && all.size() == width + 1) {
    std::erase(all, data.target);
  }
  const bool takes_all = width == all.size() && (file.labelled || width != needed.size());
  if (!takes_all && width != needed.size()) {
    return Error{tr_count("The file has {count} column and no names, but the model has "
                          "{features}. Add a row of names.",
                          "The file has {count} columns and no names, but the model has "
                          "{features}. Add a row of names.",
                          width,
                          tr_count("{count} feature", "{count} features", data.features.size()))};
  }
  Matches matches;
  for (std::size_t at = 0; at < width; ++at) {
    matches[(takes_all ? all : needed)[at]] = at;
  }
  return matches;
}

/// The same for texts that are one thing. A spreadsheet turns "01" into 1, and pandas into 1.0.
std::string gist_of(const std::string& text) {
  const auto number = parse_number(text);
  constexpr double exact_wholes = 1e15;
  const bool is_whole =
      number && *number == std::floor(*number) && std::abs(*number) < exact_wholes;
  return is_whole ? exact_text(*number) : folded(text);
}

/// Finds our spelling of a text, among those that some row has.
class Spellings {
public:
  explicit Spellings(const Column& ours) {
    std::vector<char> used(ours.levels->size());
    ours.cells.for_each([&](std::size_t, double cell) {
      if (!is_missing(cell)) {
        used[static_cast<std::size_t>(cell)] = 1;
      }
    });
    const bool are_labels = std::cmp_less_equal(std::ranges::count(used, 1), max_columns);
    for (std::size_t level = 0; level < used.size() && are_labels; ++level) {
      if (const std::string& text = (*ours.levels)[level]; used[level] != 0) {
        known_.insert(text);
        by_gist_.emplace(gist_of(text), text);
      }
    }
  }

  /// Nothing for a missing value. A text that is new, or like several of ours, stays.
  std::optional<std::string> of(const std::string& text) const {
    if (known_.contains(text)) {
      return text;
    }
    if (means_missing(text)) {
      return std::nullopt;
    }
    const std::string gist = known_.empty() ? "" : gist_of(text);
    return by_gist_.count(gist) == 1 ? by_gist_.find(gist)->second : text;
  }

private:
  std::set<std::string> known_;
  std::multimap<std::string, std::string> by_gist_;
};

Column as_texts(const Column& column) {
  TextColumnBuilder texts;
  column.cells.for_each([&](std::size_t, double cell) {
    is_missing(cell) ? texts.add_missing() : texts.add(exact_text(cell));
  });
  return std::move(texts).finish(column.name);
}

/// The cells of a text column, each replaced by what its level stands for.
SharedVector<double> through_levels(const Column& column, const std::vector<double>& of_level) {
  std::vector<double> cells = column.cells.to_vector();
  for (double& cell : cells) {
    cell = is_missing(cell) ? cell : of_level[static_cast<std::size_t>(cell)];
  }
  return SharedVector<double>(cells);
}

ReadNotes notes_on_classes(const Dataset& data, const Column& answers) {
  std::set<double> cells;
  answers.cells.for_each([&](std::size_t, double cell) {
    if (!is_missing(cell) && cells.size() <= max_classes) {
      cells.insert(cell);
    }
  });
  constexpr std::size_t most_shown = 6;
  std::vector<std::string> names;
  for (const double cell : cells) {
    if (!find_class(data, answers.label_of(cell)) && names.size() < most_shown) {
      names.push_back(in_quotes(cell_text(answers, cell)));
    }
  }
  if (names.empty()) {
    return {};
  }
  return {{tr("The model cannot get {classes} right: no training row has that class.",
              listed_or(names)),
           true}};
}

} // namespace

Result<Matches> match_columns(const Dataset& data, const SecondFile& file) {
  return file.has_names ? match_by_name(data, file) : match_in_order(data, file);
}

Result<std::vector<ColumnKind>> kinds_to_read(const Dataset& data, const SecondFile& file) {
  KNN_TRY(matches, match_columns(data, file));
  std::vector<ColumnKind> kinds(file.table.columns.size(), ColumnKind::text);
  for (const auto& [ours, theirs] : matches) {
    if (data.table.columns[ours].kind == ColumnKind::number &&
        (file.labelled || std::ranges::count(data.features, ours) > 0)) {
      kinds[theirs] = ColumnKind::number;
    }
  }
  return kinds;
}

Column in_terms_of(const Column& ours, const Column& theirs) {
  Column made{ours.name, ours.kind, theirs.cells};
  std::vector<double> of_level;
  if (ours.kind == ColumnKind::number) {
    for (const std::string& text : *theirs.levels) {
      const double number = parse_number(text).value_or(missing_cell);
      of_level.push_back(std::abs(number) <= max_magnitude ? number : missing_cell);
    }
    made.cells = of_level.empty() ? theirs.cells : through_levels(theirs, of_level);
    return made;
  }
  const Column texts = theirs.kind == ColumnKind::text ? theirs : as_texts(theirs);
  const Spellings spellings(ours);
  Levels levels;
  for (const std::string& text : *texts.levels) {
    auto spelled = spellings.of(text);
    of_level.push_back(spelled ? static_cast<double>(levels.size()) : missing_cell);
    if (spelled) {
      levels.push_back(std::move(*spelled));
    }
  }
  made.cells = through_levels(texts, of_level);
  made.levels = std::make_shared<const Levels>(std::move(levels));
  return made;
}

Job<Result<TestTable>> test_table(Scene scene, SecondFile file) {
  const Dataset& data = scene.data;
  const auto matches = match_columns(data, file);
  if (!matches) {
    co_return matches.error();
  }
  const SharedVector<double> nothing(std::vector<double>(file.table.row_count(), missing_cell));
  TestTable made;
  for (std::size_t at = 0; at < data.table.columns.size(); ++at) {
    const Column& ours = data.table.columns[at];
    made.table.columns.push_back(matches->contains(at)
                                     ? in_terms_of(ours, file.table.columns[matches->at(at)])
                                     : Column{ours.name, ours.kind, nothing});
    co_yield share_of(at, data.table.columns.size());
  }
  if (scene.settings.task == Task::classification) {
    made.notes = notes_on_classes(data, made.table.columns[data.target]);
  }
  co_return made;
}

} // namespace knn::inline analysis
