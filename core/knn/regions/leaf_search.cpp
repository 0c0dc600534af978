#include "knn/regions/leaf_search.hpp"

#include "knn/distance/powers.hpp"

#include <algorithm>
#include <numbers>

namespace knn::inline neighbours {
namespace {

/// The key of a row that doubles have ruled out.
constexpr float struck_out = std::numeric_limits<float>::max();

std::span<Floats> vectors_of(Block<Floats>* blocks, std::size_t count) {
  return {reinterpret_cast<Floats*>(blocks), Tile::leaf_size * count};
}

Block<Floats> least_of(const Block<Floats>* blocks, std::size_t count) {
  Block<Floats> least = blocks[0];
  for (std::size_t i = 1; i < count; ++i) {
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      least[row] = lesser(least[row], blocks[i][row]);
    }
  }
  return least;
}

} // namespace

Weighting::Weighting(const ModelOptions& options, const DistanceBounds& distance_bounds)
    : kind_(options.weights) {
  const double bandwidth = options.bandwidth * distance_bounds.unit;
  const double decay = std::numbers::log2e / (2 * bandwidth * bandwidth);
  decay_ = decay < 1e38 ? -static_cast<float>(decay) : -infinite_float;
}

void Weighting::apply(std::span<Floats> distances, const Block<Floats>& nearest) const {
  switch (kind_) {
  case Weights::uniform:
    std::ranges::fill(distances, splat(1.0F));
    break;
  case Weights::distance:
    for (Floats& value : distances) {
      value = 1.0F / value;
    }
    break;
  case Weights::inverse_square:
    for (Floats& value : distances) {
      value = 1.0F / (value * value);
    }
    break;
  case Weights::gaussian:
    for (std::size_t i = 0; i < distances.size(); ++i) {
      const Floats squares = (distances[i] - nearest[i % 4]) * (distances[i] + nearest[i % 4]);
      distances[i] = two_to_the(greater(squares * decay_, splat(-80.0F)));
    }
    break;
  }
}

Floats Weighting::weight_error(Floats error, Floats nearest) const {
  // At worst a ratio of squares: ((1 + e) / (1 - e))^2 < 1 + 4.1 e for e < 0.01, plus roundings.
  Floats ratio = 5 * error;
  if (kind_ == Weights::gaussian) {
    // A weight above the faintest has an exponent within 80 of the nearest's.
    const Floats exponent_error = ratio * (80.0F - nearest * nearest * decay_);
    ratio = exponent_error < 60.0F ? two_to_the(exponent_error) - 1.0F : splat(infinite_float);
  }
  return error < 0.01F ? ratio : splat(infinite_float);
}

void LeafSearch::choose(const Tile& leaf, const Candidates& candidates) {
  const std::size_t count = candidates.open.size();
  if (count == 0) {
    return;
  }
  Block<Floats>* const keys = keys_.reserve(count);
  const float error = distance_bounds_.measure(leaf, candidates.open, keys);
  if (are_mostly_duplicates(candidates.open)) {
    choose_in_doubles(leaf, candidates.wanted);
    return;
  }
  const Floats grow = splat(1 + distance_bounds_.tolerance);
  // Where the first row out is beyond the error of the last one in, floats have chosen rightly.
  Block<Floats> clear;
  Block<Ints> close;
  for (std::size_t row = 0; row < Tile::leaf_size; row += 2) {
    const PairList list = {&(*keys)[row], Tile::leaf_size, count};
    const auto [last_in, first_out] = selector_.cut(list, candidates.wanted);
    cutoff_[row] = last_in.first * grow + error;
    cutoff_[row + 1] = last_in.second * grow + error;
    clear[row] = first_out.first;
    clear[row + 1] = first_out.second;
    close[row] = first_out.first <= cutoff_[row];
    close[row + 1] = first_out.second <= cutoff_[row + 1];
  }
  unsigned cells = cell_bits(close);
  if (std::popcount(cells) > 4 && in_doubles_.gather(candidates.open, DuplicateChoice::most_sets)) {
    choose_in_doubles(leaf, candidates.wanted);
    return;
  }
  for (; cells != 0; cells &= cells - 1) {
    const unsigned cell = std::countr_zero(cells);
    resolve(leaf, candidates, cell,
            clear[cell / 4][cell % 4] * (1 - distance_bounds_.tolerance) - error);
  }
}

