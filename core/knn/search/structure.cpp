#include "knn/search/structure.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/search/projection.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knn::inline neighbours {
namespace {

using Vector = std::vector<Floats>;

Vector vector_of(std::size_t width, std::size_t size, auto value) {
  Vector vector(2 * width);
  for (std::size_t i = 0; i < size; ++i) {
    reinterpret_cast<float*>(vector.data())[i] = static_cast<float>(value(i));
  }
  return vector;
}

float dot(const Vector& a, const Vector& b) {
  Floats totals[2] = {};
  for (std::size_t i = 0; i < a.size(); i += 2) {
    totals[0] += a[i] * b[i];
    totals[1] += a[i + 1] * b[i + 1];
  }
  const Floats total = totals[0] + totals[1];
  return total[0] + total[1] + total[2] + total[3];
}

void add_multiple(Vector& to, const Vector& from, float factor) {
  for (std::size_t i = 0; i < to.size(); ++i) {
    to[i] += from[i] * factor;
  }
}

/// Writes it at that length, rounded. Zero stays zero.
void round_to_length(const Vector& vector, double length, Shorts* rounded) {
  const float squares = dot(vector, vector);
  const auto scale = static_cast<float>(squares > 0 ? length / std::sqrt(squares) : 0);
  for (std::size_t i = 0; i < vector.size(); i += 2) {
    // Adding this leaves the nearest whole number in the low bits.
    const auto low = std::bit_cast<Shorts>(vector[i] * scale + 0x1.8p23F);
    const auto high = std::bit_cast<Shorts>(vector[i + 1] * scale + 0x1.8p23F);
    rounded[i / 2] = __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14);
  }
}

/// Gram-Schmidt: makes `axes[index]` a unit vector at right angles to those before it, or zero if
/// they leave nothing of it.
void orthonormalise(std::vector<Vector>& axes, std::size_t index) {
  Vector& axis = axes[index];
  float squares = dot(axis, axis);
  // Where most of it cancels, what is left is askew, and goes through again.
  for (int pass = 0; pass < 3 && squares > 1e-20F; ++pass) {
    for (const Vector& earlier : std::span(axes).first(index)) {
      add_multiple(axis, earlier, -dot(axis, earlier));
    }
    const float before = std::exchange(squares, dot(axis, axis));
    if (squares > 1e-3F * before) {
      for (Floats& four : axis) {
        four /= std::sqrt(squares);
      }
      return;
    }
  }
  std::ranges::fill(axis, Floats{});
}

constexpr std::size_t batch = 16;

/// `dot_products` of all rows.
Job<std::vector<std::int32_t>> all_products(const ShortRows* a, const ShortRows* b) {
  std::vector<std::int32_t> products(a->rows() * b->rows());
  WorkMeter meter;
  for (std::size_t row = 0; row < a->rows(); row += batch) {
    dot_products(a->row(row), std::min(batch, a->rows() - row), b->row(0), b->rows(), a->width(),
                 &products[row * b->rows()]);
    if (meter.due_after(batch * b->rows() * (2 + a->width() / 4))) {
      co_yield 0;
    }
  }
  co_return products;
}

/// The first `rows` of the sample, with a row for each dimension.
Job<ShortRows> columns_of(const PointSample* sample, std::size_t rows) {
  ShortRows columns(sample->dimensions, rows / 8);
  WorkMeter meter;
  for (std::size_t first = 0; first < rows; first += 8) {
    for (std::size_t i = 0; i < sample->dimensions; ++i) {
      for (std::size_t row = first; row < first + 8; ++row) {
        columns.values(i)[row] = sample->rows.values(row)[i];
      }
    }
    if (meter.due_after(16 * sample->dimensions)) {
      co_yield 0;
    }
  }
  co_return columns;
}

/// The square of the most by which rows lengthen a vector is the largest eigenvalue of their
/// products with each other, and so at most the largest sum of sizes in a row of those
/// (Gershgorin).
double most_stretch(const std::vector<std::int32_t>& products, std::size_t rows) {
  double most = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    double sum = 0;
    for (const std::int32_t product : std::span(products).subspan(row * rows, rows)) {
      sum += std::abs(product);
    }
    most = std::max(most, sum);
  }
  return std::sqrt(most);
}

struct Group {
  std::vector<std::uint32_t> members;
  /// The members' sum in each row of the sample.
  Vector sums;
};

