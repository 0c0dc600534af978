#include "data/import/profile.hpp"

#include "data/columns.hpp"
#include "data/import/spelling.hpp"

#include <algorithm>

namespace knn::inline data {
namespace {

std::vector<double> sample_of(const Column& column) {
  constexpr std::size_t most = 1000;
  std::vector<double> sample;
  for (const std::size_t row : spread_sample(column.cells.size(), most)) {
    sample.push_back(column.cells[row]);
  }
  return sample;
}

/// Whether the cells start 0, 1, 2 or 1, 2, 3, or in the first column rise by one from anywhere.
bool counts_rows(const Column& column, const ColumnPlace& place) {
  // Under a name such as "hours", a short run is more likely a measurement.
  const std::size_t fewest = place.named ? 20 : 4;
  const std::size_t rows = std::min(column.cells.size(), sample_lines);
  const double first = rows > 0 ? column.cells[0] : 0;
  const bool from_start = first == 0 || first == 1 || (place.position == 0 && !place.named);
  if (column.kind != ColumnKind::number || rows < fewest || !from_start) {
    return false;
  }
  for (std::size_t row = 1; row < rows; ++row) {
    if (column.cells[row] != first + static_cast<double>(row)) {
      return false;
    }
  }
  return true;
}

bool is_named_as_id(std::string_view name) {
  const auto words = words_of(name);
  return name == "#" || (!words.empty() && (is_one_of(words.back(), {"id", "uuid"}) ||
                                            is_one_of(words.front(), {"id", "unnamed"})));
}

/// These also name measurements, such as "body mass index", so the cells have to agree.
bool may_be_named_as_id(std::string_view name) {
  const auto words = words_of(name);
  return !words.empty() &&
         (is_one_of(words.back(), {"index", "idx", "no", "nr", "number", "row", "rownames", "key",
                                   "code", "serial"}) ||
          (words.size() == 1 && words.back().size() > 5 && words.back().ends_with("id")));
}

bool identifies(const Column& column, const ColumnPlace& place, const ColumnProfile& profile) {
  const bool nearly_unique = profile.filled >= 4 && profile.distinct * 10 >= profile.filled * 9;
  const bool row_names = place.position == 0 && !place.named && place.file_has_names;
  if (is_named_as_id(column.name) || (row_names && nearly_unique) || counts_rows(column, place)) {
    return true;
  }
  if (column.kind == ColumnKind::text) {
    return nearly_unique || (profile.distinct > 20 && profile.distinct * 2 > profile.filled);
  }
  constexpr double least_serial = 10'000;
  const bool serials =
      place.position == 0 && !place.named &&
      std::ranges::count_if(profile.sample, [](double cell) { return cell >= least_serial; }) * 2 >
          std::ssize(profile.sample);
  return profile.whole_numbers && nearly_unique && (serials || may_be_named_as_id(column.name));
}

} // namespace

std::vector<std::string> words_of(std::string_view name) {
  std::string spaced;
  for (const char letter : name) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    if (capital && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z') {
      spaced += ' ';
    }
    spaced += std::string_view("_-.:()/").find(letter) == std::string_view::npos ? letter : ' ';
  }
  std::vector<std::string> words;
  for (std::string_view rest = spaced; !rest.empty();) {
    if (const auto word = take_until(rest, ' '); !word.empty()) {
      words.push_back(lowered(word));
    }
  }
  return words;
}

ColumnProfile profile_of(const Column& column, const ColumnPlace& place) {
  ColumnProfile profile{.role = place.role, .named = place.named, .sample = sample_of(column)};
  std::vector<double> values = profile.sample;
  std::erase_if(values, is_missing);
  profile.filled = values.size();
  profile.whole_numbers =
      column.kind == ColumnKind::number &&
      std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
  std::ranges::sort(values);
  profile.distinct = values.size() - std::ranges::unique(values).size();
  profile.identifies = identifies(column, place, profile);
  return profile;
}

} // namespace knn::inline data
