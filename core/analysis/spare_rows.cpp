#include "analysis/spare_rows.hpp"

#include "scene/test_rows.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

constexpr std::size_t most_moved = 8;
/// A drag has up to five moments in use: the last fit, two pictures, the first move and the scores.
constexpr std::size_t most_sets = 6;
constexpr std::size_t most_cells = 4'000'000;
/// A copy does not pause.
constexpr std::size_t most_cells_copied = 400'000;

/// Under an owner of its own, so that a `weak_ptr` to what it held before the edit has expired.
template <class T> std::shared_ptr<const T> borrowed(const std::shared_ptr<T>& value) {
  return {std::make_shared<std::shared_ptr<T>>(value), value.get()};
}

std::optional<std::size_t> training_row(const Examples& examples, std::size_t example) {
  const std::vector<std::size_t>& train = examples.train;
  if (example < train.size() && train[example] == example) {
    return example;
  }
  const auto found = std::ranges::find(train, example);
  return found == train.end() ? std::optional<std::size_t>() : found - train.begin();
}

void copy_row(const Dataset& data, std::size_t row, Examples& examples, TrainingSet& training) {
  const auto example = examples.example_of(row);
  if (!example) {
    return;
  }
  for (std::size_t i = 0; i < examples.features.size(); ++i) {
    if (const Feature& feature = examples.features[i]; feature.encoding == Encoding::number) {
      examples.x.set(*example, i, data.table.columns[feature.column].cells[row]);
    }
  }
  if (examples.task == Task::regression) {
    examples.y[*example] = data.table.columns[data.target].cells[row];
  }
  if (const auto place = training_row(examples, *example)) {
    for (std::size_t i = 0; i < examples.features.size(); ++i) {
      training.x.set(*place, i, examples.x(*example, i));
    }
    training.y[*place] = examples.y[*example];
  }
}

} // namespace

std::optional<std::vector<std::size_t>> moved_rows(const Scene& before, const Scene& after) {
  const Dataset& data = after.data;
  // The width of noise and the fill of gaps depend on every row.
  if (before.data.table.columns.size() != data.table.columns.size() ||
      after.settings.noise_features > 0 || after.settings.model.impute != Impute::none) {
    return std::nullopt;
  }
  std::vector<std::size_t> movable = data.features;
  if (after.settings.task == Task::regression) {
    movable.push_back(data.target);
  }
  if (const auto condition = test_condition(after)) {
    std::erase(movable, condition->column);
  }
  Scene caught_up = before;
  std::vector<std::size_t> moved;
  for (const std::size_t column : movable) {
    const Column& now = data.table.columns[column];
    auto& cells = caught_up.data.table.columns[column].cells;
    if (now.kind != ColumnKind::number) {
      continue;
    }
    const auto rows = now.cells.differences(cells, most_moved);
    if (!rows) {
      return std::nullopt;
    }
    for (const std::size_t row : *rows) {
      if (std::ranges::count(moved, row) == 0) {
        moved.push_back(row);
      }
      if (is_missing(cells[row]) || is_missing(now.cells[row]) || moved.size() > most_moved) {
        return std::nullopt;
      }
    }
    cells = now.cells;
  }
  return same_examples(caught_up, after) ? std::optional(moved) : std::nullopt;
}

std::vector<std::size_t> training_rows(const Examples& examples,
                                       const std::vector<std::size_t>& rows) {
  std::vector<std::size_t> places;
  for (const std::size_t row : rows) {
    const auto example = examples.example_of(row);
    if (const auto place = example ? training_row(examples, *example) : std::nullopt) {
      places.push_back(*place);
    }
  }
  return places;
}

FitRows SpareRows::lent(const Set& set) { return {borrowed(set.examples), borrowed(set.training)}; }

FitRows SpareRows::keep(const Scene& scene, std::shared_ptr<Examples> examples,
                        TrainingSet training) {
  Set set{scene, std::move(examples), std::make_shared<TrainingSet>(std::move(training))};
  // Any that nobody holds was passed over as too far behind.
  std::erase_if(sets_, [](const Set& old) { return old.examples.use_count() == 1; });
  // A moved number need not fit a byte.
  const FeatureMatrix& x = set.examples->x;
  if (!x.is_bytes() && sets_.size() < most_sets && (sets_.size() + 1) * x.cells() <= most_cells) {
    sets_.push_back(set);
  }
  return lent(set);
}

std::optional<FitRows> SpareRows::edited_for(const Scene& scene) {
  const auto is_free = [](const Set& set) {
    return set.examples.use_count() == 1 && set.training.use_count() == 1;
  };
  if (!sets_.empty() && sets_.size() < most_sets && std::ranges::none_of(sets_, is_free) &&
      sets_.back().examples->x.cells() <= most_cells_copied) {
    const Set& last = sets_.back();
    sets_.push_back({last.scene, std::make_shared<Examples>(*last.examples),
                     std::make_shared<TrainingSet>(*last.training)});
  }
  for (Set& set : sets_) {
    if (const auto rows = is_free(set) ? moved_rows(set.scene, scene) : std::nullopt) {
      set.scene = Scene(scene); // First, since only this can run out of memory.
      for (const std::size_t row : *rows) {
        copy_row(scene.data, row, *set.examples, *set.training);
      }
      return lent(set);
    }
  }
  return std::nullopt;
}

} // namespace knn::inline analysis
