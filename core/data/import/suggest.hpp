// A first guess at what a table's columns are for. The user can change all of it.
#pragma once

#include "data/checks/model_columns.hpp"
#include "data/import/profile.hpp"

#include <optional>
#include <span>

namespace knn::inline data {

struct Suggestion {
  Task task = Task::classification;
  std::size_t target = 0;
  /// Empty only if no other column has a value in a row that has a target.
  std::vector<std::size_t> features;
  /// One a column: a few words on why it is not a feature, or none.
  std::vector<std::string> reasons;
  /// Neither the user, nor a flag in the file, nor a name settled the target.
  bool target_is_guess = false;
  /// Where it is a guess: the target and up to three others, the likeliest first.
  std::vector<std::size_t> likely_targets;

  ModelColumns use() const { return {task, target, features}; }
};

/// What a column would be the target of.
Task likely_task(const Column& column, const ColumnProfile& profile);

/// `profiles` has one entry a column. A `target` that the user chose is kept.
Suggestion suggest(const Table& table, std::span<const ColumnProfile> profiles,
                   std::optional<std::size_t> target = {});

} // namespace knn::inline data
