#include "knn/regions/by_query.hpp"

#include "base/work_meter.hpp"
#include "knn/distance/space.hpp"
#include "knn/regions/layers.hpp"
#include "knn/search.hpp"

namespace knn::inline neighbours {
namespace {

/// Where the runs of cells that have the same neighbours begin along one axis, and the last ends.
std::vector<std::size_t> run_starts(const Model& model, std::size_t feature,
                                    std::vector<double> centres) {
  for (double& centre : centres) {
    centre = model.space().stretch(feature)(centre);
  }
  std::vector<bool> stands_out(centres.size(), true);
  if (model.options().metric == Metric::hamming) {
    // A cell that equals no row is as far from each as any other such cell.
    stands_out.assign(centres.size(), false);
    for (std::size_t row = 0; row < model.rows(); ++row) {
      const double value = model.space().stretch(feature)(model.training().x(row, feature));
      const auto found = std::ranges::lower_bound(centres, value);
      if (found != centres.end() && *found == value) {
        stands_out[found - centres.begin()] = true;
      }
    }
  }
  std::vector<std::size_t> starts = {0};
  for (std::size_t i = 1; i < centres.size(); ++i) {
    if (centres[i] != centres[i - 1] && (stands_out[i] || stands_out[starts.back()])) {
      starts.push_back(i);
    }
  }
  starts.push_back(centres.size());
  return starts;
}

} // namespace

Job<RegionMap> paint_by_query(RegionMap map, WeightFunction weight_function) {
  const Model& model = *map.model;
  const auto& [kind, raster, slice] = map.request;
  map.changed = {0, raster.width, 0, raster.height};
  const std::vector<std::size_t> columns = run_starts(model, slice.across, raster.x_centres());
  co_yield 0;
  const std::vector<std::size_t> rows = slice.is_line()
                                            ? std::vector<std::size_t>{0, raster.height}
                                            : run_starts(model, slice.upwards, raster.y_centres());
  Search search(model);
  while (!search.is_ready_for((rows.size() - 1) * (columns.size() - 1))) {
    co_yield 0;
  }
  Voter voter(model.training(), model.options(), std::move(weight_function));
  std::vector<double> query;
  WorkMeter meter;
  for (std::size_t j = 0; j + 1 < rows.size(); ++j) {
    for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
      const CellRange run = {columns[i], columns[i + 1], rows[j], rows[j + 1]};
      slice.place({raster.x_at(run.x_begin), raster.y_at(run.y_begin)}, query);
      const auto neighbours = search.nearest(query, neighbours_needed(map));
      fill_cells(map, run, paint_for(map, voter, neighbours, query));

      // The coin of a random tie rule falls anew for every query.
      const bool by_coin = model.options().ties == Ties::random && !map.labels.empty() &&
                           voter.decide(neighbours, query).tied;
      for (std::size_t y = run.y_begin; by_coin && y < run.y_end; ++y) {
        for (std::size_t x = run.x_begin; x < run.x_end; ++x) {
          slice.place({raster.x_at(x), raster.y_at(y)}, query);
          fill_cells(map, {x, x + 1, y, y + 1}, paint_for(map, voter, neighbours, query));
          if (meter.due_after(50 + 5 * neighbours.size())) {
            co_yield share_of(y, raster.height);
          }
        }
      }
      if (search.pause_due()) {
        co_yield share_of(j * columns.size() + i, (rows.size() - 1) * columns.size());
      }
    }
  }
  co_return map;
}

} // namespace knn::inline neighbours