void LeafSearch::choose_in_doubles(const Tile& leaf, std::size_t wanted) {
  in_doubles_.strike_losers(leaf, wanted, keys_.data(), struck_out);
  std::ranges::fill(cutoff_.rows, splat(struck_out / 2));
}

/// Rows with keys below `clear` are in, and above the cutoff out. Orders those between in doubles,
/// and moves the keys of the losers past the cutoff.
void LeafSearch::resolve(const Tile& leaf, const Candidates& candidates, std::size_t cell,
                         float clear) {
  const std::size_t count = candidates.open.size();
  float* const keys = reinterpret_cast<float*>(keys_.data()) + cell;
  const float cutoff = cutoff_[cell / 4][cell % 4];
  std::uint32_t* const rows = close_rows_.reserve(count);
  std::uint32_t* const places = close_places_.reserve(count);
  std::size_t wanted = candidates.wanted;
  std::size_t close = 0;
  for (std::uint32_t i = 0; i < count; ++i) {
    const float key = keys[16 * i];
    rows[close] = candidates.open[i];
    places[close] = i;
    wanted -= static_cast<std::size_t>(key < clear);
    close += static_cast<std::size_t>(key >= clear) & static_cast<std::size_t>(key <= cutoff);
  }
  const std::span<const Neighbour> winners =
      wanted == 0 ? std::span<const Neighbour>()
                  : exact_.nearest(leaf.x + cell % 4, leaf.y + cell / 4, wanted, {rows, close});
  for (const Neighbour& winner : winners) {
    places[std::lower_bound(rows, rows + close, winner.row) - rows] = count;
  }
  for (const std::uint32_t place : std::span(places, close)) {
    if (place < count) {
      keys[16 * place] = struck_out;
    }
  }
}

LeafSearch::LeafWeights LeafSearch::weigh(const Tile& leaf, const Candidates& candidates) {
  const std::size_t open = candidates.open.size();
  const std::size_t count = open + candidates.sure.size();
  Block<Floats>* const keys = keys_.reserve(count);
  LeafWeights result = {.weights = weights_.reserve(count), .weight_error = {}};
  const std::span<Floats> weights = vectors_of(weights_.data(), count);
  choose(leaf, candidates);

  Block<Floats> nearest = {};
  if (!weighting_.is_uniform()) {
    const float error = distance_bounds_.measure(leaf, candidates.sure, keys + open);
    const Block<Floats> least = least_of(keys, count);
    distance_bounds_.to_distances(&(*keys)[0], weights.size(), weights.data());
    if (weighting_.needs_nearest()) {
      distance_bounds_.to_distances(least.rows, Tile::leaf_size, nearest.rows);
    }
    const float summing = summing_error(count + 4);
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      // Capped, since a denormal quotient would cost more than the rest of the leaf.
      const Floats key_error =
          distance_bounds_.tolerance + error / lesser(least[row], splat(1e12F * error));
      const Floats weight_error = weighting_.weight_error(
          distance_bounds_.sensitivity * key_error + distance_bounds_.tolerance, nearest[row]);
      result.weight_error[row] = weight_error + summing * (1.0F + weight_error);
    }
  }
  weighting_.apply(weights, nearest);

  const Choice chosen = choice();
  for (std::size_t i = 0; i < open; ++i) {
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      weights[4 * i + row] = where(chosen(i, row), weights[4 * i + row]);
    }
  }
  return result;
}

} // namespace knn::inline neighbours
