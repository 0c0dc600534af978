// The nearest images and their vote, for one model or for each that is compared.
#pragma once

#include "analysis/comparison.hpp"
#include "analysis/explanation.hpp"
#include "analysis/worked/arithmetic.hpp"
#include "data/picture_style.hpp"
#include "ui/kit/ui.hpp"

#include <array>

namespace knn::inline ui {

/// One search, with all that it takes to show it.
struct ImageAnswer {
  Fitted fitted;
  PictureStyle style;
  Explanation why;
};

struct PickedNeighbour {
  std::shared_ptr<const ImageAnswer> answer;
  /// From 0.
  std::size_t rank = 0;
};

class NearestImages {
public:
  /// Call this first in each frame that has a model and a pinned probe.
  void update(Ui& ui, const PictureStyle& style);
  /// Takes the current column down to `bottom`, or further if it must. `remark` goes with the vote.
  /// With `marks_nearest`, the nearest counts as picked until another is.
  void draw(Ui& ui, float bottom, const std::string& remark, bool marks_nearest);

  bool compares() const { return count_ > 1; }
  std::optional<PickedNeighbour> picked(const Ui& ui, bool or_nearest) const;
  void unpick(Ui& ui);

  /// The vote of the scene's own model, once that is for the present query. Until then, empty.
  std::string current_vote(const Ui& ui) const;

private:
  struct Line {
    std::string label;
    LiveVariant variant;
    Live<std::pair<std::shared_ptr<const Model>, std::vector<double>>, ImageAnswer> live{
        WhenLate::mark};
    std::shared_ptr<const ImageAnswer> answer;
  };

  void draw_tiles(Ui& ui, std::size_t line, float bottom, bool marks_nearest);

  std::array<Line, most_variants> lines_;
  std::size_t count_ = 0;
  /// The line that the tabs speak of, whose picked neighbour is `Ui::worked_rank`.
  std::size_t own_ = 0;
  /// A line and a rank, if the pick is in another.
  std::optional<std::pair<std::size_t, std::size_t>> other_pick_;
};

} // namespace knn::inline ui
