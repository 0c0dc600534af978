#include "data/import/flaws.hpp"

#include "data/import/spelling.hpp"

#include <algorithm>

namespace knn::inline data {
namespace {

bool holds_only(const Column& column, std::initializer_list<std::string_view> texts) {
  return column.kind == ColumnKind::text &&
         std::ranges::all_of(*column.levels, [&](const std::string& level) {
           return is_one_of(lowered(level), texts);
         });
}

bool marks_split(const Column& column, const ColumnProfile& profile) {
  if (profile.distinct >= 2 &&
      holds_only(column, {"train", "training", "test", "testing", "val", "valid", "validation",
                          "dev", "holdout", "left out"})) {
    return true;
  }
  return profile.distinct == 2 && profile.name.is_split() &&
         (profile.whole_numbers ||
          holds_only(column, {"t", "f", "true", "false", "y", "n", "yes", "no", "0", "1"}));
}

/// Whether the column's value changes, and only ever at these rows.
bool changes_only_at(const Column& column, std::span<const std::size_t> rows) {
  const std::vector<double> cells = column.cells.to_vector();
  bool changes = false;
  for (std::size_t row = 1; row < cells.size(); ++row) {
    if (cells[row] != cells[row - 1]) {
      if (!std::ranges::binary_search(rows, row)) {
        return false;
      }
      changes = true;
    }
  }
  return changes;
}

/// Classes that take turns also go 1, 2, 3, 1, 2, 3. A counter says so in its name, or starts again
/// with each group that another column names.
bool counts_within_groups(const Table& table, std::span<const ColumnProfile> profiles,
                          const ColumnProfile& profile) {
  if (profile.restarts.empty() || profile.name.is_time() || profile.name.hint() > NameHint::none ||
      profile.name.is("y")) {
    return false;
  }
  bool counts = profile.name.may_be_id();
  for (std::size_t at = 0; at < profiles.size() && !counts; ++at) {
    counts = profiles[at].distinct <= profile.restarts.size() + 1 &&
             !marks_split(table.columns[at], profiles[at]) &&
             changes_only_at(table.columns[at], profile.restarts);
  }
  return counts;
}

Flaw flaw_of(const Table& table, std::span<const ColumnProfile> profiles, std::size_t at) {
  const Column& column = table.columns[at];
  const ColumnProfile& profile = profiles[at];
  if (profile.declared.role == ColumnRole::aside) {
    return Flaw::set_aside;
  }
  if (column.name.starts_with("predicted ") ||
      (column.name == "split" && holds_only(column, {"train", "test", "left out"}))) {
    return Flaw::exported;
  }
  if (profile.filled * 2 < column.cells.size()) {
    return Flaw::mostly_missing;
  }
  if (marks_split(column, profile)) {
    return Flaw::split;
  }
  if (profile.identifies || counts_within_groups(table, profiles, profile)) {
    return Flaw::identifies;
  }
  const bool many_codes = column.kind == ColumnKind::text
                              ? !profile.repeats()
                              : profile.whole_numbers && profile.distinct > 2;
  if (many_codes && profile.name.is_code()) {
    return Flaw::code;
  }
  return profile.distinct == 1 && profile.filled > 1 ? Flaw::constant : Flaw::none;
}

} // namespace

std::vector<Flaw> flaws_of(const Table& table, std::span<const ColumnProfile> profiles) {
  std::vector<Flaw> flaws(profiles.size());
  for (std::size_t at = 0; at < profiles.size(); ++at) {
    flaws[at] = flaw_of(table, profiles, at);
  }
  return flaws;
}

} // namespace knn::inline data
