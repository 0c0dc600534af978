#include "plot/colouring.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>

namespace knn::inline plot {
namespace {

constexpr int lanes = 16;
using Bytes = std::uint8_t __attribute__((vector_size(lanes)));

/// The line is found by blurring: a cell's distance from the boundary follows from how much of the
/// 5 x 5 cells around it, weighted like a bell, has another class. The weights sum to 256.
constexpr std::array<std::uint8_t, 5> bell{1, 4, 6, 4, 1};
constexpr int margin = 2;

Bytes load(const std::uint8_t* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, lanes);
  return bytes;
}

bool all_zero(Bytes bytes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(bytes);
  return (halves[0] | halves[1]) == 0;
}

/// For each weight of other classes around a cell, how much line covers it, from 0 to 256.
std::array<std::uint16_t, 256> line_cover(double density) {
  const double half_width = std::min(0.6 * density, 1.4);
  std::array<std::uint16_t, 256> cover{};
  for (std::size_t others = 1; others < cover.size(); ++others) {
    // The logistic curve stands in for the normal one.
    const double distance = std::log(256.0 / static_cast<double>(others) - 1) / 1.7;
    const double share = std::clamp(half_width + 0.5 - std::max(distance, 0.25), 0.0, 1.0);
    cover[others] = static_cast<std::uint16_t>(share * 256);
  }
  return cover;
}

/// The labels of a part, top row first, with the edge cells repeated all around.
class PaddedLabels {
public:
  PaddedLabels(const RegionMap& map, const PixelRect& part)
      : stride_(part.width() + 2 * margin + lanes),
        labels_(static_cast<std::size_t>(stride_) * (part.height() + 2 * margin)) {
    const PixelRect whole = whole_map(map);
    const PixelRect wide = part.grown(margin);
    const PixelRect real = wide.within(whole);
    for (int y = wide.top; y < wide.bottom; ++y) {
      const std::size_t row = whole.bottom - 1 - std::clamp(y, 0, whole.bottom - 1);
      const std::uint8_t* from = &map.labels[row * whole.right + real.left];
      std::uint8_t* to = &labels_[static_cast<std::size_t>(y - wide.top) * stride_];
      std::uint8_t* end =
          std::copy_n(from, real.width(), std::fill_n(to, real.left - wide.left, *from));
      std::fill(end, to + stride_, from[real.width() - 1]);
    }
  }

  const std::uint8_t* at(int x, int y) const {
    return &labels_[static_cast<std::size_t>(y + margin) * stride_ + x + margin];
  }

  /// Whether 16 cells from here, and all that they can see, have one label.
  bool is_plain(int x, int y) const {
    Bytes differences{};
    for (int dy = -margin; dy <= margin; ++dy) {
      differences |=
          (load(at(x - margin, y + dy)) ^ *at(x, y)) | (load(at(x + margin, y + dy)) ^ *at(x, y));
    }
    return all_zero(differences);
  }

  /// For 16 cells from here, the weight of the cells around them that have another class.
  Bytes others(int x, int y) const {
    constexpr std::uint8_t class_bits = tie_mark - 1;
    const Bytes own = load(at(x, y));
    Bytes sum{};
    for (int dy = -margin; dy <= margin; ++dy) {
      for (int dx = -margin; dx <= margin; ++dx) {
        const auto weight = static_cast<std::uint8_t>(bell[dy + margin] * bell[dx + margin]);
        const auto differs = ((load(at(x + dx, y + dy)) ^ own) & class_bits) != 0;
        sum += std::bit_cast<Bytes>(differs) & weight;
      }
    }
    return sum;
  }

private:
  int stride_;
  std::vector<std::uint8_t> labels_;
};

const float* levels_at(const RegionMap& map, int x, int y) {
  const Raster& raster = map.request.raster;
  return &map.levels[(raster.height - 1 - y) * raster.width + x];
}

void colour_surface(const RegionMap& map, Pixel page, const PixelRect& part, Pixel* out) {
  std::array<Pixel, 256> ramp{};
  for (std::size_t step = 0; step < ramp.size(); ++step) {
    ramp[step] = surface_pixel(static_cast<double>(step) / 255, page);
  }
  for (int y = part.top; y < part.bottom; ++y) {
    for (const float level : std::span(levels_at(map, part.left, y), part.width())) {
      *out++ = ramp[std::clamp(static_cast<int>(level * 255), 0, 255)];
    }
  }
}

class RegionBrush {
public:
  RegionBrush(const RegionMap& map, const RegionColours& colours)
      : map_(map), colours_(colours), cover_(line_cover(colours.density)),
        stripe_width_(static_cast<int>(std::lround(2 * std::max(1.0, colours.density)))),
        even_share_(1 / static_cast<float>(std::max<std::size_t>(colours.tints.size(), 2))) {}

