#include "data/import/profile.hpp"

#include "base/random.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>

namespace knn::inline data {
namespace {

/// Those that are not missing, in the order of their rows.
using Values = std::span<const double>;

void count_texts(const Column& column, Values values, ColumnProfile& profile) {
  std::vector<std::size_t> counts(column.levels->size());
  for (const double value : values) {
    const std::size_t count = ++counts[static_cast<std::size_t>(value)];
    profile.distinct += count == 1 ? 1 : 0;
    profile.commonest = std::max(profile.commonest, count);
  }
}

/// In a small hash table, as this runs over every cell of a column with few values.
void count_numbers(Values values, ColumnProfile& profile) {
  constexpr std::size_t slots = 512;
  static_assert(slots > 2 * max_classes);
  std::array<double, slots> held{};
  std::array<std::size_t, slots> counts{};
  for (const double value : values) {
    std::size_t slot = scramble(std::bit_cast<std::uint64_t>(value + 0.0)) % slots; // -0 is 0
    while (counts[slot] > 0 && held[slot] != value) {
      slot = (slot + 1) % slots;
    }
    held[slot] = value;
    if (counts[slot]++ == 0 && ++profile.distinct > max_classes) {
      return;
    }
  }
  profile.commonest = std::ranges::max(counts);
}

/// The share of values that follow the one before in this way.
template <class Follows> double share_of_steps(Values values, Follows follows) {
  std::size_t count = 0;
  for (std::size_t at = 1; at < values.size(); ++at) {
    count += follows(values[at - 1], values[at]) ? 1 : 0;
  }
  return values.size() < 2 ? 0
                           : static_cast<double>(count) / static_cast<double>(values.size() - 1);
}

bool counts_on(double before, double value) { return value == before + 1; }

bool is_nearly_unique(std::size_t distinct, std::size_t filled) {
  return filled >= 4 && distinct * 10 >= filled * 9;
}

bool is_nearly_unique(Values values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  return is_nearly_unique(sorted.size() - std::ranges::unique(sorted).size(), values.size());
}

/// Whether the cells go 0, 1, 2 or 1, 2, 3, or count on from where no year or size would.
bool counts_rows(Values values, const ColumnPlace& place) {
  // Under a name such as "hours", a short run is more likely a measurement.
  const std::size_t fewest = place.named ? 20 : 4;
  constexpr double past_years = 2200;
  if (values.size() < fewest) {
    return false;
  }
  const bool from_start = values[0] == 0 || values[0] == 1 ||
                          (place.position == 0 && (!place.named || values[0] > past_years));
  return from_start && values.back() - values[0] + 1 >= static_cast<double>(values.size()) &&
         share_of_steps(values, counts_on) >= 0.9;
}

/// Large numbers that differ may as well be incomes or distances. Serial numbers are also given out
/// in order, or else are long and start alike.
bool are_serials(Values values, const ColumnProfile& profile) {
  const Values first = values.first(std::min<std::size_t>(values.size(), 1000));
  const auto large = std::ranges::count_if(first, [](double value) { return value >= 10'000; });
  const auto sorts_as_text = [](double a, double b) { return exact_text(a) <= exact_text(b); };
  return large * 2 > std::ssize(first) &&
         ((profile.lowest >= 100'000 && profile.highest < 2 * profile.lowest) ||
          share_of_steps(first, std::less_equal()) > 0.75 ||
          share_of_steps(first, sorts_as_text) > 0.75);
}

bool is_named_id(const ColumnProfile& profile) {
  return profile.name.is_id() && !(profile.name.names_classes() && profile.repeats()); // "class_id"
}

bool identifies(const Column& column, Values values, const ColumnPlace& place,
                const ColumnProfile& profile) {
  const bool first_unnamed = place.position == 0 && !place.named;
  if (profile.name.is_id()) {
    return is_named_id(profile);
  }
  if (column.kind == ColumnKind::text) {
    return is_nearly_unique(profile.distinct, profile.filled) ||
           (profile.distinct > 20 && profile.distinct * 2 > profile.filled);
  }
  if (first_unnamed && place.file_has_names && is_nearly_unique(values)) {
    return true;
  }
  if (!profile.whole_numbers) {
    return false;
  }
  return counts_rows(values, place) ||
         ((profile.name.may_be_id() || (first_unnamed && are_serials(values, profile))) &&
          is_nearly_unique(values));
}

template <class Value>
std::vector<std::size_t> restarts_of(const std::vector<Value>& values,
                                     const ColumnProfile& profile) {
  constexpr std::size_t shortest_run = 5; // on average
  std::vector<std::size_t> rows;
  if (profile.lowest != 0 && profile.lowest != 1) {
    return rows;
  }
  const auto restarts = [&](std::size_t row) { return values[row] != values[row - 1] + 1; };
  // They are counted first, as nearly every column turns out to have too many.
  for (std::size_t row = 1, runs = 1; row < values.size(); ++row) {
    runs += restarts(row) ? 1 : 0;
    if (runs * shortest_run > values.size()) {
      return rows;
    }
  }
  for (std::size_t row = 1; row < values.size(); ++row) {
    if (restarts(row)) {
      rows.push_back(row);
    }
  }
  return rows;
}

/// A column of bytes that is this long repeats itself too much for its values to identify rows.
constexpr std::size_t many_bytes = 512;

/// The same figures as for any other numbers, several times as fast: images have millions of cells.
void profile_bytes(const Column& column, ColumnProfile& profile) {
  std::vector<std::uint8_t> values(column.cells.size());
  column.cells.copy_to(0, std::span(values));
  // In a run of equal values, each addition to one tally would wait for the one before.
  constexpr std::size_t ways = 4;
  std::array<std::array<std::uint32_t, ways>, 256> tallies{};
  std::size_t row = 0;
  for (; row + ways <= values.size(); row += ways) {
    for (std::size_t way = 0; way < ways; ++way) {
      ++tallies[values[row + way]][way];
    }
  }
  for (; row < values.size(); ++row) {
    ++tallies[values[row]][0];
  }
  for (std::size_t value = 0; value < tallies.size(); ++value) {
    const auto& tally = tallies[value];
    if (const auto count = std::accumulate(tally.begin(), tally.end(), std::size_t{0}); count > 0) {
      profile.highest = static_cast<double>(value);
      profile.lowest = profile.distinct++ == 0 ? profile.highest : profile.lowest;
      profile.commonest = std::max(profile.commonest, count);
    }
  }
  if (profile.distinct > max_classes) {
    profile.distinct = max_classes + 1;
    profile.commonest = 0;
  }
  profile.filled = values.size();
  profile.whole_numbers = true;
  profile.identifies = is_named_id(profile);
  profile.restarts = restarts_of(values, profile);
}

} // namespace

ColumnProfile profile_of(const Column& column, const ColumnPlace& place) {
  ColumnProfile profile{ColumnName(place.named ? column.name : ""), place.declared, place.named};
  if (column.kind == ColumnKind::number && column.cells.size() >= many_bytes &&
      column.cells.all_bytes()) {
    profile_bytes(column, profile);
    return profile;
  }
  std::vector<double> values = column.cells.to_vector();
  std::erase_if(values, [](double cell) { return is_missing(cell); });
  profile.filled = values.size();
  if (column.kind == ColumnKind::text) {
    count_texts(column, values, profile);
  } else if (!values.empty()) {
    count_numbers(values, profile);
    profile.whole_numbers =
        std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    profile.lowest = profile.highest = values[0];
    for (const double value : values) {
      profile.lowest = std::min(profile.lowest, value);
      profile.highest = std::max(profile.highest, value);
    }
  }
  profile.identifies = identifies(column, values, place, profile);
  if (profile.whole_numbers && values.size() == column.cells.size()) {
    profile.restarts = restarts_of(values, profile);
  }
  return profile;
}

bool is_categorical(const Column& column, const ColumnProfile& profile) {
  if (column.kind == ColumnKind::text || profile.distinct > max_classes) {
    return profile.distinct <= max_classes;
  }
  // So many of each of 1, 2, 3 and so on is a design, which no measurement follows.
  const bool designed = profile.lowest >= 0 && profile.lowest <= 1 && profile.commonest >= 3 &&
                        profile.commonest * profile.distinct == profile.filled &&
                        profile.highest - profile.lowest < static_cast<double>(profile.distinct);
  return profile.whole_numbers && (profile.name.names_classes() || designed ||
                                   (profile.repeats() && profile.distinct <= 10));
}

} // namespace knn::inline data
