#include "knn/regions/exact_cells.hpp"

#include "knn/distance/space.hpp"

namespace knn::inline neighbours {
namespace {

constexpr std::size_t leaf_cells = Tile::leaf_size * Tile::leaf_size;

} // namespace

ExactCells::ExactCells(const RegionMap& map, const WalkedRows& rows, WorkMeter& meter)
    : map_(map), rows_(rows), meter_(meter), xs_(map.request.raster.x_centres()),
      ys_(map.request.raster.y_centres()), query_(map.request.slice.through),
      reduced_(*map.model, map.request.slice),
      measures_points_(!reduced_.reduces() || query_.size() == 2),
      points_(leaf_cells, measures_points_ ? map.model->space().dimensions() : 2),
      voter_(map.model->training(), map.model->options()) {}

void ExactCells::place(std::size_t x, std::size_t y, std::size_t slot) {
  const Space& space = map_.model->space();
  const Slice& slice = map_.request.slice;
  const double across = query_[slice.across] = xs_[std::min(x, xs_.size() - 1)];
  const double upwards = query_[slice.upwards] = ys_[std::min(y, ys_.size() - 1)];
  if (reduced_.reduces()) {
    points_(slot, measures_points_ ? slice.across : 0) = space.stretch(slice.across)(across);
    points_(slot, measures_points_ ? slice.upwards : 1) = space.stretch(slice.upwards)(upwards);
  } else {
    space.embed_query(query_, points_.row(slot));
    meter_.spend(space.cost());
  }
}

template <class M>
void ExactCells::measure(const M& metric, std::uint32_t row, std::size_t count, double* measures) {
  const Model& model = *map_.model;
  const auto from_each = [&](const double* points, Row values) {
    for (std::size_t i = 0; i < count; ++i) {
      measures[i] =
          measure_between(metric, values.size(), points + i * values.size(), values.data());
    }
    meter_.spend(count * (5 + M::cost * values.size()));
  };
  if (measures_points_) {
    const std::size_t in_model = rows_.in_model[row];
    if (model.holds_points()) {
      from_each(points_.values().data(), model.points().row(in_model));
    } else {
      from_each(points_.values().data(), model.point(in_model));
      meter_.spend(model.space().cost());
    }
    return;
  }
  const ReducedRow& reduced = reduced_.of(rows_.in_model[rows_.first_of[row]]);
  from_each(spread(reduced, count, true), reduced.values);
  spread(reduced, count, false);
}

const double* ExactCells::spread(const ReducedRow& reduced, std::size_t count, bool shown) {
  const std::size_t size = reduced.values.size();
  double* const points = reduced_points_.reserve(count * size);
  for (std::size_t i = 0; i < count; ++i) {
    points[i * size + reduced.across] = shown ? points_(i, 0) : 0;
    points[i * size + reduced.upwards] = shown ? points_(i, 1) : 0;
  }
  return points;
}

std::span<const Neighbour> ExactCells::nearest(std::size_t x, std::size_t y, std::size_t k,
                                               RowList rows, RowList more_rows) {
  place(x, y, 0);
  const auto find = [&](const auto& metric) {
    nearest_.start(k);
    for (const RowList list : {rows, more_rows}) {
      // Duplicates often come one after another.
      double measured = 0;
      std::uint32_t measured_first = std::numeric_limits<std::uint32_t>::max();
      for (const std::uint32_t row : list) {
        if (std::exchange(measured_first, rows_.first_of[row]) != rows_.first_of[row]) {
          measure(metric, row, 1, &measured);
        }
        nearest_.offer({measured, row});
      }
      meter_.spend(20 + list.size() * 4 * std::bit_width(k));
    }
    return nearest_.finish(metric);
  };
  return std::visit(find, map_.model->space().metric());
}

Paint ExactCells::paint(std::size_t x, std::size_t y, const Candidates& candidates) {
  const auto found =
      nearest(x, y, candidates.sure.size() + candidates.wanted, candidates.sure, candidates.open);
  neighbours_.resize(found.size());
  std::ranges::transform(found, neighbours_.begin(), [&](const Neighbour& neighbour) {
    return Neighbour{neighbour.distance, rows_.in_model[neighbour.row]};
  });
  return paint_for(map_, voter_, neighbours_, query_);
}

void ExactCells::measure_leaf(const Tile& leaf, RowList rows, double* measures) {
  for (std::size_t cell = 0; cell < leaf_cells; ++cell) {
    place(leaf.x + cell % Tile::leaf_size, leaf.y + cell / Tile::leaf_size, cell);
  }
  const auto measure_all = [&](const auto& metric) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      measure(metric, rows[i], leaf_cells, measures + i * leaf_cells);
    }
  };
  std::visit(measure_all, map_.model->space().metric());
}

} // namespace knn::inline neighbours
