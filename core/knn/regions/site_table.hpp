// A model's rows as `DistanceBounds` reads them.
#pragma once

#include "knn/regions/tile.hpp"

#include <algorithm>

namespace knn::inline neighbours {

/// A row in coordinates u, v and w that span the cells.
struct Site {
  Doubles uv;
  /// First the distance along all other dimensions, later turned into its term; then w.
  /// Where the cells need no w, that distance is kept whole in its place.
  Doubles rest_w;

  /// (u, v, rest, w), subtracted in doubles and only then rounded.
  Floats from(const Site& centre) const { return narrow(uv - centre.uv, rest_w - centre.rest_w); }
};

/// Where the columns and the rows of a tile are, along u and v.
struct TileCells {
  const double* xs;
  const double* ys;
  std::size_t size;
};

/// Some rows, as seen from a tile's centre.
struct Offsets {
  const Floats* sites;
  RowList rows;
  Floats centre;

  Floats of(std::uint32_t row) const { return sites[row] - centre; }
};

/// Leaves read doubles. Bounds read floats relative to the raster, which are half the memory
/// traffic and lose nothing to a large offset in the data.
class SiteTable {
public:
  /// No cell is further than `reach` from `origin` along any axis.
  SiteTable(std::vector<Site> sites, const Site& origin, double reach)
      : exact_(std::move(sites)), rough_(exact_.size()), origin_(origin),
        offset_error_(static_cast<float>(1.5e-7 * reach)) {
    std::ranges::transform(exact_, rough_.begin(),
                           [&](const Site& site) { return site.from(origin); });
  }

  std::span<const Site> exact() const { return exact_; }
  Offsets offsets(const RowList& rows, const Site& centre) const {
    return {rough_.data(), rows, centre.from(origin_)};
  }
  /// An offset is a difference of two floats within `reach` of its own size. So besides two
  /// roundings of that size it has two of `reach`, 6e-8 each, which is this absolute error.
  float offset_error() const { return offset_error_; }

private:
  std::vector<Site> exact_;
  std::vector<Floats> rough_;
  Site origin_;
  float offset_error_;
};

} // namespace knn::inline neighbours