/// Gives each group in turn, the most varied first, the free one that is most correlated with it.
Job<std::vector<Group>> pair_groups(std::vector<Group> groups, std::uint32_t nobody) {
  std::vector<std::pair<float, std::size_t>> by_spread;
  by_spread.reserve(groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    by_spread.emplace_back(-dot(groups[i].sums, groups[i].sums), i);
  }
  // One that has an empty place stays last, so that no empty places lie between the others.
  const bool last_is_short = groups.back().members.back() == nobody;
  std::sort(by_spread.begin(), by_spread.end() - (last_is_short ? 1 : 0));
  const std::size_t width = groups.front().sums.size() / 2;
  ShortRows directions(groups.size() + 3, width);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    round_to_length(groups[by_spread[i].second].sums, 30'000, directions.row(i));
  }
  std::vector<std::int32_t> likeness(groups.size() + 3);
  std::vector<char> taken(groups.size());
  std::vector<Group> pairs;
  WorkMeter meter;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (taken[i] != 0) {
      continue;
    }
    const std::size_t later = groups.size() - i - 1;
    dot_products(directions.row(i), 1, directions.row(i + 1), (later + 3) / 4 * 4, width,
                 likeness.data());
    std::size_t best = 0;
    for (std::size_t j = i + 1; j < groups.size(); ++j) {
      const bool is_last_resort = last_is_short && j + 1 == groups.size();
      if (taken[j] == 0 &&
          (best == 0 || (!is_last_resort && likeness[j - i - 1] > likeness[best - i - 1]))) {
        best = j;
      }
    }
    Group& pair = pairs.emplace_back(std::move(groups[by_spread[i].second]));
    if (best == 0) {
      pair.members.resize(2 * pair.members.size(), nobody);
    } else {
      const Group& other = groups[by_spread[best].second];
      pair.members.insert(pair.members.end(), other.members.begin(), other.members.end());
      add_multiple(pair.sums, other.sums, 1);
      taken[best] = 1;
    }
    if (meter.due_after(later * width / 2)) {
      co_yield 0;
    }
  }
  co_return pairs;
}

} // namespace

/// Subspace iteration: the axes are multiplied by the sample's covariance, as a product with the
/// sample and then with its transpose, and made orthonormal again.
Job<ShortRows> principal_axes(std::shared_ptr<const PointSample> sample, std::size_t count) {
  constexpr int rounds = 2;
  const ShortRows& rows = sample->rows;
  const std::size_t padded = (count + 3) / 4 * 4;
  KNN_AWAIT(columns, columns_of(sample.get(), rows.rows()), 0, 0);
  double longest = 1;
  for (std::size_t i = 0; i < columns.rows(); ++i) {
    longest = std::max(longest, std::sqrt(squared_length(columns.row(i), columns.width())));
  }
  std::vector<Vector> axes(count);
  ShortRows rounded(padded, rows.width());
  // Rows of the sample are a better start than chance.
  std::copy(rows.row(0), rows.row(std::min(count, rows.rows())), rounded.row(0));
  for (Shorts& eight : std::span(rounded.row(0), count * rows.width())) {
    eight /= 2;
  }
  ShortRows loadings(padded, columns.width());
  double length = Projection::axis_unit - 32;
  WorkMeter meter;
  for (int round = 0; round < rounds; ++round) {
    KNN_AWAIT(along, all_products(&rows, &rounded), 0, 0);
    for (std::size_t axis = 0; axis < count; ++axis) {
      const auto value = [&](std::size_t row) { return along[row * padded + axis]; };
      round_to_length(vector_of(columns.width(), rows.rows(), value),
                      std::min(32'000.0, 2e9 / longest), loadings.row(axis));
    }
    KNN_AWAIT(turned, all_products(&columns, &loadings), 0, 0);
    for (std::size_t axis = 0; axis < count; ++axis) {
      const auto value = [&](std::size_t i) { return turned[i * padded + axis]; };
      axes[axis] = vector_of(rows.width(), sample->dimensions, value);
      orthonormalise(axes, axis);
      round_to_length(axes[axis], length, rounded.row(axis));
      if (meter.due_after(4 * (axis + 8) * rows.width())) {
        co_yield 0;
      }
    }
  }
  // Rounding leaves them not quite orthonormal, so they are shortened until they lengthen nothing.
  for (;;) {
    KNN_AWAIT(products, all_products(&rounded, &rounded), 0, 0);
    const double stretch = most_stretch(products, padded) / (Projection::axis_unit - 1);
    if (stretch <= 1) {
      co_return rounded;
    }
    length /= stretch + 2e-4;
    for (std::size_t axis = 0; axis < count; ++axis) {
      round_to_length(axes[axis], length, rounded.row(axis));
    }
  }
}

Job<std::vector<std::uint32_t>> correlated_groups(std::shared_ptr<const PointSample> sample) {
  const std::size_t rows = std::min<std::size_t>(sample->rows.rows(), 512);
  const auto nobody = static_cast<std::uint32_t>(sample->dimensions);
  KNN_AWAIT(columns, columns_of(sample.get(), rows), 0, 0);
  std::vector<Group> groups;
  for (std::uint32_t i = 0; i < nobody; ++i) {
    const auto value = [&](std::size_t row) { return columns.values(i)[row]; };
    groups.push_back({{i}, vector_of(columns.width(), rows, value)});
  }
  while (groups.size() > 1) {
    KNN_AWAIT(pairs, pair_groups(std::move(groups), nobody), 0, 0);
    groups = std::move(pairs);
  }
  co_return groups.front().members;
}

} // namespace knn::inline neighbours
