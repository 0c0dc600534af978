#include "base/await.hpp"
#include "base/random.hpp"
#include "base/work_meter.hpp"
#include "knn/search/projection.hpp"
#include "knn/search/structure.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline neighbours {
namespace {

// With less, a search of the dimensions themselves is about as quick.
constexpr std::size_t least_rows = 2'048;
constexpr std::size_t least_dimensions = 32;
/// Beyond this, rounding alone could carry a point out of the room left around the ball.
constexpr std::size_t most_dimensions = 30'000;
constexpr std::size_t most_stages = 6;

/// One from each of `count` equal stretches of the table, however its rows are ordered, and mixed.
std::vector<std::size_t> sampled_rows(std::size_t rows, std::size_t count, std::uint64_t seed) {
  const std::size_t stretch = rows / count;
  std::vector<std::size_t> sampled(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t bits = scramble(seed * count + i);
    sampled[i] = i * rows / count + bits % stretch;
    std::swap(sampled[i], sampled[(bits >> 32U) % (i + 1)]);
  }
  return sampled;
}

/// What nearly all of the sample stays within. The rest is cut off, which costs only speed.
double usual_extent(std::vector<double> extents) {
  const auto usual = extents.end() - 1 - static_cast<std::ptrdiff_t>(extents.size() / 64);
  std::nth_element(extents.begin(), usual, extents.end());
  return std::min(2 * *usual, 1.1 * *std::max_element(usual, extents.end()));
}

Job<std::optional<Rounding>> fit_rounding(Points points, Norm norm, std::vector<std::size_t> rows) {
  const std::size_t dimensions = points.dimensions();
  std::vector<double> centre(dimensions);
  std::vector<double> buffer;
  WorkMeter meter;
  for (const std::size_t row : rows) {
    const Row point = points.read(row, buffer);
    for (std::size_t i = 0; i < dimensions; ++i) {
      centre[i] += point[i];
    }
    if (meter.due_after(3 * dimensions)) {
      co_yield 0;
    }
  }
  const bool are_bytes = points.are_bytes();
  for (double& sum : centre) {
    sum /= static_cast<double>(rows.size());
    sum = are_bytes ? std::nearbyint(sum) : sum;
  }
  std::vector<double> lengths;
  std::vector<double> widest;
  for (const std::size_t row : rows) {
    const RowGaps offsets{points.read(row, buffer).data(), centre.data()};
    lengths.push_back(Euclidean::measure(dimensions, offsets));
    widest.push_back(are_bytes ? 255 : Chebyshev::measure(dimensions, offsets));
    if (meter.due_after(4 * dimensions)) {
      co_yield 0;
    }
  }
  const double width = are_bytes ? 255 : usual_extent(std::move(widest));
  if (!(width > least_quantised_width)) {
    co_return std::nullopt;
  }
  // Two means must differ by under 2^15. Two coordinates along an axis do, through the ball.
  const double most = norm == Norm::sum ? 16'000 : 32'000;
  double steps = most / width;
  if (norm == Norm::squares) {
    steps = std::min(steps, Rounding::radius / usual_extent(std::move(lengths)));
  }
  Rounding rounding{norm, {centre, are_bytes ? std::floor(steps) : steps, -most, most}};
  if (are_bytes) {
    rounding.byte_origin.assign(centre.begin(), centre.end());
  }
  co_return rounding;
}

Job<ShortRows> rounded_rows(Points points, const Rounding* rounding,
                            std::vector<std::size_t> rows) {
  ShortRows rounded(rows.size(), rounding->width());
  std::vector<double> buffer;
  WorkMeter meter;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rounding->round(points, rows[i], buffer, rounded.row(i));
    if (meter.due_after(3 * rounding->dimensions())) {
      co_yield 0;
    }
  }
  co_return rounded;
}

/// Whether the variance is spread over most dimensions, as in noise. The mean squared cosine of two
/// points is about one over the number of directions that share it.
bool lacks_structure(const PointSample& sample) {
  const ShortRows& rows = sample.rows;
  double squared_products = 0;
  double squared_lengths = 0;
  for (std::size_t row = 0; row + 1 < rows.rows(); ++row) {
    Floats total = {};
    for (std::size_t i = 0; i < rows.width(); ++i) {
      total += to_floats(pair_products(rows.row(row)[i], rows.row(row + 1)[i]));
    }
    squared_products += std::pow(total[0] + total[1] + total[2] + total[3], 2);
    squared_lengths += static_cast<double>(squared_length(rows.row(row), rows.width()));
  }
  const double directions = squared_lengths * squared_lengths / rows.rows() / squared_products;
  return !(directions < 0.6 * static_cast<double>(sample.dimensions));
}

