// The scene as versioned JSON: what `getState`, scene files, links and lessons hold.
#pragma once

#include "base/result.hpp"
#include "scene/session.hpp"

#include <nlohmann/json_fwd.hpp>

namespace knn::inline format {

using Json = nlohmann::json;

inline constexpr int format_version = 1;

enum class Cells : std::uint8_t { included, left_out };

/// `version`, every setting under its key, `table`, `view`, `probe`, `hide`, `lock` and
/// `otherTask`. With `Cells::left_out`, `table` lacks `columns` and `split` and there is no
/// `otherTask`: the caller packs those and hands them back through `PackedCells`.
Json scene_json(const Scene& scene, Cells cells = Cells::included);

struct PackedCells {
  Table table;
  SharedVector<std::int32_t> split;
};

/// `scene` with any part of the scene's JSON applied, or `data: {X, y}` for new rows. Every value
/// is checked. A `table` without `columns` takes its cells from `packed`, or else describes the
/// table that the rest of the patch leaves, as in
/// `{"dataset": "iris", "table": {"features": [2, 3]}}`.
Result<Scene> patched(const Scene& scene, const Json& patch, const PackedCells* packed = nullptr);

/// Shows the patched scene, all or nothing, as its author: no lock applies.
Status apply_patch(Session& session, const Json& patch);

/// The scene's JSON with `data: {X, y}` added: what `getState` returns.
Json state_of(const Scene& scene);

/// Whether the table is just what the `dataset` setting gives, so that it need not be stored.
bool table_is_from_source(const Scene& scene);

} // namespace knn::inline format
