#include "knn/regions/majority_resolver.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace knn::inline neighbours {
namespace {

static_assert(max_classes <= 128);
/// With more, votes as they rank overflow a byte.
constexpr std::int32_t most_votes_in_blocks = 126;
static_assert(most_votes_in_blocks + BlockSearch::most_rows < 256);

template <class Lanes> Lanes all_of(std::int32_t value) {
  return Lanes{} + static_cast<std::remove_cvref_t<decltype(Lanes{}[0])>>(value);
}

/// Votes and class in one integer, which is greater for more votes and then for an earlier class.
template <class Lanes> Lanes score_of(Lanes votes, std::uint8_t label) {
  return votes << 7 | all_of<Lanes>(127 - label);
}
template <class Lanes> Lanes votes_of(Lanes score) { return score >> 7; }
template <class Lanes> Lanes label_of(Lanes score) { return ~score & 127; }

template <class Lanes> struct TopTwo {
  Lanes first = {};
  Lanes second = {};

  void include(Lanes score) {
    second = greater(second, lesser(first, score));
    first = greater(first, score);
  }
  Lanes is_tied() const { return votes_of(first) == votes_of(second); }
};

/// Bit 8 * row + column is set where the cell is not 0.
std::uint64_t block_bits(const ByteBlock& cells) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    bits |= std::uint64_t{byte_bits(cells[i] != 0)} << (16 * i);
  }
  return bits;
}

} // namespace

/// Above every other class if the positive one passes its threshold, and below if not. The others
/// move up by one to leave a place for the fallback.
template <class Lanes> Lanes MajorityResolver::ranked(Lanes votes, std::uint8_t label) const {
  if (!threshold_.is_set()) {
    return votes;
  }
  if (label == threshold_.positive) {
    return Lanes(votes >= all_of<Lanes>(threshold_.votes)) & (votes + all_of<Lanes>(k_ + 2));
  }
  return label == threshold_.fallback ? votes + 1 : votes - Lanes(votes > 0);
}

template <class Lanes> Lanes MajorityResolver::unranked(Lanes votes) const {
  const Lanes lift = all_of<Lanes>(k_ + 1);
  return threshold_.is_set() ? votes - 1 - (Lanes(votes > lift) & lift) : votes;
}

MajorityResolver::MajorityResolver(const RegionMap& map, const RowList& rows, LeafSearch& search)
    : search_(search), labels_(rows.size()), k_(static_cast<std::int32_t>(map.model->k())),
      shaded_(map.request.kind == RegionKind::shaded_classes),
      marks_ties_(map.request.kind != RegionKind::classes),
      first_wins_ties_(map.model->options().ties == Ties::first) {
  assert(map.model->class_count() > 0 && map.model->class_count() <= max_classes);
  std::ranges::transform(rows, labels_.begin(), [y = map.model->training().y.data()](auto row) {
    return static_cast<std::uint8_t>(y[row]);
  });
  if (const ModelOptions& options = map.model->options();
      options.has_threshold() && map.model->class_count() > 1) {
    threshold_ = {options.threshold, static_cast<std::uint8_t>(options.positive),
                  static_cast<std::uint8_t>(options.positive == 0 ? 1 : 0),
                  std::max(static_cast<std::int32_t>(options.threshold * k_) - 1, 1)};
    while (threshold_.votes <= k_ &&
           static_cast<double>(threshold_.votes) / k_ <= options.threshold) {
      ++threshold_.votes;
    }
  }
  std::iota(levels_[0].classes.begin(), levels_[0].classes.end(), 0);
  levels_[0].class_count = map.model->class_count();
}

void MajorityResolver::enter(std::size_t depth, const RowList& newly_sure) {
  auto& sure = levels_[depth].sure;
  for (const std::uint8_t label : classes_at(depth)) {
    sure[label] = depth == 0 ? 0 : levels_[depth - 1].sure[label];
  }
  const std::uint8_t* const labels = labels_.data();
  for (const std::uint32_t row : newly_sure) {
    ++sure[labels[row]];
  }
}

/// Only for speed: if many of a long list differ in class, counting would settle nothing.
bool MajorityResolver::is_long_and_mixed(const RowList& open) const {
  if (open.size() < 64 + 8 * static_cast<std::size_t>(k_)) {
    return false;
  }
  // One row for every k or so is enough to tell.
  const std::size_t samples = std::clamp<std::size_t>(open.size() / k_, 16, 256);
  const std::size_t stride = open.size() / samples;
  const std::uint8_t first = labels_[open[0]];
  std::size_t unlike = 0;
  for (std::size_t i = 1; i < samples; ++i) {
    unlike += labels_[open[i * stride]] != first ? 1 : 0;
  }
  return unlike >= 3;
}

bool MajorityResolver::count_votes(std::size_t depth, const RowList& open,
                                   const RowStatuses* statuses) {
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
  // Counts of 16 bits are emptied into the tallies before they can overflow.
  constexpr std::size_t batch = 1U << 15U;
  const std::uint8_t* const labels = labels_.data();
  for (std::size_t first = 0; first < open.size(); first += batch) {
    for_each_status(open.subspan(first, std::min(batch, open.size() - first)),
                    statuses + first / RowStatuses::rows,
                    [&, turn = 0U](std::uint32_t row, SureAndOpen status) mutable {
                      turn ^= 1U;
                      counts_[turn][labels[row]] += status;
                    });
    for (const std::uint8_t label : classes) {
      const SureAndOpen counts = std::exchange(counts_[0][label], SureAndOpen{}) +
                                 std::exchange(counts_[1][label], SureAndOpen{});
      tallies_[label].sure += sure_half(counts);
      tallies_[label].open += open_half(counts);
    }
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
    class_count +=
        lane_bits(tally.sure + tally.open > 0) != 0 || label == threshold_.fallback ? 1 : 0;
  }
  next.class_count = class_count;
  return true;
}

