#include "scene/edits/hand_edits.hpp"

#include "scene/edits/cells.hpp"
#include "scene/edits/loading.hpp"
#include "scene/edits/split.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace knn::inline scene {
namespace {

/// The cells of a table, column by column.
using Columns = std::vector<std::vector<double>>;
using Rows = std::vector<std::size_t>;

/// What the student calls a generated class now. Nothing if they have removed it.
std::optional<Label> present_label(const Label& label, const Dataset& generated,
                                   const Dataset& edited) {
  const auto position = find_class(generated, label);
  if (!position || find_class(edited, label)) {
    return label;
  }
  // A class keeps its style when it is renamed.
  const auto heir =
      std::ranges::find(edited.classes, generated.classes[*position].style, &ClassInfo::style);
  return heir != edited.classes.end() ? std::optional(heir->label) : std::nullopt;
}

/// A sample's cells as `edited` would hold them. Those of a removed class are missing.
Columns translated(const Table& sample, const Dataset& generated, Dataset& edited) {
  Columns columns;
  for (std::size_t index = 0; index < sample.columns.size(); ++index) {
    const Column& column = sample.columns[index];
    std::vector<double>& cells = columns.emplace_back(column.cells.to_vector());
    if (column.kind == ColumnKind::number) {
      continue;
    }
    const bool holds_classes = index == generated.target && index == edited.target;
    std::vector<double> of_level;
    for (const std::string& level : *column.levels) {
      const auto label = holds_classes ? present_label(level, generated, edited) : Label(level);
      of_level.push_back(label ? cell_for(edited.table.columns[index], *label) : missing_cell);
    }
    for (double& cell : cells) {
      cell = of_level[static_cast<std::size_t>(cell)];
    }
  }
  return columns;
}

/// By their bits, which gives missing cells a place in the order too.
std::strong_ordering compare_rows(const Columns& a, std::size_t row_a, const Columns& b,
                                  std::size_t row_b) {
  for (std::size_t column = 0; column < a.size(); ++column) {
    const auto order = std::bit_cast<std::uint64_t>(a[column][row_a]) <=>
                       std::bit_cast<std::uint64_t>(b[column][row_b]);
    if (std::is_neq(order)) {
      return order;
    }
  }
  return std::strong_ordering::equal;
}

Rows sorted_rows(const Columns& columns) {
  Rows rows(columns.front().size());
  std::iota(rows.begin(), rows.end(), std::size_t{0});
  std::ranges::stable_sort(rows, [&](std::size_t a, std::size_t b) {
    return std::is_lt(compare_rows(columns, a, columns, b));
  });
  return rows;
}

struct Differences {
  /// For each generated row, whether it is no longer there as it was.
  std::vector<bool> gone;
  /// The edited table's rows that were not generated, ascending.
  Rows own;
};

Differences differences(const Columns& generated, const Columns& edited) {
  const Rows theirs = sorted_rows(generated);
  Differences found{std::vector<bool>(theirs.size(), true), {}};
  auto next = theirs.begin();
  for (const std::size_t row : sorted_rows(edited)) {
    while (next != theirs.end() && std::is_lt(compare_rows(generated, *next, edited, row))) {
      ++next;
    }
    if (next != theirs.end() && std::is_eq(compare_rows(generated, *next, edited, row))) {
      found.gone[*next++] = false;
    } else {
      found.own.push_back(row);
    }
  }
  std::ranges::sort(found.own);
  return found;
}

/// `edited` with its generated rows replaced by those of `sample`.
Dataset with_sample(Dataset edited, const Dataset& generated, const Table& sample) {
  Columns now;
  for (const Column& column : edited.table.columns) {
    now.push_back(column.cells.to_vector());
  }
  const auto [gone, own] = differences(translated(generated.table, generated, edited), now);
  const Columns fresh = translated(sample, generated, edited);
  for (std::size_t column = 0; column < fresh.size(); ++column) {
    std::vector<double> cells;
    for (std::size_t row = 0; row < sample.row_count(); ++row) {
      if (!(row < gone.size() && gone[row]) && !is_missing(fresh[edited.target][row])) {
        cells.push_back(fresh[column][row]);
      }
    }
    for (const std::size_t row : own) {
      cells.push_back(now[column][row]);
    }
    edited.table.columns[column].cells = SharedVector<double>(cells);
  }
  return edited;
}

void keep_slice(Dataset& data, const Dataset& generated, const Dataset& edited) {
  for (std::size_t column = 0; column < data.slice.size(); ++column) {
    if (edited.slice[column] != generated.slice[column]) {
      data.slice[column] = cell_for(data.table.columns[column],
                                    edited.table.columns[column].label_of(edited.slice[column]));
    }
  }
}

} // namespace

Status keep_hand_edits(Scene& scene, const Scene& before) {
  Scene original = before;
  KNN_CHECK(load_source(original));
  const Dataset& generated = original.data;
  const Dataset& edited = before.data;
  // A host page may give any table the name of a data set.
  if (!std::ranges::equal(edited.table.columns, generated.table.columns, {}, &Column::kind,
                          &Column::kind)) {
    return {};
  }
  if (edited.table == generated.table &&
      (edited.target != generated.target || edited.classes == generated.classes)) {
    keep_slice(scene.data, generated, edited);
    return {};
  }
  scene.data = with_sample(edited, generated, scene.data.table);
  if (scene.settings.task == Task::classification) {
    KNN_CHECK(gather_classes(scene.data));
  }
  split_rows_if_possible(scene);
  return {};
}

} // namespace knn::inline scene
