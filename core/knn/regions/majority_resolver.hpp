// Classes by a plain count of votes.
#pragma once

#include "base/limits.hpp"
#include "knn/regions/tile_resolver.hpp"

#include <array>

namespace knn::inline neighbours {

class MajorityResolver : public TileResolver {
public:
  MajorityResolver(const RegionMap& map, LeafSearch& search);

  void enter(std::size_t depth, RowList newly_sure) override;
  unsigned settle(std::size_t depth, Tile tile, const Candidates& candidates,
                  const RowStatus* statuses, std::span<Paint, 4> paints) override;
  unsigned paint_leaf(std::size_t depth, Tile leaf, const Candidates& candidates,
                      LeafPaint& paint) override;

protected:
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
  bool count_votes(std::size_t depth, RowList open, const RowStatus* statuses);

  LeafSearch& search_;
  std::vector<std::uint8_t> labels_;
  std::int32_t k_;
  bool shaded_;
  std::array<Tally, max_classes> tallies_ = {};

private:
  struct Level {
    std::array<std::uint8_t, max_classes> classes;
    std::size_t class_count;
    std::array<std::int32_t, max_classes> sure;
  };

  bool is_long_and_mixed(RowList open) const;

  bool marks_ties_;
  bool first_wins_ties_;
  std::array<Level, deepest + 1> levels_ = {};
  std::array<Block<Ints>, max_classes> votes_ = {};
};

} // namespace knn::inline neighbours
