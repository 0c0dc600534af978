#include "plot/borders.hpp"

#include <bit>

namespace knn::inline plot {
namespace {

/// Each corner between cells has a bit for each way in which a border leaves it.
enum Way : std::uint8_t { right = 1, up = 2, left = 4, down = 8, ways = 15, junction = 16 };

constexpr std::size_t cells_between_pauses = 200'000;

class Corners {
public:
  explicit Corners(const LabelGrid& grid)
      : stride_(grid.width + 1), bits_(stride_ * (grid.height + 1)) {}

  std::size_t size() const { return bits_.size(); }
  bool has_way(std::size_t corner) const { return (bits_[corner] & ways) != 0; }
  bool is_junction(std::size_t corner) const { return (bits_[corner] & junction) != 0; }

  /// Rows are added in order. Each completes the corners along its lower side.
  void add_row(const LabelGrid& grid, std::size_t y) {
    const std::uint32_t* row = &grid.labels[y * grid.width];
    const std::uint32_t* below = y > 0 ? row - grid.width : row;
    for (std::size_t x = 0; x < grid.width; ++x) {
      const std::size_t corner = y * stride_ + x;
      if (x > 0 && row[x] != row[x - 1]) {
        bits_[corner] |= up;
        bits_[corner + stride_] |= down;
      }
      if (row[x] != below[x]) {
        bits_[corner] |= right;
        bits_[corner + 1] |= left;
      }
    }
  }

  void mark_junctions() {
    for (std::uint8_t& bits : bits_) {
      if (bits != 0 && std::popcount(bits) != 2) {
        bits |= junction;
      }
    }
  }

  /// Follows a border to its end, using it up. It runs through the middles of the cells' sides.
  Polyline walk(std::size_t corner) {
    Polyline line{position(corner)};
    do {
      const auto way = static_cast<Way>(1U << std::countr_zero(bits_[corner]));
      const std::size_t step = way == right || way == left ? 1 : stride_;
      const std::size_t next = way <= up ? corner + step : corner - step;
      bits_[corner] ^= way;
      bits_[next] ^= way <= up ? way << 2U : way >> 2U;
      line.push_back({(position(corner).x + position(next).x) / 2,
                      (position(corner).y + position(next).y) / 2});
      corner = next;
    } while (!is_junction(corner) && has_way(corner));
    line.push_back(position(corner));
    return line;
  }

private:
  Point position(std::size_t corner) const {
    const std::size_t row = corner / stride_;
    return {static_cast<double>(corner % stride_), static_cast<double>(row)};
  }

  std::size_t stride_;
  std::vector<std::uint8_t> bits_;
};

void smooth(Polyline& line) {
  for (int pass = 0; pass < 3; ++pass) {
    Point before = line.front();
    for (std::size_t index = 1; index + 1 < line.size(); ++index) {
      const Point here = line[index];
      line[index] = {(before.x + 2 * here.x + line[index + 1].x) / 4,
                     (before.y + 2 * here.y + line[index + 1].y) / 4};
      before = here;
    }
  }
}

Polyline finished(Polyline line, const LabelGrid& grid) {
  smooth(line);
  line = simplified(line, 0.45);
  for (Point& point : line) {
    point = {grid.box.x_min + point.x / static_cast<double>(grid.width) * grid.box.width(),
             grid.box.y_min + point.y / static_cast<double>(grid.height) * grid.box.height()};
  }
  return line;
}

} // namespace

Job<std::vector<Polyline>> trace_borders(LabelGrid grid) {
  Corners corners(grid);
  for (std::size_t y = 0; y < grid.height; ++y) {
    corners.add_row(grid, y);
    if ((y + 1) * grid.width % cells_between_pauses < grid.width) {
      co_yield 0.5 * static_cast<double>(y) / static_cast<double>(grid.height);
    }
  }
  corners.mark_junctions();

  std::vector<Polyline> lines;
  // Once the lines between junctions are used up, only loops are left.
  for (const bool loops : {false, true}) {
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      while (corners.has_way(corner) && (loops || corners.is_junction(corner))) {
        lines.push_back(finished(corners.walk(corner), grid));
        if (lines.size() % 256 == 0) {
          co_yield 0.75;
        }
      }
    }
  }
  co_return lines;
}

} // namespace knn::inline plot