  /// The run starts at pixel (x, y).
  void paint(std::span<Pixel> run, int x, int y, const std::uint8_t* labels, Bytes others) const {
    const float* shares = map_.levels.empty() ? nullptr : levels_at(map_, x, y);
    const float gain = 216 / (1 - even_share_);
    for (std::size_t lane = 0; lane < run.size(); ++lane) {
      const std::size_t winner = labels[lane] % tie_mark;
      Pixel pixel = colours_.tints[winner];
      if (shares != nullptr) {
        const int depth = 40 + static_cast<int>((shares[lane] - even_share_) * gain);
        pixel = mix_pixels(colours_.page, colours_.deep_tints[winner], std::clamp(depth, 40, 256));
      }
      if (labels[lane] >= tie_mark) {
        pixel = mix_pixels(pixel, colours_.line, stripe(x + static_cast<int>(lane), y));
      }
      const std::uint8_t around = others[lane];
      run[lane] = around == 0 ? pixel : mix_pixels(pixel, colours_.line, cover_[around]);
    }
  }

private:
  std::uint32_t stripe(int x, int y) const {
    if (map_.request.raster.height == 1) {
      return 48;
    }
    return (x + y) % (stripe_width_ * 4) < stripe_width_ ? 84 : 0;
  }

  const RegionMap& map_;
  const RegionColours& colours_;
  std::array<std::uint16_t, 256> cover_;
  int stripe_width_;
  float even_share_;
};

} // namespace

PixelRect whole_map(const RegionMap& map) {
  const Raster& raster = map.request.raster;
  return {0, 0, static_cast<int>(raster.width), static_cast<int>(raster.height)};
}

PixelRect changed_pixels(const RegionMap& map) {
  const PixelRect whole = whole_map(map);
  const CellRange& cells = map.changed;
  const PixelRect changed{
      static_cast<int>(cells.x_begin), whole.bottom - static_cast<int>(cells.y_end),
      static_cast<int>(cells.x_end), whole.bottom - static_cast<int>(cells.y_begin)};
  return changed.grown(margin).within(whole);
}

bool has_stripes(const RegionMap& map) {
  // Without an early exit, the compiler reads many cells at a time.
  return std::reduce(map.labels.begin(), map.labels.end(), std::uint8_t{0},
                     std::bit_or<std::uint8_t>()) >= tie_mark;
}

void colour_regions(const RegionMap& map, const RegionColours& colours, const PixelRect& part,
                    std::span<Pixel> out) {
  assert(out.size() >= part.size());
  if (part.empty()) {
    return;
  }
  if (map.request.kind == RegionKind::surface) {
    colour_surface(map, colours.page, part, out.data());
    return;
  }
  const PaddedLabels labels(map, part);
  const RegionBrush brush(map, colours);
  for (int y = 0; y < part.height(); ++y) {
    for (int x = 0; x < part.width(); x += lanes) {
      const auto run = out.subspan(static_cast<std::size_t>(y) * part.width() + x,
                                   std::min(lanes, part.width() - x));
      const bool plain = labels.is_plain(x, y);
      if (plain && map.levels.empty() && *labels.at(x, y) < tie_mark) {
        std::ranges::fill(run, colours.tints[*labels.at(x, y)]);
      } else {
        brush.paint(run, part.left + x, part.top + y, labels.at(x, y),
                    plain ? Bytes{} : labels.others(x, y));
      }
    }
  }
}

} // namespace knn::inline plot
