// Takes the rows that pass the tree's filter through the later stages of a projection.
#pragma once

#include "knn/search/filter.hpp"
#include "knn/search/index.hpp"

namespace knn::inline neighbours {

class StageFilter {
public:
  /// The index has a projection, and outlives this.
  explicit StageFilter(const SearchIndex& index);

  /// A point's coordinates at the first stage, which is what the tree holds. Each call overwrites
  /// the last one's.
  Row locate(Row point);
  /// Projects up to `Projector::batch` points that follow one another.
  void prepare(Row points) { projector_.project(points, all_); }
  /// Gets ready to filter for one of those, and returns what `locate` would.
  Row start(std::size_t slot);

  /// From now on only rows within `reach` are of interest. Returns the reach in the tree.
  double narrow_to(double reach);
  /// For the scores that `keep_near` leaves.
  std::int32_t limit() const { return limits_.back(); }

  /// Moves those that no stage rules out to the front, with their last scores, and returns them.
  std::span<Candidate> keep_near(std::span<Candidate> candidates) const;

private:
  template <Norm Kind> std::span<Candidate> keep(std::span<Candidate> candidates) const;
  Row leading(const std::int16_t* values);

  const SearchIndex& index_;
  Projector projector_;
  Projection::Coordinates first_;
  Projection::Coordinates all_;
  std::size_t slot_ = 0;
  std::vector<double> leading_;
  std::vector<std::int32_t> limits_;
};

} // namespace knn::inline neighbours
