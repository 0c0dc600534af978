// Distance bounds for every metric that joins a term for each axis.
#include "knn/regions/chebyshev_ties.hpp"
#include "knn/regions/coarse_keys.hpp"
#include "knn/regions/key_bounds.hpp"
#include "knn/regions/projection.hpp"

namespace knn::inline neighbours {
namespace {

template <class M>
concept HasKey =
    requires(M metric) { metric.term(Floats{}); } && M::embedding == Embedding::stretched;

/// Minkowski by the distance itself: slower, but no power overflows however large p is.
struct LargePMinkowski : MetricDefaults {
  float p = 1;

  static Floats term(Floats gap) { return magnitude(gap); }
  /// The root undoes the growth of the error of `power` with p, so each of two joins adds 2e-5.
  static float tolerance() { return 1e-4F; }
  Floats join(Floats a, Floats b) const {
    const Floats wider = greater(a, b);
    const Floats ratio = lesser(a, b) / greater(wider, splat(1e-37F));
    return wider * power(1.0F + power(ratio, p), 1 / p);
  }
};

double span_of(const CellAxes& axes) {
  return std::max(axes.xs.back() - axes.xs.front(), axes.ys.back() - axes.ys.front());
}

/// Its axes and sites are already multiplied by `scale`.
template <class M> class AxisAlignedBounds final : public DistanceBounds {
public:
  AxisAlignedBounds(const M& metric, CellAxes axes, std::vector<Site> sites, double scale)
      : metric_(metric), underflow_(metric.underflow()), axes_(std::move(axes)),
        sites_(std::move(sites), {{axes_.xs[0], axes_.ys[0]}, {}}, span_of(axes_)) {
    tolerance = metric.tolerance();
    sensitivity = metric.sensitivity();
    unit = scale;
    ties_over_areas = std::is_same_v<M, Chebyshev>;
  }

  void compare(const Tile& tile, const RowList& rows, Bounds* bounds) override {
    compare_keys<false>(metric_, quarters_of(tile), offsets_from(tile, rows), bounds);
  }

  void enclose(const Tile& tile, const RowList& rows, Bounds* bounds) override {
    enclose_keys<false>(metric_, quarters_of(tile), offsets_from(tile, rows), bounds);
  }

  /// Each gap is the search's own, rounded once, so keys have a relative error only.
  float measure(const Tile& leaf, const RowList& rows, Block<Floats>* keys) override {
    const M metric = metric_;
    const Site* const sites = sites_.exact().data();
    const double* const xs = &axes_.xs[leaf.x];
    const double* const ys = &axes_.ys[leaf.y];
    const Doubles cells[] = {{xs[0], xs[1]}, {xs[2], xs[3]}, {ys[0], ys[1]}, {ys[2], ys[3]}};
    // In a short loop of their own, the sites of a big table come from memory side by side.
    Floats* const rests = offsets_.reserve(rows.size());
    std::ranges::transform(rows, rests,
                           [&](std::uint32_t row) { return narrow(sites[row].rest_w, Doubles{}); });
    const Floats* next_rest = rests;
    for (const std::uint32_t row : rows) {
      const Site& site = sites[row];
      const Floats rest = pick<0, 0, 0, 0>(*next_rest++);
      const Floats across = metric.term(narrow(site.uv[0] - cells[0], site.uv[0] - cells[1]));
      const Floats upwards =
          metric.join(metric.term(narrow(site.uv[1] - cells[2], site.uv[1] - cells[3])), rest);
      *keys++ = {metric.join(across, pick<0, 0, 0, 0>(upwards)),
                 metric.join(across, pick<1, 1, 1, 1>(upwards)),
                 metric.join(across, pick<2, 2, 2, 2>(upwards)),
                 metric.join(across, pick<3, 3, 3, 3>(upwards))};
    }
    return underflow_;
  }

  void to_distances(const Floats* keys, std::size_t count, Floats* distances) const override {
    std::transform(keys, keys + count, distances,
                   [metric = metric_](Floats key) { return metric.from_key(key); });
  }

  bool tabulate(const Tile& tile, const RowList& rows, Shorts* terms, CoarseKeys& keys) override {
    if constexpr (std::is_same_v<M, LargePMinkowski>) {
      return false;
    } else {
      return tabulate_keys(metric_, cells_in(tile), sites_.exact().data(), rows,
                           offsets_.reserve(rows.size()), terms, keys);
    }
  }

  std::size_t drop_tied(const Tile& tile, std::span<std::uint32_t> rows,
                        std::size_t wanted) override {
    return drop_chebyshev_ties(cells_in(tile), sites_.exact(), rows, wanted);
  }

  std::span<const Site> sites() const override { return sites_.exact(); }

private:
  TileCells cells_in(const Tile& tile) const {
    return {&axes_.xs[tile.x], &axes_.ys[tile.y], tile.size};
  }

  /// The first and last cell of the lower half, then of the upper.
  static Floats edges(const double* cells, std::size_t size) {
    const double centre = cells[size / 2];
    return narrow(Doubles{cells[0], cells[size / 2 - 1]} - centre,
                  Doubles{centre, cells[size - 1]} - centre);
  }

  Quarters quarters_of(const Tile& tile) const {
    const Floats x = edges(&axes_.xs[tile.x], tile.size);
    const Floats y = edges(&axes_.ys[tile.y], tile.size);
    return {.u = {pick<0, 2, 0, 2>(x), pick<1, 3, 1, 3>(x), sites_.offset_error()},
            .v = {pick<0, 0, 2, 2>(y), pick<1, 1, 3, 3>(y), sites_.offset_error()},
            .error = underflow_,
            .offset_error = sites_.offset_error()};
  }

  Offsets offsets_from(const Tile& tile, const RowList& rows) const {
    const Doubles centre = {axes_.xs[tile.x + tile.size / 2], axes_.ys[tile.y + tile.size / 2]};
    return sites_.offsets(rows, {centre, {}});
  }

  M metric_;
  float underflow_;
  CellAxes axes_;
  SiteTable sites_;
  Scratch<Floats> offsets_;
};

class AxisAlignedProjection final : public SliceProjection {
public:
  AxisAlignedProjection(const Space& space, const Slice& slice, CellAxes axes)
      : space_(space), slice_(slice), axes_(std::move(axes)),
        through_(space.point_of(slice.through)), low_{axes_.xs.front(), axes_.ys.front()},
        high_{axes_.xs.back(), axes_.ys.back()} {}

