// How the examples spread along single features.
#pragma once

#include "base/job.hpp"
#include "scene/examples.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace knn::inline analysis {

struct FeatureSpread {
  static constexpr std::size_t bins = 16;
  using Histogram = std::array<std::uint32_t, bins>;

  /// A position in `Examples::features`.
  std::size_t feature = 0;
  /// Around all its values, with a margin.
  double low = 0;
  double high = 1;
  /// In equal bins over that range: one for each class, or in regression one of all.
  std::vector<Histogram> histograms{};

  /// 0 at `low` and 1 at `high`.
  double place(double value) const { return (value - low) / (high - low); }
};

struct Spreads {
  std::shared_ptr<const Examples> examples;
  std::vector<FeatureSpread> features;
};

/// Of at least one example.
Job<Spreads> spreads_of(std::shared_ptr<const Examples> examples,
                        std::vector<std::size_t> features);

/// The feature that stands for a column on an axis: its only one, or the first of its texts.
std::size_t axis_feature(const Examples& examples, std::size_t column);

} // namespace knn::inline analysis
