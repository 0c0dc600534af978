#include "knn/outline.hpp"

#include "knn/distance/space.hpp"

namespace knn::inline neighbours {
namespace {

/// Casts rays from the centre. A direction is in views: (1, 0) is one width of the view across.
class Tracer {
public:
  Tracer(const Model& model, const Slice& slice, Point centre, double radius, const Box& view)
      : space_(model.space()), slice_(slice), centre_(centre), radius_(radius), view_(view) {
    slice.place(centre, query_);
    origin_ = point_ = space_.point_of(query_);
    longest_ = 4 + 2 * std::hypot((centre.x - view.centre().x) / view.width(),
                                  (centre.y - view.centre().y) / view.height());
  }

  /// The axes, and the diagonals on which Chebyshev's square has its corners.
  std::vector<Point> trace() {
    const double across = distance_at({1, 0});
    const double upwards = distance_at({0, 1});
    const Point diagonal = across > 0 && upwards > 0 ? unit({upwards, across}) : unit({1, 1});
    const auto [x, y] = diagonal;
    const Point directions[] = {{1, 0},   {x, y},  {0, 1},  {-x, y}, {-1, 0},
                                {-x, -y}, {0, -1}, {x, -y}, {1, 0}};
    for (std::size_t i = 0; i + 1 < std::size(directions); ++i) {
      add_arc(cast(directions[i]), cast(directions[i + 1]), 0);
    }
    return std::move(corners_);
  }

private:
  struct Ray {
    Point direction;
    Point end;
  };

  static Point unit(Point vector) {
    const double length = std::hypot(vector.x, vector.y);
    return {vector.x / length, vector.y / length};
  }

  Point position_at(Point offset) const {
    return {centre_.x + offset.x * view_.width(), centre_.y + offset.y * view_.height()};
  }

  double distance_at(Point offset) {
    slice_.place(position_at(offset), query_);
    space_.embed_row(query_, point_);
    return space_.distance(space_.measure(origin_, point_));
  }

  Ray cast(Point direction) {
    const auto along = [&](double length) {
      return Point{direction.x * length, direction.y * length};
    };
    if (std::visit([](const auto& metric) { return metric.scales_evenly; }, space_.metric())) {
      return {direction, along(std::min(longest_, radius_ / distance_at(direction)))};
    }
    double inside = 0;
    double outside = longest_;
    for (int round = 0; round < 18; ++round) {
      const double middle = (inside + outside) / 2;
      (distance_at(along(middle)) <= radius_ ? inside : outside) = middle;
    }
    return {direction, along(inside)};
  }

  /// Adds the corners from `from` up to but not including `to`.
  void add_arc(const Ray& from, const Ray& to, int depth) {
    const Ray middle =
        cast(unit({from.direction.x + to.direction.x, from.direction.y + to.direction.y}));
    const Point chord = {to.end.x - from.end.x, to.end.y - from.end.y};
    const double area =
        chord.x * (middle.end.y - from.end.y) - chord.y * (middle.end.x - from.end.x);
    const double length = std::hypot(chord.x, chord.y);
    const bool clipped = std::hypot(middle.end.x, middle.end.y) > 0.99 * longest_;
    const double tolerance = clipped ? 0.01 : 1e-4;
    // A long edge that ends in a sharp corner looks straight until the rays come close to that.
    const bool straight = std::abs(area) <= tolerance * length && length < (clipped ? 1 : 0.1);
    if (depth >= 14 || (depth >= 2 && straight)) {
      corners_.push_back(position_at(from.end));
      return;
    }
    add_arc(from, middle, depth + 1);
    add_arc(middle, to, depth + 1);
  }

  const Space& space_;
  const Slice& slice_;
  Point centre_;
  double radius_;
  Box view_;
  double longest_ = 0;
  std::vector<double> query_;
  std::vector<double> origin_;
  std::vector<double> point_;
  std::vector<Point> corners_;
};

} // namespace

std::vector<Point> neighbourhood_outline(const Model& model, const Slice& slice, Point centre,
                                         double radius, const Box& view) {
  if (!(radius > 0 && std::isfinite(radius)) || model.options().metric == Metric::hamming) {
    return {};
  }
  return Tracer(model, slice, centre, radius, view).trace();
}

} // namespace knn::inline neighbours
