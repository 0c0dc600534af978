// What a reader of the scores should know about the rows behind them, and what would mend it.
#pragma once

#include "analysis/workspace.hpp"

#include <optional>
#include <string>
#include <vector>

namespace knn::inline analysis {

struct Caution {
  std::string text;
  /// For the button that sends `remedy`.
  std::string label{};
  std::optional<Command> remedy{};
  /// What a lock on it forbids the remedy.
  PartName part{};
  /// The scores may mislead, which is more than that rows are left out or filled.
  bool doubtful = true;
};

/// Not a built-in data set, nor points placed on an empty plot, which are meant to be as they are.
bool is_users_table(const Scene& scene);

/// False where `cautions_of` is sure to have none, as for the built-in data sets.
bool may_need_caution(const Fitted& fitted);

/// Leaks, codes for missing values and repeated rows in a user's table, and then the rows that are
/// left out and the gaps that are filled. Each remedy is for `fitted.scene`.
Job<std::vector<Caution>> cautions_of(Fitted fitted);

} // namespace knn::inline analysis