unsigned MajorityResolver::settle(std::size_t depth, const Tile& /*tile*/,
                                  const Candidates& candidates, const RowStatuses* statuses,
                                  std::span<Paint, 4> paints) {
  if (!count_votes(depth, candidates.open, statuses)) {
    return 0;
  }
  TopTwo<Ints> least;
  TopTwo<Ints> most;
  for (const std::uint8_t label : classes_at(depth)) {
    least.include(score_of(ranked(tallies_[label].least, label), label));
    most.include(score_of(ranked(tallies_[label].most, label), label));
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
    shares = to_floats(unranked(votes_of(least.first))) / k;
  }
  for (unsigned lane = 0; lane < 4; ++lane) {
    paints[lane] = {static_cast<std::uint8_t>(labels[lane]), shares[lane]};
  }
  return lane_bits(settled);
}

unsigned MajorityResolver::paint_leaf(std::size_t depth, const Tile& leaf,
                                      const Candidates& candidates, LeafPaint& paint) {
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

  Block<TopTwo<Ints>> top;
  for (const std::uint8_t label : classes_at(depth)) {
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      top[row].include(score_of(ranked(votes_[label][row], label), label));
    }
  }
  const Ints mark = splat(marks_ties_ ? tie_mark : 0);
  const float share_of_vote = 1 / static_cast<float>(k_);
  Block<Ints> tied;
  for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
    tied[row] = top[row].is_tied();
    paint.numbers[row] = label_of(top[row].first) | (tied[row] & mark);
    paint.levels[row] = to_floats(unranked(votes_of(top[row].first))) * share_of_vote;
  }
  return first_wins_ties_ ? 0 : cell_bits(tied);
}

bool MajorityResolver::paints_blocks() const {
  return k_ <= most_votes_in_blocks && search_.weighting().is_uniform();
}

std::uint64_t MajorityResolver::paint_block(std::size_t depth, const BlockSearch::Choice& choice,
                                            const Candidates& candidates, BlockPaint& paint) {
  const std::span<const std::uint8_t> classes = classes_at(depth);
  for (const std::uint8_t label : classes) {
    block_votes_[label].fill(all_of<Bytes>(levels_[depth].sure[label]));
  }
  const ShortBlock limit = choice.limit;
  const ShortBlock* keys = choice.keys;
  const std::uint8_t* const labels = labels_.data();
  for (const std::uint32_t open : candidates.open) {
    ByteBlock& votes = block_votes_[labels[open]];
    for (std::size_t i = 0, row = 0; i < votes.size(); ++i, row += 2) {
      votes[i] -= narrow((*keys)[row] < limit[row], (*keys)[row + 1] < limit[row + 1]);
    }
    ++keys;
  }

  const Bytes k = all_of<Bytes>(k_);
  ByteBlock cast = {};
  ByteBlock first = {};
  ByteBlock second = {};
  ByteBlock leader = {};
#pragma GCC unroll 1
  for (const std::uint8_t label : classes) {
    ByteBlock votes = block_votes_[label];
    for (std::size_t i = 0; i < votes.size(); ++i) {
      cast[i] += votes[i];
    }
    for (std::size_t i = 0; i < votes.size() && threshold_.is_set(); ++i) {
      votes[i] = ranked(lesser(votes[i], k), label);
    }
    for (std::size_t i = 0; i < votes.size(); ++i) {
      // Classes ascend, so the last to take the lead is the greatest.
      leader[i] = greater(leader[i], votes[i] > first[i] ? all_of<Bytes>(label) : Bytes{});
      second[i] = greater(second[i], lesser(first[i], votes[i]));
      first[i] = greater(first[i], votes[i]);
    }
  }

  const Bytes mark = all_of<Bytes>(marks_ties_ ? tie_mark : 0);
  const Bytes trusts_lead = all_of<Bytes>(shaded_ || threshold_.is_set() ? 0 : -1);
  const Bytes tie_is_open = all_of<Bytes>(first_wins_ties_ ? 0 : -1);
  ByteBlock doubtful;
  for (std::size_t i = 0; i < doubtful.size(); ++i) {
    // A lead of more than the votes that are wrongly cast or left out stands whatever they are.
    const Bytes astray = greater(cast[i], k) - lesser(cast[i], k);
    const Bytes lead = first[i] - second[i];
    const Bytes tied = lead == 0;
    doubtful[i] = ((lead & trusts_lead) <= astray ? astray : Bytes{}) | (tied & tie_is_open);
    paint.labels[i] = leader[i] | (tied & mark);
  }
  paint.votes = first;
  for (std::size_t i = 0; i < first.size() && threshold_.is_set(); ++i) {
    paint.votes[i] = unranked(first[i]);
  }
  return block_bits(doubtful);
}

} // namespace knn::inline neighbours
