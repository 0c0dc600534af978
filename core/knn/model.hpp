// A fitted k-NN model. Ask it through "knn/search.hpp", "knn/vote.hpp" and "knn/predict.hpp", and
// draw it through "knn/regions.hpp" and "knn/curve.hpp".
#pragma once

#include "base/job.hpp"
#include "knn/options.hpp"
#include "knn/training_set.hpp"

#include <cassert>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace knn::inline neighbours {

class LazyTree;
class Space;

/// Its answers never change, and copies are cheap. Queries are in the data's own units. The search
/// tree grows while the first queries run, so a model and its copies belong to one thread.
class Model {
public:
  const TrainingSet& training() const { return *training_; }
  const std::shared_ptr<const TrainingSet>& shared_training() const { return training_; }
  const ModelOptions& options() const { return options_; }
  std::size_t k() const { return options_.k; }
  std::size_t rows() const { return training_->x.rows(); }
  std::size_t features() const { return training_->x.columns(); }
  std::size_t class_count() const { return training_->class_count; }

  /// The distance that a search reports for this training row.
  double distance(Row query, std::size_t row) const;

  /// Each feature's part in that distance. They sum to 1, or are all 0 at distance 0. Under
  /// Mahalanobis they are the parts of the decorrelated features, under cosine of the unit vectors.
  std::vector<double> feature_shares(Row query, std::size_t row) const;

  /// Records that the training rows are those of `earlier`, except for the listed ones.
  void descend_from(const Model& earlier, std::span<const std::size_t> edited_rows);
  /// Ascending, the only training rows that can differ between the two. Nothing unless both descend
  /// from one fit through a few edited rows.
  std::optional<std::vector<std::size_t>> rows_edited_between(const Model& other) const;

  /// For the rest of core/knn: the space in which distances are measured, and the rows in it.
  const Space& space() const { return *space_; }
  RowValues point(std::size_t row) const;
  /// False for a big table of bytes, whose points would not fit and are worked out one at a time.
  bool holds_points() const { return points_ != nullptr; }
  const Matrix& points() const {
    assert(holds_points());
    return *points_;
  }
  LazyTree& tree() const { return *tree_; }

private:
  friend Job<Model> fit_model(std::shared_ptr<const TrainingSet> training, ModelOptions options,
                              std::shared_ptr<const Model> previous);
  Model() = default;

  std::shared_ptr<const TrainingSet> training_;
  ModelOptions options_;
  std::shared_ptr<const Space> space_;
  std::shared_ptr<const Matrix> points_;
  std::shared_ptr<LazyTree> tree_;
  /// Its address stands for some earlier rows, from which only `edited_rows_` differ.
  std::shared_ptr<const char> ancestor_ = std::make_shared<const char>();
  std::vector<std::size_t> edited_rows_;
};

/// Takes time in proportion to the table, and next to none if `previous` has the same `training`
/// pointer and measures alike. `options` are in range; a k above the rows is cut down to them.
Job<Model> fit_model(std::shared_ptr<const TrainingSet> training, ModelOptions options,
                     std::shared_ptr<const Model> previous = nullptr);

} // namespace knn::inline neighbours
