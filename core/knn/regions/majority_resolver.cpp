#include "knn/regions/majority_resolver.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline neighbours {
namespace {

static_assert(max_classes <= 128);
/// Votes and class in one integer, which is greater for more votes and then for an earlier class.
Ints score_of(Ints votes, std::uint8_t label) { return votes << 7 | (127 - label); }
Ints votes_of(Ints score) { return score >> 7; }
Ints label_of(Ints score) { return ~score & 127; }

struct TopTwo {
  Ints first = {};
  Ints second = {};

  void include(Ints score) {
    second = greater(second, lesser(first, score));
    first = greater(first, score);
  }
  Ints is_tied() const { return votes_of(first) == votes_of(second); }
};

} // namespace

MajorityResolver::MajorityResolver(const RegionMap& map, LeafSearch& search)
    : search_(search), labels_(map.model->rows()), k_(static_cast<std::int32_t>(map.model->k())),
      shaded_(map.request.kind == RegionKind::shaded_classes),
      marks_ties_(map.request.kind != RegionKind::classes),
      first_wins_ties_(map.model->options().ties == Ties::first) {
  assert(map.model->class_count() > 0 && map.model->class_count() <= max_classes);
  std::ranges::transform(map.model->training().y, labels_.begin(),
                         [](double label) { return static_cast<std::uint8_t>(label); });
  std::iota(levels_[0].classes.begin(), levels_[0].classes.end(), 0);
  levels_[0].class_count = map.model->class_count();
}

void MajorityResolver::enter(std::size_t depth, RowList newly_sure) {
  auto& sure = levels_[depth].sure;
  for (const std::uint8_t label : classes_at(depth)) {
    sure[label] = depth == 0 ? 0 : levels_[depth - 1].sure[label];
  }
  const std::uint8_t* const labels = labels_.data();
  for (const std::uint32_t row : newly_sure) {
    ++sure[labels[row]];
  }
}

/// Only for speed: if a few of a long list differ in class, counting would settle nothing.
bool MajorityResolver::is_long_and_mixed(RowList open) const {
  if (open.size() < 64 + 8 * static_cast<std::size_t>(k_)) {
    return false;
  }
  int unlike = 0;
  for (std::size_t i = 1; i < 16; ++i) {
    unlike += static_cast<int>(labels_[open[i * open.size() / 16]] != labels_[open[0]]);
  }
  return unlike >= 3;
}

bool MajorityResolver::count_votes(std::size_t depth, RowList open, const RowStatus* statuses) {
  const std::span<const std::uint8_t> classes = classes_at(depth);
  Level& next = levels_[depth + 1];
  if (is_long_and_mixed(open)) {
    next.classes = levels_[depth].classes;
    next.class_count = classes.size();
    return false;
  }
  for (const std::uint8_t label : classes) {
    tallies_[label].sure = splat(levels_[depth].sure[label]);
    tallies_[label].open = Ints{};
  }
  const std::uint8_t* const labels = labels_.data();
  for (std::size_t i = 0; i < open.size(); ++i) {
    Tally& tally = tallies_[labels[open[i]]];
    tally.sure -= statuses[i].sure;
    tally.open -= statuses[i].open;
  }
  Ints wanted = splat(k_);
  Ints all_open = {};
  for (const std::uint8_t label : classes) {
    wanted -= tallies_[label].sure;
    all_open += tallies_[label].open;
  }
  std::size_t class_count = 0;
  for (const std::uint8_t label : classes) {
    Tally& tally = tallies_[label];
    // A class gets the places that all other open rows cannot fill, and at most all places.
    tally.least = tally.sure + greater(wanted - (all_open - tally.open), Ints{});
    tally.most = tally.sure + lesser(tally.open, wanted);
    next.classes[class_count] = label;
    class_count += lane_bits(tally.sure + tally.open > 0) != 0 ? 1 : 0;
  }
  next.class_count = class_count;
  return true;
}

unsigned MajorityResolver::settle(std::size_t depth, Tile /*tile*/, const Candidates& candidates,
                                  const RowStatus* statuses, std::span<Paint, 4> paints) {
  if (!count_votes(depth, candidates.open, statuses)) {
    return 0;
  }
  TopTwo least;
  TopTwo most;
  for (const std::uint8_t label : classes_at(depth)) {
    least.include(score_of(tallies_[label].least, label));
    most.include(score_of(tallies_[label].most, label));
  }
  // One class at its worst beats every other at its best, with equal votes going to the earlier.
  const Ints leads = (label_of(least.first) == label_of(most.first)) & (least.first > most.second);
  // A rival at its best draws level with it.
  const Ints may_tie = votes_of(least.first) == votes_of(most.second);
  const Ints swing = votes_of(most.first) - votes_of(least.first);
  // A rival is level even at its worst, and the leader can gain no vote.
  const Ints must_tie = least.is_tied() & (swing == 0);
  // Only the rule `first` is known here, and a tie mark has to be true of every cell.
  const Ints tie_is_settled = !first_wins_ties_ ? Ints{} : marks_ties_ ? must_tie : splat(-1);
  Ints settled = leads & (~may_tie | tie_is_settled);

  const Ints labels = label_of(least.first) | (may_tie & (marks_ties_ ? tie_mark : 0));
  // A shaded quarter also needs the leader's share to be all but constant.
  Floats shares = {};
  if (shaded_) {
    const auto k = static_cast<float>(k_);
    settled &= to_floats(swing) <= level_tolerance * k;
    shares = to_floats(votes_of(least.first)) / k;
  }
  for (unsigned lane = 0; lane < 4; ++lane) {
    paints[lane] = {static_cast<std::uint8_t>(labels[lane]), shares[lane]};
  }
  return lane_bits(settled);
}

unsigned MajorityResolver::paint_leaf(std::size_t depth, Tile leaf, const Candidates& candidates,
                                      LeafPaint& paint) {
  search_.choose(leaf, candidates);
  for (const std::uint8_t label : classes_at(depth)) {
    const Ints sure = splat(levels_[depth].sure[label]);
    votes_[label] = {sure, sure, sure, sure};
  }
  const LeafSearch::Choice chosen = search_.choice();
  const std::uint8_t* const labels = labels_.data();
  const RowList open = candidates.open;
  for (std::size_t i = 0; i < open.size(); ++i) {
    Block<Ints>& votes = votes_[labels[open[i]]];
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      votes[row] -= chosen(i, row);
    }
  }

  Block<TopTwo> top;
  for (const std::uint8_t label : classes_at(depth)) {
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      top[row].include(score_of(votes_[label][row], label));
    }
  }
  const Ints mark = splat(marks_ties_ ? tie_mark : 0);
  const float share_of_vote = 1 / static_cast<float>(k_);
  Block<Ints> tied;
  for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
    tied[row] = top[row].is_tied();
    paint.numbers[row] = label_of(top[row].first) | (tied[row] & mark);
    paint.levels[row] = to_floats(votes_of(top[row].first)) * share_of_vote;
  }
  return first_wins_ties_ ? 0 : cell_bits(tied);
}

} // namespace knn::inline neighbours
