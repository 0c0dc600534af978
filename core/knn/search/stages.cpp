#include "knn/search/stages.hpp"

#include <algorithm>

namespace knn::inline neighbours {

namespace {

template <Norm Kind>
void add_scores(std::span<Candidate> candidates, const Shorts* rows, const Shorts* point,
                std::size_t width) {
  for (Candidate& candidate : candidates) {
    candidate.score =
        later_score<Kind>(rows + candidate.place * width, point, width, candidate.score);
  }
}

} // namespace

StageFilter::StageFilter(const SearchIndex& index)
    : index_(index), projector_(*index.projection), first_(index.projection->room_for(1, 1)),
      all_(index.projection->room_for(Projector::batch, index.stages.size())),
      limits_(index.stages.size()) {}

Row StageFilter::leading(const std::int16_t* values) {
  leading_.assign(values, values + index_.projection->stages().front().size);
  return leading_;
}

Row StageFilter::locate(Row point) {
  projector_.project(point, first_);
  return leading(first_.front().values(0));
}

Row StageFilter::start(std::size_t slot) {
  std::ranges::fill(limits_, highest_score);
  slot_ = slot;
  return leading(all_.front().values(slot));
}

double StageFilter::narrow_to(double reach) {
  const Projection& projection = *index_.projection;
  for (std::size_t stage = 0; stage < limits_.size(); ++stage) {
    limits_[stage] = score_within(projection.norm(), projection.reach_at(stage, reach));
  }
  return projection.reach_at(0, reach);
}

/// A stage at a time and without a branch, so that many rows are on their way from memory at once.
template <Norm Kind> std::span<Candidate> StageFilter::keep(std::span<Candidate> candidates) const {
  for (std::size_t stage = 1; stage < limits_.size() && !candidates.empty(); ++stage) {
    const Shorts* const rows = index_.stages[stage].row(0);
    const Shorts* const point = all_[stage].row(slot_);
    const std::size_t width = all_[stage].width();
    const std::int32_t limit = limits_[stage];
    if constexpr (Kind == Norm::squares) {
      // A copy, which can stay in registers.
      const Shorts own[] = {point[0], point[1], point[2], point[3]};
      add_scores<Kind>(candidates, rows, own, std::size(own));
    } else {
      add_scores<Kind>(candidates, rows, point, width);
    }
    std::size_t kept = 0;
    for (const Candidate candidate : candidates) {
      candidates[kept] = candidate;
      kept += static_cast<std::size_t>(candidate.score <= limit);
    }
    candidates = candidates.first(kept);
  }
  return candidates;
}

std::span<Candidate> StageFilter::keep_near(std::span<Candidate> candidates) const {
  return index_.projection->norm() == Norm::sum ? keep<Norm::sum>(candidates)
                                                : keep<Norm::squares>(candidates);
}

} // namespace knn::inline neighbours