  void place(const Matrix& points, const RowList& rows, Site* sites) override {
    Doubles low = low_;
    Doubles high = high_;
    for (const std::uint32_t row : rows) {
      const Row point = points.row(row);
      const Doubles uv = {point[slice_.across], point[slice_.upwards]};
      low = lesser(low, uv);
      high = greater(high, uv);
      *sites++ = {uv, {point.size() == 2 ? 0 : distance_from_slice(point), 0}};
    }
    low_ = low;
    high_ = high;
  }

  std::unique_ptr<DistanceBounds> bounds_for(std::vector<Site> sites) override {
    const double gaps[] = {high_[0] - low_[0], high_[1] - low_[1], most_rest_};
    const double zeros[3] = {};
    const double longest = space_.distance(space_.measure(gaps, zeros));
    const auto make = [&]<class M>(const M& metric) -> std::unique_ptr<DistanceBounds> {
      if constexpr (HasKey<M>) {
        if (auto distance_bounds = fitting(metric, longest, sites)) {
          return distance_bounds;
        }
      }
      if constexpr (std::is_same_v<M, Minkowski>) {
        if (metric.p > 1) {
          return fitting(LargePMinkowski{{}, static_cast<float>(std::min(metric.p, 1e30))}, longest,
                         sites);
        }
      }
      return nullptr;
    };
    return std::visit(make, space_.metric());
  }

private:
  double distance_from_slice(Row point) {
    through_[slice_.across] = point[slice_.across];
    through_[slice_.upwards] = point[slice_.upwards];
    const double rest = space_.distance(space_.measure(through_, point));
    most_rest_ = std::max(most_rest_, rest);
    return rest;
  }

  /// Scales so that no key overflows, by a power of two so that differences round just as they do
  /// in a search. Null if keys would then fail to tell cells apart.
  template <class M>
  std::unique_ptr<DistanceBounds> fitting(const M& metric, double longest,
                                          std::vector<Site>& sites) {
    // Beyond these a search's own squares underflow or are cut off.
    if (!(longest > 1e-130 && longest < 1e150)) {
      return nullptr;
    }
    // Distances stay below 2 to this power, and so keys below 2 to the 100.
    const int headroom = static_cast<int>(std::min(20.0F, 100 * metric.sensitivity()));
    const double scale = std::ldexp(1.0, headroom - 1 - std::ilogb(longest));
    const auto step =
        static_cast<float>(scale * span_of(axes_) / static_cast<double>(axes_.xs.size()));
    if (metric.term(splat(step))[0] < 100 * metric.underflow()) {
      return nullptr;
    }
    for (std::size_t i = 0; i < axes_.xs.size(); ++i) {
      axes_.xs[i] *= scale;
      axes_.ys[i] *= scale;
    }
    for (Site& site : sites) {
      site.uv *= scale;
      if (site.rest_w[0] != 0) {
        const double rest = site.rest_w[0] * scale;
        site.rest_w = Doubles{metric.term(splat(static_cast<float>(rest)))[0], rest};
      }
    }
    return std::make_unique<AxisAlignedBounds<M>>(metric, std::move(axes_), std::move(sites),
                                                  scale);
  }

  const Space& space_;
  const Slice& slice_;
  CellAxes axes_;
  std::vector<double> through_;
  /// Around the cells and the sites.
  Doubles low_;
  Doubles high_;
  double most_rest_ = 0;
};

} // namespace

std::unique_ptr<SliceProjection> axis_aligned_projection(const Space& space, const Slice& slice,
                                                         CellAxes axes) {
  if (!std::visit([]<class M>(const M&) { return HasKey<M>; }, space.metric())) {
    return nullptr;
  }
  return std::make_unique<AxisAlignedProjection>(space, slice, std::move(axes));
}

} // namespace knn::inline neighbours
