// What a teacher has locked. It is judged by a command's outcome, so no route gets around it.
#pragma once

#include "scene/commands.hpp"

namespace knn::inline scene {

Status check_locks(const Scene& before, const Scene& after, const Command& command);

} // namespace knn::inline scene
