// Between a slider's values and places along its track.
#pragma once

#include "ui/kit/fields.hpp"

namespace knn::inline ui {

/// 0 at the low end of the track, 1 at the high end.
double share_of(const Slider& slider, double value);
/// A round value within the slider's range.
double value_at(const Slider& slider, double share);
/// The round value that many steps above `value`, or below it if negative.
double stepped(const Slider& slider, double value, int steps);

} // namespace knn::inline ui
