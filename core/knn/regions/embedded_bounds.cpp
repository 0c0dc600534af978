// Distance bounds for metrics that need a `SliceEmbedding`. The key is the squared distance.
#include "knn/regions/key_bounds.hpp"
#include "knn/regions/slice_embedding.hpp"

namespace knn::inline neighbours {
namespace {

Site site_at(const Triple& position) { return {{position[0], position[1]}, {0, position[2]}}; }

Box box_of(const CellAxes& axes) {
  return {axes.xs.front(), axes.xs.back(), axes.ys.front(), axes.ys.back()};
}

SiteTable table_of(std::vector<Site> sites, const SliceEmbedding& embedding, const CellAxes& axes) {
  const auto [low, high] = embedding.enclose(box_of(axes));
  return {std::move(sites), site_at(low),
          std::max({high[0] - low[0], high[1] - low[1], high[2] - low[2]})};
}

class EmbeddedBounds final : public DistanceBounds {
public:
  /// A cell and a site together can be `position_error` away from where a search puts them.
  EmbeddedBounds(std::unique_ptr<SliceEmbedding> embedding, CellAxes axes, std::vector<Site> sites,
                 double position_error, bool is_cosine)
      : embedding_(std::move(embedding)), axes_(std::move(axes)),
        sites_(table_of(std::move(sites), *embedding_, axes_)), position_error_(position_error),
        is_cosine_(is_cosine) {
    // Over twice the error of a key: 8 roundings of 6e-8, and 1e-7 from `error_for`.
    tolerance = 4e-6F;
    unit = is_cosine ? 2 : 1;
  }

  void compare(const Tile& tile, const RowList& rows, Bounds* bounds) override {
    const Triple centre = centre_of(tile);
    compare_keys<true>(Key{}, quarters_of(tile, centre), sites_.offsets(rows, site_at(centre)),
                       bounds);
  }

  void enclose(const Tile& tile, const RowList& rows, Bounds* bounds) override {
    const Triple centre = centre_of(tile);
    enclose_keys<true>(Key{}, quarters_of(tile, centre), sites_.offsets(rows, site_at(centre)),
                       bounds);
  }

  float measure(const Tile& leaf, const RowList& rows, Block<Floats>* keys) override {
    const Triple centre = centre_of(leaf);
    Block<Floats> cells[3] = {};
    double reach = 0;
    for (std::size_t cell = 0; cell < 16; ++cell) {
      const Triple at =
          embedding_->position(axes_.xs[leaf.x + cell % 4], axes_.ys[leaf.y + cell / 4]);
      for (std::size_t axis = 0; axis < 3; ++axis) {
        cells[axis][cell / 4][cell % 4] = static_cast<float>(at[axis] - centre[axis]);
        reach = std::max(reach, std::abs(at[axis] - centre[axis]));
      }
    }
    for (const std::uint32_t number : rows) {
      const Offset row(sites_.exact()[number].from(site_at(centre)));
      for (std::size_t j = 0; j < Tile::leaf_size; ++j) {
        (*keys)[j] = Key::term(row.u - cells[0][j]) + Key::term(row.v - cells[1][j]) +
                     Key::term(row.w - cells[2][j]) + row.rest;
      }
      ++keys;
    }
    // Two keys. A cell and a row each round by 6e-8 of `reach` on three axes: 2.1e-7 in all.
    return 2 * error_for(position_error_ + 3e-7 * reach);
  }

  void to_distances(const Floats* keys, std::size_t count, Floats* distances) const override {
    std::transform(keys, keys + count, distances,
                   [&](Floats key) { return is_cosine_ ? key : root(key); });
  }

  std::span<const Site> sites() const override { return sites_.exact(); }

private:
  using Key = Euclidean;

  /// Moving by s changes a squared distance d^2 by 2ds + s^2, and 2ds <= t d^2 + s^2 / t for any t.
  /// With t = 1e-7 left to the tolerance, the rest is (1e7 + 1) s^2, rounded up here.
  static float error_for(double shift) {
    return static_cast<float>(2e7 * shift * shift) + Key::underflow();
  }

