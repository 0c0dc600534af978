// Lets a drag edit a model's rows in place, although pictures and scores of the moments before are
// still being read: it keeps a few sets of rows, and edits one that nobody holds any more.
#pragma once

#include "knn/training_set.hpp"
#include "scene/examples.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace knn::inline analysis {

/// The few rows of the table whose numbers differ, if the two scenes' examples differ in nothing
/// else.
std::optional<std::vector<std::size_t>> moved_rows(const Scene& before, const Scene& after);

/// The model's rows for those of the table's rows that it trains on.
std::vector<std::size_t> training_rows(const Examples& examples,
                                       const std::vector<std::size_t>& rows);

struct FitRows {
  std::shared_ptr<const Examples> examples;
  std::shared_ptr<const TrainingSet> training;
};

class SpareRows {
public:
  /// Takes charge of the rows that were made for a scene.
  FitRows keep(const Scene& scene, std::shared_ptr<Examples> examples, TrainingSet training);

  /// The rows of a scene, if a set is a few moves away from them. While all such are held, a small
  /// one is copied, which is quicker than making it anew.
  std::optional<FitRows> edited_for(const Scene& scene);

private:
  struct Set {
    Scene scene;
    std::shared_ptr<Examples> examples;
    std::shared_ptr<TrainingSet> training;
  };
  static FitRows lent(const Set& set);

  std::vector<Set> sets_;
};

} // namespace knn::inline analysis
