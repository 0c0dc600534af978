#include "knn/regions/layers.hpp"

#include <algorithm>
#include <cstring>

namespace knn::inline neighbours {
namespace {

template <class T>
void fill_layer(std::vector<T>& layer, std::size_t width, const CellRange& cells, T value) {
  if (layer.empty()) {
    return;
  }
  for (std::size_t y = cells.y_begin; y < cells.y_end; ++y) {
    std::fill(layer.data() + y * width + cells.x_begin, layer.data() + y * width + cells.x_end,
              value);
  }
}

/// Strip by strip, which keeps the compiler from calling memset: in wasm that costs more than
/// filling a whole small tile. `Width` and `length` are in bytes.
template <std::size_t Width>
void fill_strips(char* first, std::size_t stride, std::size_t length, std::size_t rows,
                 Ints value) {
  for (std::size_t offset = 0; offset < length; offset += Width) {
#pragma GCC unroll 4
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t part = 0; part < Width; part += sizeof value) {
        std::memcpy(first + row * stride + offset + part, &value, std::min(Width, sizeof value));
      }
    }
  }
}

void fill_bytes(char* first, std::size_t stride, std::size_t length, std::size_t rows, Ints value) {
  constexpr std::size_t cache_line = 64;
  if (length == 4) {
    fill_strips<4>(first, stride, 4, 4, value);
  } else if (length == 8) {
    fill_strips<8>(first, stride, 8, 8, value);
  } else if (length < cache_line) {
    fill_strips<16>(first, stride, length, rows, value);
  } else {
    fill_strips<cache_line>(first, stride, length, rows, value);
  }
}

template <class T>
void fill_square(std::vector<T>& layer, std::size_t width, const Tile& tile, T value) {
  if (layer.empty()) {
    return;
  }
  std::array<T, sizeof(Ints) / sizeof(T)> values;
  values.fill(value);
  fill_bytes(reinterpret_cast<char*>(&layer[tile.y * width + tile.x]), sizeof(T) * width,
             sizeof(T) * tile.size, tile.size, std::bit_cast<Ints>(values));
}

template <class T, class Lanes>
void store_block(std::vector<T>& layer, std::size_t width, const Tile& leaf,
                 const Block<Lanes>& block) {
  if (layer.empty()) {
    return;
  }
  T* const first = &layer[leaf.y * width + leaf.x];
  for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
    if constexpr (sizeof(T) == 1) {
      const auto bytes = std::bit_cast<Bytes>(block[row]);
      const Bytes packed =
          __builtin_shufflevector(bytes, bytes, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12);
      std::memcpy(first + row * width, &packed, 4);
    } else {
      std::memcpy(first + row * width, &block[row], 16);
    }
  }
}

} // namespace

bool is_inside(const Raster& raster, const Tile& tile) {
  return tile.x + tile.size <= raster.width && tile.y + tile.size <= raster.height;
}

Tile root_of(const Raster& raster) {
  return {0, 0, std::bit_ceil(std::max({raster.width, raster.height, 2 * Tile::leaf_size}))};
}

RegionMap blank_map(std::shared_ptr<const Model> model, RegionRequest request) {
  RegionMap map{.model = std::move(model), .request = std::move(request)};
  if (map.request.kind == RegionKind::surface) {
    const auto [low, high] = std::ranges::minmax(map.model->training().y);
    map.low = low;
    map.high = high;
  }
  return map;
}

void prepare_layers(RegionMap& map) {
  const std::size_t cells = map.request.raster.cells();
  const RegionKind kind = map.request.kind;
  const bool of_classes = kind != RegionKind::surface && kind != RegionKind::nearest_row;
  const bool has_levels = kind == RegionKind::surface || kind == RegionKind::shaded_classes;
  map.labels.resize(of_classes ? cells : 0);
  map.levels.resize(has_levels ? cells : 0);
  map.nearest.resize(kind == RegionKind::nearest_row ? cells : 0);
}

