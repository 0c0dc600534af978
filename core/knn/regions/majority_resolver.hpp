// Classes by a plain count of votes.
#pragma once

#include "base/limits.hpp"
#include "knn/regions/tile_resolver.hpp"

#include <array>

namespace knn::inline neighbours {

class MajorityResolver : public TileResolver {
public:
  MajorityResolver(const RegionMap& map, const RowList& rows, LeafSearch& search);

  void enter(std::size_t depth, const RowList& newly_sure) override;
  unsigned settle(std::size_t depth, const Tile& tile, const Candidates& candidates,
                  const RowStatuses* statuses, std::span<Paint, 4> paints) override;
  unsigned paint_leaf(std::size_t depth, const Tile& leaf, const Candidates& candidates,
                      LeafPaint& paint) override;
  bool paints_blocks() const override;
  std::uint64_t paint_block(std::size_t depth, const BlockSearch::Choice& choice,
                            const Candidates& candidates, BlockPaint& paint) override;

protected:
  /// As in `ModelOptions`. Without a threshold neither class is any class.
  struct Threshold {
    double share = 0;
    std::uint8_t positive = max_classes;
    /// Wins where the positive class has every vote and still loses.
    std::uint8_t fallback = max_classes;
    /// The fewest votes that are above the share.
    std::int32_t votes = 0;

    bool is_set() const { return positive < max_classes; }
  };

  /// A class's votes in each quarter.
  struct Tally {
    Ints sure;
    Ints open;
    Ints least;
    Ints most;
  };

  /// The classes that can have a vote in a tile. With many classes, few of them.
  std::span<const std::uint8_t> classes_at(std::size_t depth) const {
    return {levels_[depth].classes.data(), levels_[depth].class_count};
  }

  /// Fills `tallies_`, and notes the classes of the next depth. False, with no tallies, where they
  /// would plainly settle nothing.
  bool count_votes(std::size_t depth, const RowList& open, const RowStatuses* statuses);

  LeafSearch& search_;
  std::vector<std::uint8_t> labels_;
  std::int32_t k_;
  bool shaded_;
  Threshold threshold_;
  std::array<Tally, max_classes> tallies_ = {};

private:
  struct Level {
    std::array<std::uint8_t, max_classes> classes;
    std::size_t class_count;
    std::array<std::int32_t, max_classes> sure;
  };

  /// A class's votes as they rank: the class with the most wins, with a threshold too.
  template <class Lanes> Lanes ranked(Lanes votes, std::uint8_t label) const;
  template <class Lanes> Lanes unranked(Lanes votes) const;
  bool is_long_and_mixed(const RowList& open) const;

  bool marks_ties_;
  bool first_wins_ties_;
  std::array<Level, deepest + 1> levels_ = {};
  /// Rows take turns, since one that adds to the same count as the last has to wait for it.
  std::array<std::array<SureAndOpen, max_classes>, 2> counts_ = {};
  std::array<Block<Ints>, max_classes> votes_ = {};
  std::array<ByteBlock, max_classes> block_votes_ = {};
};

} // namespace knn::inline neighbours
