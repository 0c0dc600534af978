// What a choice of target and features does with a table, in words.
#pragma once

#include "scene/commands.hpp"
#include "scene/examples.hpp"

namespace knn::inline analysis {

/// Worded for the dialog that asks, and not to be kept.
struct ChoiceSummary {
  /// How many rows and classes the model gets, and how many rows are left out.
  std::string rows;
  std::vector<std::string> encodings;
  /// In the chosen columns.
  std::vector<std::string> lookalikes;
};

/// For a table that is yet to be loaded into `scene`. Refuses what loading it would refuse.
Result<ChoiceSummary> summarise_choice(Scene scene, const Table& table,
                                       const ChooseColumns& choice);

/// The table with lookalike labels merged in the chosen columns.
Table with_lookalikes_merged(Table table, const ChooseColumns& choice);

std::string left_out_sentence(std::size_t left_out, std::size_t rows);

/// One for each text column among the model's features.
std::vector<std::string> encoding_sentences(const Table& table, std::span<const Feature> features);

/// The scene's choice with another target, and the task that suits it. The old target is a feature
/// if it was one before, or if no other is left.
ChooseColumns choice_with_target(const Scene& scene, std::size_t target);

} // namespace knn::inline analysis