  Triple centre_of(const Tile& tile) const {
    return embedding_->position(axes_.xs[tile.x + tile.size / 2], axes_.ys[tile.y + tile.size / 2]);
  }

  Quarters quarters_of(const Tile& tile, const Triple& centre) const {
    Bounds along[3] = {};
    for (unsigned lane = 0; lane < 4; ++lane) {
      const auto [x, y, size] = tile.quarter(lane);
      const auto [low, high] = embedding_->enclose(
          {axes_.xs[x], axes_.xs[x + size - 1], axes_.ys[y], axes_.ys[y + size - 1]});
      for (std::size_t axis = 0; axis < 3; ++axis) {
        along[axis].low[lane] = static_cast<float>(low[axis] - centre[axis]);
        along[axis].high[lane] = static_cast<float>(high[axis] - centre[axis]);
      }
    }
    const float offset_error = sites_.offset_error();
    return {{along[0].low, along[0].high, offset_error},
            {along[1].low, along[1].high, offset_error},
            {along[2].low, along[2].high, offset_error},
            error_for(position_error_),
            offset_error};
  }

  std::unique_ptr<SliceEmbedding> embedding_;
  CellAxes axes_;
  SiteTable sites_;
  double position_error_;
  bool is_cosine_;
};

class EmbeddedProjection final : public SliceProjection {
public:
  EmbeddedProjection(std::unique_ptr<SliceEmbedding> embedding, CellAxes axes, bool is_cosine)
      : embedding_(std::move(embedding)), axes_(std::move(axes)), is_cosine_(is_cosine) {}

  void place(const Matrix& points, const RowList& rows, Site* sites) override {
    for (const std::uint32_t row : rows) {
      *sites++ = site_of(points.row(row));
    }
  }

  std::unique_ptr<DistanceBounds> bounds_for(std::vector<Site> sites) override {
    // Three coordinates and the rest, each a sum over the dimensions and a few steps more.
    const double roundings = 4 * static_cast<double>(embedding_->origin.size() + 4);
    const double position_error =
        embedding_->neglected + roundings * std::numeric_limits<double>::epsilon() *
                                    (embedding_->magnitude + std::sqrt(furthest_squared_));
    return std::make_unique<EmbeddedBounds>(std::move(embedding_), std::move(axes_),
                                            std::move(sites), position_error, is_cosine_);
  }

private:
  Site site_of(Row point) {
    // As far from every unit vector as one at a right angle.
    if (is_cosine_ && point.back() != 0) {
      return {{}, {1, 0}};
    }
    const auto& [u, v, w] = embedding_->axes;
    const auto offset = [&](std::size_t i) { return point[i] - embedding_->origin[i]; };
    Triple at = {};
    for (std::size_t i = 0; i < u.size(); ++i) {
      at = {at[0] + offset(i) * u[i], at[1] + offset(i) * v[i], at[2] + offset(i) * w[i]};
    }
    Site site = site_at(at);
    site.rest_w[0] = sum_of_squares(u.size(), [&](std::size_t i) {
      return offset(i) - at[0] * u[i] - at[1] * v[i] - at[2] * w[i];
    });
    furthest_squared_ = std::max(furthest_squared_, sum_of_squares(u.size(), offset));
    return site;
  }

  std::unique_ptr<SliceEmbedding> embedding_;
  CellAxes axes_;
  bool is_cosine_;
  double furthest_squared_ = 0;
};

} // namespace

std::unique_ptr<SliceProjection> embedded_projection(const Space& space, const Slice& slice,
                                                     CellAxes axes) {
  auto embedding = embed_slice(space, slice, box_of(axes));
  if (!embedding) {
    return nullptr;
  }
  return std::make_unique<EmbeddedProjection>(std::move(embedding), std::move(axes),
                                              space.embedding() == Embedding::unit_length);
}

} // namespace knn::inline neighbours
