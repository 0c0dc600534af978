// Whether a student could do a step: what the builder checks before a lesson is shared. A lesson
// that is opened is not held to this, since its student can skip what cannot be marked.
#pragma once

#include "lessons/lesson.hpp"

namespace knn::inline lessons {

/// For a step of a `finished_lesson`. Finds a variable that the scene lacks and a goal that asks
/// for the impossible; it does not search for a solution. May fit a model.
Status check_feasible(const Step& step);

} // namespace knn::inline lessons
