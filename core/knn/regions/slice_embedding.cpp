#include "knn/regions/slice_embedding.hpp"

#include <numeric>

namespace knn::inline neighbours {
namespace {

double dot(Row a, Row b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }
double length_of(Row vector) { return std::sqrt(dot(vector, vector)); }

void add_multiple(std::vector<double>& sum, Row vector, double factor) {
  for (std::size_t i = 0; i < sum.size(); ++i) {
    sum[i] += factor * vector[i];
  }
}

std::vector<double> direction_of(Row vector) {
  std::vector<double> direction(vector.size());
  const double length = length_of(vector);
  add_multiple(direction, vector, length > 0 ? 1 / length : 0);
  return direction;
}

double widest(double a, double b) { return std::max(std::abs(a), std::abs(b)); }

class Shear final : public SliceEmbedding {
public:
  Shear(const Space& space, const Slice& slice, const Box& cells)
      : mean_{space.whitening().mean[slice.across], space.whitening().mean[slice.upwards]} {
    const auto& [mean, transform] = space.whitening();
    const Row across = transform.row(slice.across);
    const Row upwards = transform.row(slice.upwards);
    const double x_reach = widest(cells.x_min - mean_.x, cells.x_max - mean_.x);
    const double y_reach = widest(cells.y_min - mean_.y, cells.y_max - mean_.y);
    magnitude = x_reach * length_of(across) + y_reach * length_of(upwards);
    origin.resize(mean.size());
    for (std::size_t i = 0; i < mean.size(); ++i) {
      if (i != slice.across && i != slice.upwards) {
        const double centred = space.stretch(i)(slice.through[i]) - mean[i];
        add_multiple(origin, transform.row(i), centred);
        magnitude += std::abs(centred) * length_of(transform.row(i));
      }
    }

    axes[0] = direction_of(across);
    std::vector<double> aside(upwards.begin(), upwards.end());
    // Twice, since one round leaves nearly parallel vectors short of a right angle.
    for (int round = 0; round < 2; ++round) {
      add_multiple(aside, axes[0], -dot(aside, axes[0]));
    }
    axes[1] = axes[2] = std::vector<double>(mean.size());
    if (length_of(aside) > 1e-12 * length_of(upwards)) {
      axes[1] = direction_of(aside);
    } else {
      neglected = y_reach * length_of(aside);
    }
    u_by_x_ = dot(across, axes[0]);
    u_by_y_ = dot(upwards, axes[0]);
    v_by_y_ = dot(upwards, axes[1]);
  }

  Triple position(double x, double y) const override {
    return {u_by_x_ * (x - mean_.x) + u_by_y_ * (y - mean_.y), v_by_y_ * (y - mean_.y), 0};
  }

  std::array<Triple, 2> enclose(const Box& cells) const override {
    const Triple bottom = position(cells.x_min, cells.y_min);
    const Triple top = position(cells.x_min, cells.y_max);
    return {
        {{std::min(bottom[0], top[0]), std::min(bottom[1], top[1]), 0},
         {std::max(bottom[0], top[0]) + u_by_x_ * cells.width(), std::max(bottom[1], top[1]), 0}}};
  }

private:
  Point mean_;
  double u_by_x_ = 0;
  double u_by_y_ = 0;
  double v_by_y_ = 0;
};

/// The zero query stays at the centre, where all rows are equally far, just as they should be.
class Sphere final : public SliceEmbedding {
public:
  /// `fixed` is the stretched slice, with 0 on its axes.
  Sphere(const Slice& slice, Row fixed) : height_(length_of(fixed)) {
    origin = axes[0] = axes[1] = std::vector<double>(fixed.size());
    axes[0][slice.across] = axes[1][slice.upwards] = 1;
    axes[2] = direction_of(fixed);
  }

  Triple position(double x, double y) const override {
    const double length = std::sqrt(x * x + y * y + height_ * height_);
    const double scale = length > 0 ? 1 / length : 0;
    return {x * scale, y * scale, height_ * scale};
  }

  std::array<Triple, 2> enclose(const Box& cells) const override {
    const Squares x(cells.x_min, cells.x_max);
    const Squares y(cells.y_min, cells.y_max);
    const Squares z(height_, height_);
    return {{{-highest(-cells.x_min, y, z), -highest(-cells.y_min, x, z), -highest(-height_, x, y)},
             {highest(cells.x_max, y, z), highest(cells.y_max, x, z), highest(height_, x, y)}}};
  }

private:
  struct Squares {
    Squares(double low, double high)
        : least(std::clamp(0.0, low, high) * std::clamp(0.0, low, high)),
          most(std::max(low * low, high * high)) {}
    double least;
    double most;
  };

  /// Of one coordinate of the unit vector, given its greatest value before normalising.
  static double highest(double value, Squares a, Squares b) {
    const double others = value > 0 ? a.least + b.least : a.most + b.most;
    return value == 0 ? 0 : value / std::sqrt(value * value + others);
  }

  double height_;
};

} // namespace

std::unique_ptr<SliceEmbedding> embed_slice(const Space& space, const Slice& slice,
                                            const Box& cells) {
  if (space.embedding() == Embedding::whitened) {
    auto shear = std::make_unique<Shear>(space, slice, cells);
    // So that squares fit a float.
    return shear->magnitude < 1e15 ? std::move(shear) : nullptr;
  }
  std::vector<double> fixed(slice.through.size());
  // So that the squares in a length do not underflow.
  bool too_small = std::min(cells.width(), cells.height()) < 1e-100;
  for (std::size_t i = 0; i < fixed.size(); ++i) {
    fixed[i] = i == slice.across || i == slice.upwards ? 0 : space.stretch(i)(slice.through[i]);
    too_small = too_small || (fixed[i] != 0 && std::abs(fixed[i]) < 1e-100);
  }
  return too_small ? nullptr : std::make_unique<Sphere>(slice, fixed);
}

} // namespace knn::inline neighbours