/// Each row's score against the probe at each stage, a row at a time.
template <Norm Kind>
std::vector<std::int32_t> scores_against(const Projection::Coordinates& rows,
                                         const Projection::Coordinates& probes, std::size_t probe) {
  std::vector<std::int32_t> scores;
  for (std::size_t row = 0; row < rows.front().rows(); ++row) {
    std::int32_t score = 0;
    for (std::size_t stage = 0; stage < rows.size(); ++stage) {
      score = score_at<Kind>(stage, rows[stage].row(row), probes[stage].row(probe),
                             rows[stage].width(), score);
      scores.push_back(score);
    }
  }
  return scores;
}

Job<Projection::Coordinates> coordinates_of(Points points, const Projection* projection,
                                            std::vector<std::size_t> rows) {
  auto coordinates = projection->room_for(0, projection->stages().size());
  Projector projector(*projection);
  WorkMeter meter;
  for (std::size_t done = 0; done < rows.size(); done += Projector::batch) {
    projector.append(points, std::span(rows).subspan(done, Projector::batch), coordinates);
    if (meter.due_after(Projector::batch * projection->cost())) {
      co_yield 0;
    }
  }
  co_return coordinates;
}

/// The time that a search would spend on a row, in that of comparing one vector. A few points are
/// looked up among a few hundred, which leaves more rows than a real search with a small k does.
Job<double> cost_per_row(Points points, const Projection* projection) {
  const std::vector<std::size_t> rows = sampled_rows(points.rows(), 256, 1);
  const std::vector<std::size_t> probes = sampled_rows(points.rows(), 16, 2);
  KNN_AWAIT(of_rows, coordinates_of(points, projection, rows), 0, 0);
  KNN_AWAIT(of_probes, coordinates_of(points, projection, probes), 0, 0);
  const std::size_t stages = of_rows.size();
  const std::size_t measuring = 16 + points.dimensions() / (points.are_bytes() ? 6 : 2);
  std::vector<double> buffers[2];
  double cost = 0;
  for (std::size_t probe = 0; probe < probes.size(); ++probe) {
    const auto scores = projection->norm() == Norm::sum
                            ? scores_against<Norm::sum>(of_rows, of_probes, probe)
                            : scores_against<Norm::squares>(of_rows, of_probes, probe);
    std::size_t best = rows[0] == probes[probe] ? 1 : 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (rows[i] != probes[probe] &&
          scores[(i + 1) * stages - 1] < scores[(best + 1) * stages - 1]) {
        best = i;
      }
    }
    const double measure = points.space->measure(points.read(probes[probe], buffers[0]),
                                                 points.read(rows[best], buffers[1]));
    const double reach = std::visit([&](const auto& metric) { return metric.reach(measure); },
                                    points.space->metric());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      cost += of_rows.front().width();
      for (std::size_t stage = 0; stage < stages && i != best; ++stage) {
        if (scores[i * stages + stage] >
            score_within(projection->norm(), projection->reach_at(stage, reach))) {
          break;
        }
        cost += stage + 1 < stages ? 4 + of_rows[stage + 1].width() : measuring;
      }
    }
  }
  co_return cost / static_cast<double>(rows.size() * probes.size());
}

} // namespace

Job<std::optional<Projection>> fit_projection(Points points) {
  const Norm norm = points.space->norm();
  const std::size_t dimensions = points.dimensions();
  if (points.rows() < least_rows || dimensions < least_dimensions || dimensions > most_dimensions ||
      (norm != Norm::squares && norm != Norm::sum)) {
    co_return std::nullopt;
  }
  const std::vector<std::size_t> rows =
      sampled_rows(points.rows(), std::clamp<std::size_t>(points.rows() / 256 * 16, 256, 2'048), 0);
  const std::vector<std::size_t> few(rows.begin(), rows.begin() + 256);
  KNN_AWAIT(rounding, fit_rounding(points, norm, few), 0, 0);
  if (!rounding) {
    co_return std::nullopt;
  }
  KNN_AWAIT(glimpse, rounded_rows(points, &*rounding, few), 0, 0);
  if (lacks_structure({std::move(glimpse), dimensions})) {
    co_return std::nullopt;
  }
  KNN_AWAIT(rounded, rounded_rows(points, &*rounding, rows), 0, 0);
  const auto sample = std::make_shared<const PointSample>(std::move(rounded), dimensions);
  std::optional<Projection> projection;
  if (norm == Norm::sum) {
    KNN_AWAIT(groups, correlated_groups(sample), 0, 0);
    projection.emplace(std::move(*rounding), std::move(groups));
  } else {
    const std::size_t stages = std::min(most_stages, 1 + dimensions / 32);
    const std::size_t count = Projection::first_axes + (stages - 1) * Projection::stage_axes;
    KNN_AWAIT(axes, principal_axes(sample, count), 0, 0);
    projection.emplace(std::move(*rounding), std::move(axes));
  }
  KNN_AWAIT(cost, cost_per_row(points, &*projection), 0, 0);
  co_return cost < static_cast<double>(dimensions) / 8 ? std::move(projection) : std::nullopt;
}

} // namespace knn::inline neighbours
