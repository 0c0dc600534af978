#include "analysis/column_choice.hpp"

#include "data/columns.hpp"
#include "data/import/suggest.hpp"
#include "data/lookalikes.hpp"
#include "scene/edits/columns.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

std::vector<std::size_t> chosen_columns(const ChooseColumns& choice) {
  std::vector<std::size_t> columns{choice.target};
  columns.insert(columns.end(), choice.features.begin(), choice.features.end());
  return columns;
}

std::string rows_text(std::size_t rows) { return tr_count("{count} row", "{count} rows", rows); }

std::string codes_sentence(const Column& column, const Feature& feature) {
  constexpr std::size_t most_shown = 4;
  std::vector<std::string> codes;
  for (std::size_t code = 0; code < std::min(feature.cells.size(), most_shown); ++code) {
    codes.push_back(cell_text(column, feature.cells[code]) + " = " + std::to_string(code));
  }
  return feature.cells.size() > most_shown
             ? tr("{column} is coded {codes} and so on.", in_quotes(column.name),
                  with_commas(codes))
             : tr("{column} is coded {codes}.", in_quotes(column.name), with_commas(codes));
}

} // namespace

std::string left_out_sentence(std::size_t left_out, std::size_t rows) {
  return tr_count("{count} of {rows} is left out for a missing cell in the chosen columns.",
                  "{count} of {rows} are left out for a missing cell in the chosen columns.",
                  left_out, rows_text(rows));
}

std::vector<std::string> encoding_sentences(const Table& table, std::span<const Feature> features) {
  std::vector<std::string> sentences;
  for (std::size_t at = 0; at < features.size();) {
    const Feature& feature = features[at];
    const Column& column = table.columns[feature.column];
    std::size_t count = 1;
    if (feature.encoding == Encoding::code && !feature.cells.empty()) {
      sentences.push_back(codes_sentence(column, feature));
    } else if (feature.encoding == Encoding::one_hot) {
      count = static_cast<std::size_t>(std::ranges::count_if(features, [&](const Feature& other) {
        return other.encoding == Encoding::one_hot && other.column == feature.column;
      }));
      sentences.push_back(
          tr_count("{column} becomes {count} feature of 0 or 1, one for each text (one-hot).",
                   "{column} becomes {count} features of 0 or 1, one for each text (one-hot).",
                   count, in_quotes(column.name)));
    }
    at += count;
  }
  return sentences;
}

Result<ChoiceSummary> summarise_choice(Scene scene, const Table& table,
                                       const ChooseColumns& choice) {
  scene.data = {.table = table};
  scene.settings.noise_features = 0;
  KNN_CHECK(assign_columns(scene, choice));
  const std::size_t used = usable_rows(scene).size();
  if (used == 0) {
    return Error{tr("Every row has a cell missing in the chosen columns. Choose fewer features.")};
  }
  ChoiceSummary summary;
  const std::string features =
      tr_count("{count} feature", "{count} features", choice.features.size());
  summary.rows =
      choice.task == Task::classification
          ? tr("The model gets {rows} with {features} and {classes}.", rows_text(used), features,
               tr_count("{count} class", "{count} classes", scene.data.classes.size()))
          : tr("The model gets {rows} with {features}.", rows_text(used), features);
  if (used < table.row_count()) {
    summary.rows += " " + left_out_sentence(table.row_count() - used, table.row_count());
  }
  summary.encodings = encoding_sentences(table, features_of(scene));
  for (const std::size_t column : chosen_columns(choice)) {
    std::ranges::move(lookalike_sentences(table.columns[column]),
                      std::back_inserter(summary.lookalikes));
  }
  return summary;
}

Table with_lookalikes_merged(Table table, const ChooseColumns& choice) {
  for (const std::size_t column : chosen_columns(choice)) {
    if (column < table.columns.size()) {
      table.columns[column] = with_lookalikes_merged(table.columns[column]);
    }
  }
  return table;
}

ChooseColumns choice_with_target(const Scene& scene, std::size_t target) {
  const Column& column = scene.data.table.columns[target];
  ChooseColumns choice{scene.settings.task, target, scene.data.features};
  auto uses = scene.data.earlier_use.value;
  if (uses[target].task && column.kind == ColumnKind::number) {
    choice.task = *uses[target].task;
  } else if (scene.data.table.row_count() > 0 || column.kind == ColumnKind::text) {
    choice.task = likely_task(column, profile_of(column, {}));
  }
  if (const auto place = uses[scene.data.target].place) {
    const auto position = static_cast<std::ptrdiff_t>(std::min(*place, choice.features.size()));
    choice.features.insert(choice.features.begin() + position, scene.data.target);
  }
  std::erase(choice.features, target);
  if (choice.features.empty()) {
    choice.features.push_back(scene.data.target);
  }
  return choice;
}

} // namespace knn::inline analysis
