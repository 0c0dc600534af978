// The one entry for everything that was stored, and the only place that looks at a version.
//
// Whatever its source, it comes here as a head, which is an object of one of these shapes:
//
//   A scene file, saved work, a hand-in, a link's packed part   see "format/packing.hpp"
//   A lesson file, or a built-in lesson                         {"lesson": …} or {"draft": …}
//   A link's readable keys                                      {"version": 1, "keys": {"k": "5"}}
//   What `setState` is given                                    any part of a scene's JSON
#pragma once

#include "format/json_input.hpp"

#include <array>
#include <span>

namespace knn::inline format {

/// Rewrites a head of one version as the next. Only the version has been checked, so it must leave
/// alone what it does not recognise: the readers refuse that afterwards.
using Migration = void (*)(Json& head);

/// Version 1 showed every table on the plot, and so did not need to say so. It also had fewer
/// controls for a lesson to take away.
void to_version_2(Json& head);

/// The first turns version 1 into 2. Adding one makes a new format version.
inline constexpr std::array<Migration, 1> migrations{to_version_2};

/// What is written, and the only version that the readers know.
inline constexpr int format_version = 1 + static_cast<int>(migrations.size());

/// Brings a head up to date, or refuses its version. One that names none, as a link or a patch
/// written by hand may, passes every migration.
Status migrate(Json& head, std::span<const Migration> steps = migrations);

} // namespace knn::inline format