std::size_t neighbours_needed(const RegionMap& map) {
  return map.request.kind == RegionKind::nearest_row ? 1 : map.model->k();
}

double level_of(const RegionMap& map, double target) {
  return map.high > map.low ? (target - map.low) / (map.high - map.low) : 0.5;
}

Paint paint_for(const RegionMap& map, Voter& voter, std::span<const Neighbour> neighbours,
                Row query) {
  const RegionKind kind = map.request.kind;
  if (kind == RegionKind::nearest_row) {
    return {.nearest = static_cast<std::uint32_t>(neighbours.front().row)};
  }
  const Prediction prediction = voter.decide(neighbours, query);
  if (kind == RegionKind::surface) {
    return {.level = static_cast<float>(level_of(map, prediction.value))};
  }
  const unsigned mark = prediction.tied && kind != RegionKind::classes ? tie_mark : 0;
  return {static_cast<std::uint8_t>(static_cast<unsigned>(prediction.value) | mark),
          static_cast<float>(prediction.share)};
}

void fill_cells(RegionMap& map, const CellRange& cells, const Paint& paint) {
  const std::size_t width = map.request.raster.width;
  fill_layer(map.labels, width, cells, paint.label);
  fill_layer(map.levels, width, cells, paint.level);
  fill_layer(map.nearest, width, cells, paint.nearest);
}

CellRange cells_of(const RegionMap& map, const Tile& tile) {
  const Raster& raster = map.request.raster;
  return {tile.x, std::min(tile.x + tile.size, raster.width), tile.y,
          std::min(tile.y + tile.size, raster.height)};
}

void fill_tile(RegionMap& map, const Tile& tile, const Paint& paint) {
  const Raster& raster = map.request.raster;
  if (!is_inside(raster, tile)) {
    fill_cells(map, cells_of(map, tile), paint);
    return;
  }
  fill_square(map.labels, raster.width, tile, paint.label);
  fill_square(map.levels, raster.width, tile, paint.level);
  fill_square(map.nearest, raster.width, tile, paint.nearest);
}

void fill_leaf(RegionMap& map, const Tile& leaf, const LeafPaint& paint) {
  const Raster& raster = map.request.raster;
  if (is_inside(raster, leaf)) {
    store_block(map.labels, raster.width, leaf, paint.numbers);
    store_block(map.levels, raster.width, leaf, paint.levels);
    store_block(map.nearest, raster.width, leaf, paint.numbers);
    return;
  }
  const CellRange cells = cells_of(map, leaf);
  for (std::size_t y = cells.y_begin; y < cells.y_end; ++y) {
    for (std::size_t x = cells.x_begin; x < cells.x_end; ++x) {
      fill_cells(map, {x, x + 1, y, y + 1}, paint.at(x - leaf.x, y - leaf.y));
    }
  }
}

void fill_block(RegionMap& map, const Tile& block, const BlockPaint& paint) {
  const std::size_t width = map.request.raster.width;
  const std::size_t first = block.y * width + block.x;
  constexpr std::size_t side = Tile::block_size;
  std::uint8_t* const labels = &map.labels[first];
  for (std::size_t row = 0; row < side; ++row) {
    std::memcpy(labels + row * width, reinterpret_cast<const char*>(&paint.labels) + row * side,
                side);
  }
  for (std::size_t row = 0; row < side && !map.levels.empty(); ++row) {
    using EightBytes = std::uint8_t __attribute__((vector_size(8)));
    using EightFloats = float __attribute__((vector_size(32)));
    EightBytes votes;
    std::memcpy(&votes, reinterpret_cast<const char*>(&paint.votes) + row * side, side);
    const auto levels =
        __builtin_convertvector(votes, EightFloats) * (1 / static_cast<float>(map.model->k()));
    std::memcpy(&map.levels[first + row * width], &levels, sizeof levels);
  }
}

} // namespace knn::inline neighbours
