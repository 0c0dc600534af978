#include "knn/search/projection.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline neighbours {
namespace {

/// Covers the rounding of doubles: in a distance, in an offset from the centre, and in a root.
constexpr double slack = 0.01;

/// A product with an axis is in units of 2^-15 steps, and a coordinate in units of 4.
constexpr int product_shift = 17;

void pull_onto_ball(Shorts* rounded, std::size_t width) {
  const auto squares = static_cast<double>(squared_length(rounded, width));
  if (squares <= Rounding::radius * Rounding::radius) {
    return;
  }
  const double shrink = Rounding::radius / std::sqrt(squares);
  for (std::int16_t& value : std::span(reinterpret_cast<std::int16_t*>(rounded), 8 * width)) {
    value = static_cast<std::int16_t>(std::nearbyint(value * shrink));
  }
}

} // namespace

void Rounding::round(Row point, Shorts* rounded) const {
  quantiser.pack(point, rounded);
  if (norm == Norm::squares) {
    pull_onto_ball(rounded, width());
  }
}

void Rounding::round(const Points& points, std::size_t row, std::vector<double>& buffer,
                     Shorts* rounded) const {
  if (byte_origin.empty()) {
    round(points.read(row, buffer), rounded);
    return;
  }
  const std::uint8_t* __restrict const bytes = points.training->x.byte_row(row).data();
  const std::int16_t* __restrict const origin = byte_origin.data();
  auto* __restrict const values = reinterpret_cast<std::int16_t*>(rounded);
  const auto steps = static_cast<std::int16_t>(quantiser.steps_per_unit);
  for (std::size_t i = 0, count = dimensions(); i < count; ++i) {
    values[i] = static_cast<std::int16_t>((bytes[i] - origin[i]) * steps);
  }
  if (norm == Norm::squares) {
    pull_onto_ball(rounded, width());
  }
}

Projection::Projection(Rounding rounding, ShortRows axes)
    : rounding_(std::move(rounding)), axes_(std::move(axes)) {
  const double of_points = 2 * std::sqrt(rounding_.dimensions()) / 4;
  for (std::size_t used = first_axes; used <= axes_.rows(); used += stage_axes) {
    const std::size_t size = stages_.empty() ? first_axes + 1 : stage_axes + 2;
    stages_.push_back({size, size / 8, 4, of_points + std::sqrt(used + 1) + slack});
  }
}

Projection::Projection(Rounding rounding, std::vector<std::uint32_t> grouped)
    : rounding_(std::move(rounding)), grouped_(std::move(grouped)) {
  constexpr std::size_t most_at_first = 32;
  const auto groups_of = [&](std::size_t group) {
    std::size_t count = grouped_.size() / group;
    while (grouped_[(count - 1) * group] == rounding_.dimensions()) {
      --count;
    }
    return count;
  };
  std::size_t group = 2;
  while (groups_of(group) > most_at_first) {
    group *= 2;
  }
  // Pairs would take as much room as bytes, so they serve only where nothing coarser does.
  for (; group >= 4 || stages_.empty(); group /= 2) {
    const std::size_t size = groups_of(group);
    const double of_points = static_cast<double>(rounding_.dimensions()) / group;
    stages_.push_back({size, ShortRows::width_for(size), group, of_points + size + slack});
  }
}

std::size_t Projection::cost() const { return rounding_.width() * (16 + axes_.rows() / 4); }

Projection::Coordinates Projection::room_for(std::size_t rows, std::size_t stages) const {
  Coordinates coordinates;
  for (const Stage& stage : std::span(stages_).first(stages)) {
    coordinates.emplace_back(rows, stage.width);
  }
  return coordinates;
}

void Projection::project(const ShortRows& rounded, std::size_t count, Coordinates& coordinates,
                         std::size_t place, std::vector<std::int32_t>& buffer) const {
  if (norm() == Norm::sum) {
    buffer.resize(grouped_.size());
    for (std::size_t i = 0; i < count; ++i) {
      into_groups(rounded.values(i), buffer.data(), coordinates, place + i);
    }
    return;
  }
  const std::size_t axes = (first_axes + (coordinates.size() - 1) * stage_axes + 3) / 4 * 4;
  buffer.resize(count * axes);
  dot_products(rounded.row(0), count, axes_.row(0), axes, axes_.width(), buffer.data());
  for (std::size_t i = 0; i < count; ++i) {
    onto_axes(rounded.row(i), &buffer[i * axes], coordinates, place + i);
  }
}

void Projection::onto_axes(const Shorts* rounded, const std::int32_t* products,
                           Coordinates& coordinates, std::size_t place) const {
  // Squared, in the units of the products. It is below 2^62.
  std::int64_t left = squared_length(rounded, axes_.width()) << 30;
  std::int16_t left_before = 0;
  for (std::size_t stage = 0; stage < coordinates.size(); ++stage) {
    std::int16_t* const values = coordinates[stage].values(place);
    const std::size_t axes = stage == 0 ? first_axes : stage_axes;
    for (std::size_t i = 0; i < axes; ++i) {
      const std::int32_t product = *products++;
      values[i] =
          static_cast<std::int16_t>((product + (1 << (product_shift - 1))) >> product_shift);
      left -= std::int64_t{product} * product;
    }
    assert(left >= 0);
    if (stage > 0) {
      values[axes + 1] = left_before;
    }
    values[axes] = left_before =
        static_cast<std::int16_t>(std::nearbyint(std::sqrt(left) / (1 << product_shift)));
  }
}

void Projection::into_groups(const std::int16_t* rounded, std::int32_t* sums,
                             Coordinates& coordinates, std::size_t place) const {
  const std::size_t dimensions = rounding_.dimensions();
  const auto value = [&](std::size_t at) {
    return grouped_[at] < dimensions ? rounded[grouped_[at]] : 0;
  };
  const std::size_t used = stages_.front().size * stages_.front().unit;
  for (std::size_t i = 0; i < used / 2; ++i) {
    sums[i] = value(2 * i) + value(2 * i + 1);
  }
  std::size_t group = 2;
  for (std::size_t stage = coordinates.size(); stage-- > 0;) {
    for (; group < stages_[stage].unit; group *= 2) {
      for (std::size_t i = 0; i < used / group / 2; ++i) {
        sums[i] = sums[2 * i] + sums[2 * i + 1];
      }
    }
    std::int16_t* const values = coordinates[stage].values(place);
    const int shift = std::countr_zero(group);
    for (std::size_t i = 0; i < stages_[stage].size; ++i) {
      values[i] = static_cast<std::int16_t>(sums[i] >> shift);
    }
  }
}

void Projector::project(Row points, Projection::Coordinates& coordinates) {
  const std::size_t size = projection_.rounding().dimensions();
  const std::size_t count = points.size() / size;
  for (std::size_t i = 0; i < count; ++i) {
    projection_.rounding().round(points.subspan(i * size, size), rounded_.row(i));
  }
  projection_.project(rounded_, count, coordinates, 0, buffer_);
}

void Projector::append(const Points& points, std::span<const std::size_t> rows,
                       Projection::Coordinates& coordinates) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    projection_.rounding().round(points, rows[i], point_, rounded_.row(i));
  }
  const std::size_t place = coordinates.front().rows();
  for (ShortRows& stage : coordinates) {
    stage.resize(place + rows.size());
  }
  projection_.project(rounded_, rows.size(), coordinates, place, buffer_);
}

} // namespace knn::inline neighbours
