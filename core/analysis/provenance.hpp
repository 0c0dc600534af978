// Whether the rows on screen are still those that a generator drew.
#pragma once

#include "data/generators.hpp"
#include "scene/scene.hpp"

#include <cstdint>
#include <optional>

namespace knn::inline analysis {

enum class Provenance : std::uint8_t {
  generated, ///< exactly as they were drawn
  edited,    ///< changed by hand, but most are as they were drawn
  other,     ///< real data, or mostly made by hand: no generator describes them
};

/// Keeps the generator's rows, so that asking in each frame of a drag is cheap.
class ProvenanceCheck {
public:
  /// Of a big table, an evenly spaced sample tells `edited` from `other`.
  Provenance of(const Scene& scene);

private:
  std::optional<Source> source_;
  Table generated_;
  /// What `verdict_` is of.
  std::optional<Table> judged_;
  Provenance verdict_ = Provenance::other;
};

/// Nothing unless the scene's rows first came from such a source and its columns are used as they
/// came. Whether it still describes them is a matter of their `Provenance`.
std::optional<ClassSource> class_source_of(const Scene& scene);
std::optional<CurveSource> curve_source_of(const Scene& scene);

} // namespace knn::inline analysis
