// The scene as versioned JSON: what `getState`, scene files, links and lessons hold.
#pragma once

#include "format/migration.hpp"
#include "scene/session.hpp"

namespace knn::inline format {

enum class Cells : std::uint8_t { included, left_out };

/// `version`, every setting under its key, `table`, `view`, `probe`, `hide`, `lock` and
/// `otherTask`. With `Cells::left_out`, `table` lacks `columns` and `split` and there is no
/// `otherTask`: the caller packs those and hands them back through `PackedCells`.
Json scene_json(const Scene& scene, Cells cells = Cells::included);

struct PackedCells {
  Table table;
  SharedVector<std::int32_t> split;
};

/// A scene that was stored, after `migrate`. What it leaves out is as in the opening scene, and a
/// `table` without `columns` takes its cells from `packed`. Every value is checked.
Result<Scene> load_scene(const Json& json, const PackedCells* packed = nullptr);

/// `scene` with any part of the scene's JSON applied, or `data: {X, y}` for new rows. Every value
/// is checked. A `table` without `columns` describes the table that the rest of the patch leaves,
/// as in `{"dataset": "iris", "table": {"features": [2, 3]}}`.
Result<Scene> patched(const Scene& scene, const Json& patch);

/// What `setState` does: shows the patched scene, all or nothing, and no lock applies. A host may
/// have stored the patch, so it is migrated. Of the scene's own state, only changed values count.
Status apply_patch(Session& session, Json patch);

/// The scene's JSON with `data: {X, y}` added: what `getState` returns.
Json state_of(const Scene& scene);

/// Whether the table is just what the `dataset` setting gives, so that it need not be stored.
bool table_is_from_source(const Scene& scene);

} // namespace knn::inline format
