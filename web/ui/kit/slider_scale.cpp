#include "ui/kit/slider_scale.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline ui {
namespace {

double length(const Slider& slider) { return slider.high - slider.low; }

/// With `favour_small`, the track is about linear for this far from its low end, then logarithmic.
double knee(const Slider& slider) {
  return slider.step > 0 ? 3 * slider.step : length(slider) / 50;
}

double power_of_ten_below(double value) { return std::pow(10, std::floor(std::log10(value))); }

double step_near(const Slider& slider, double value) {
  if (slider.step > 0) {
    return slider.step;
  }
  return power_of_ten_below(slider.favour_small ? std::max(value, knee(slider)) / 10
                                                : length(slider) / 40);
}

double rounded(const Slider& slider, double value) {
  const double step = step_near(slider, value);
  const double count = std::round(value / step);
  // Dividing gives 0.3, where multiplying by 0.1 would give 0.30000000000000004.
  const double round = step < 1 ? count / std::round(1 / step) : count * step;
  return std::clamp(round + 0.0, slider.low, slider.high);
}

} // namespace

double share_of(const Slider& slider, double value) {
  if (length(slider) <= 0) {
    return 0;
  }
  const double along = std::clamp(value, slider.low, slider.high) - slider.low;
  return slider.favour_small
             ? std::log1p(along / knee(slider)) / std::log1p(length(slider) / knee(slider))
             : along / length(slider);
}

double value_at(const Slider& slider, double share) {
  if (length(slider) <= 0 || share <= 0 || share >= 1) {
    return share >= 1 ? slider.high : slider.low;
  }
  const double along =
      slider.favour_small
          ? knee(slider) * std::expm1(share * std::log1p(length(slider) / knee(slider)))
          : share * length(slider);
  return rounded(slider, slider.low + along);
}

double stepped(const Slider& slider, double value, int steps) {
  // A value may lie past an end. A step outwards leaves it there, and one inwards is still one
  // step.
  if (steps > 0 ? value >= slider.high : value <= slider.low) {
    return value;
  }
  Slider reach = slider;
  reach.low = std::min(slider.low, value);
  reach.high = std::max(slider.high, value);
  return rounded(reach, value + steps * step_near(reach, value));
}

} // namespace knn::inline ui
