// A part of a raster, as a quadtree of the tiles that are in it.
#pragma once

#include "knn/regions/tile.hpp"

#include <array>

namespace knn::inline neighbours {

class TileMask {
public:
  /// Stands for a tile: `none` of it is in the mask, `all` of it, or else a part.
  using Node = std::uint32_t;
  static constexpr Node none = 0;
  static constexpr Node all = 1;

  Node root() const { return root_; }
  Node quarter(Node node, unsigned lane) const { return quarters_[node][lane]; }

  /// `tile` lies in a root tile of size `root_size`, and overlaps none that was added before.
  void add(const Tile& tile, std::size_t root_size) {
    Node* node = &root_;
    for (std::size_t half = root_size / 2; half >= tile.size; half /= 2) {
      Node parent = *node;
      if (parent == none) {
        parent = *node = static_cast<Node>(quarters_.size());
        quarters_.emplace_back();
      }
      node = &quarters_[parent][((tile.x & half) != 0 ? 1 : 0) + ((tile.y & half) != 0 ? 2 : 0)];
    }
    *node = all;
  }

private:
  Node root_ = none;
  std::vector<std::array<Node, 4>> quarters_ = {{none, none, none, none}, {all, all, all, all}};
};

} // namespace knn::inline neighbours
