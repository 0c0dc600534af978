// A small picture of a scene, without axes or words.
#pragma once

#include "base/job.hpp"
#include "base/result.hpp"
#include "scene/scene.hpp"
#include "ui/kit/theme.hpp"

#include <string>

namespace knn::inline ui {

/// An SVG file, 8 wide to 5 high: the regions or the curve, the points, and the pinned probe with
/// its neighbours. Of a big table it shows a sample of the points alone.
Job<Result<std::string>> thumbnail_svg(Scene scene, Theme theme);

} // namespace knn::inline ui
