#include "learn/split.hpp"

#include "base/random.hpp"
#include "base/sorting.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <set>

namespace knn::inline learn {
namespace {

using Rows = std::vector<std::size_t>;

/// The ascending rows of each class that has any, in the order of the classes.
std::vector<Rows> rows_by_class(std::span<const double> classes) {
  std::vector<Rows> groups;
  for (std::size_t row = 0; row < classes.size(); ++row) {
    const auto position = static_cast<std::size_t>(classes[row]);
    groups.resize(std::max(groups.size(), position + 1));
    groups[position].push_back(row);
  }
  std::erase_if(groups, [](const Rows& group) { return group.empty(); });
  return groups;
}

/// Shares `draws` among classes by largest remainder, drawing lots between equal remainders. The
/// order of the arithmetic and of the lots decides which rows a seed gives.
Rows apportion(const Rows& sizes, std::size_t draws, Random& random) {
  const auto total = static_cast<double>(std::reduce(sizes.begin(), sizes.end()));
  Rows shares;
  std::vector<double> remainders;
  for (const std::size_t size : sizes) {
    const double exact = static_cast<double>(size) / total * static_cast<double>(draws);
    shares.push_back(static_cast<std::size_t>(exact));
    remainders.push_back(exact - std::floor(exact));
  }
  std::size_t missing = draws - std::reduce(shares.begin(), shares.end());
  for (const double remainder :
       std::set<double, std::greater<>>(remainders.begin(), remainders.end())) {
    if (missing == 0) {
      break;
    }
    Rows level;
    for (std::size_t group = 0; group < sizes.size(); ++group) {
      if (remainders[group] == remainder) {
        level.push_back(group);
      }
    }
    random.shuffle(level);
    level.resize(std::min(level.size(), missing));
    missing -= level.size();
    for (const std::size_t group : level) {
      ++shares[group];
    }
  }
  return shares;
}

Result<Split> stratified_split(std::span<const double> classes, std::size_t test_count,
                               Random& random) {
  std::vector<Rows> groups = rows_by_class(classes);
  Rows sizes;
  for (const Rows& group : groups) {
    if (group.size() < 2) {
      return Error{tr("stratify needs at least 2 rows of every class, but row {row} (counting from "
                      "0) is alone in its class.",
                      std::to_string(group.front()))};
    }
    sizes.push_back(group.size());
  }
  const std::size_t train_count = classes.size() - test_count;
  if (std::min(train_count, test_count) < groups.size()) {
    return Error{tr("stratify needs a row of each of the {classes} classes on both sides, but "
                    "testSize gives {training_rows} and {test_rows}.",
                    groups.size(),
                    tr_count("{count} training row", "{count} training rows", train_count),
                    tr_count("{count} test row", "{count} test rows", test_count))};
  }
  const Rows train_sizes = apportion(sizes, train_count, random);
  std::ranges::transform(sizes, train_sizes, sizes.begin(), std::minus{});
  // All that is left is tested, but the lots drawn here move the generator on.
  apportion(sizes, test_count, random);

  Split split;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    Rows& rows = groups[group];
    random.shuffle(rows);
    const auto cut = rows.begin() + static_cast<std::ptrdiff_t>(train_sizes[group]);
    split.train.insert(split.train.end(), rows.begin(), cut);
    split.test.insert(split.test.end(), cut, rows.end());
  }
  random.shuffle(split.train);
  random.shuffle(split.test);
  return split;
}

Folds plain_folds(std::size_t rows, std::size_t count, Random& random) {
  Folds folds{count, Rows(rows)};
  const Rows order = random.permutation(rows);
  std::size_t dealt = 0;
  for (std::size_t fold = 0; fold < count; ++fold) {
    const std::size_t end = dealt + rows / count + (fold < rows % count ? 1 : 0);
    for (; dealt < end; ++dealt) {
      folds.of_row[order[dealt]] = fold;
    }
  }
  return folds;
}

/// Deals the rows round the folds class by class, in the order in which the classes first appear.
Result<Folds> stratified_folds(std::span<const double> classes, std::size_t count, Random& random) {
  std::vector<Rows> groups = rows_by_class(classes);
  const std::size_t largest = std::ranges::max_element(groups, {}, &Rows::size)->size();
  if (count > largest) {
    return Error{tr("folds must be at most {most}, the size of the largest class, when stratified, "
                    "not {folds}.",
                    largest, count)};
  }
  sort_by(groups, [](const Rows& group) { return group.front(); });
  Folds folds{count, Rows(classes.size())};
  std::size_t dealt = 0;
  for (const Rows& group : groups) {
    Rows places(group.size());
    std::ranges::generate(places, [&] { return dealt++ % count; });
    std::ranges::sort(places);
    random.shuffle(places);
    for (std::size_t member = 0; member < group.size(); ++member) {
      folds.of_row[group[member]] = places[member];
    }
  }
  return folds;
}

} // namespace

Result<Split> train_test_split(std::size_t rows, double test_size, std::uint32_t seed,
                               std::span<const double> classes) {
  assert(classes.empty() || classes.size() == rows);
  if (std::isnan(test_size) || test_size <= 0 || test_size >= 1) {
    return Error{
        tr("testSize must be a number above 0 and below 1, not {share}.", exact_text(test_size))};
  }
  const auto test_count =
      static_cast<std::size_t>(std::ceil(test_size * static_cast<double>(rows)));
  if (test_count >= rows) {
    return Error{
        tr_count("testSize must leave a training row, but {share} of {count} row leaves none.",
                 "testSize must leave a training row, but {share} of {count} rows leaves none.",
                 rows, exact_text(test_size))};
  }
  Random random(seed);
  if (!classes.empty()) {
    return stratified_split(classes, test_count, random);
  }
  const Rows order = random.permutation(rows);
  const auto cut = order.begin() + static_cast<std::ptrdiff_t>(test_count);
  return Split{{cut, order.end()}, {order.begin(), cut}};
}

Split Folds::split(std::size_t fold) const {
  Split sides;
  for (std::size_t row = 0; row < of_row.size(); ++row) {
    (of_row[row] == fold ? sides.test : sides.train).push_back(row);
  }
  return sides;
}

Result<Folds> make_folds(std::size_t rows, std::size_t count, std::uint32_t seed,
                         std::span<const double> classes) {
  assert(classes.empty() || classes.size() == rows);
  if (count < 2 || count > rows) {
    return Error{
        tr("folds must be from 2 to the number of rows ({rows}), not {folds}.", rows, count)};
  }
  Random random(seed);
  if (classes.empty()) {
    return plain_folds(rows, count, random);
  }
  return stratified_folds(classes, count, random);
}

} // namespace knn::inline learn
