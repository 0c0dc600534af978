// The plot in words.
#pragma once

#include "plot/backdrop.hpp"
#include "plot/ticks.hpp"
#include "plot/viewport.hpp"

#include <string>

namespace knn::inline plot {

/// Those that are not empty, as one paragraph.
std::string sentences(std::initializer_list<std::string> parts);

/// "k = 5, Euclidean metric, weights: distance". `fitted.model` is not null.
std::string model_title(const Fitted& fitted);

struct AxisNames {
  std::string across;
  /// Empty in a strip.
  std::string upwards;
};

AxisNames axis_names(const Fitted& fitted);

/// Ticks along one of the model's features: the texts of a coded one, or else round numbers.
std::vector<Tick> feature_ticks(const Fitted& fitted, std::size_t position, double low, double high,
                                std::size_t most);

/// The same for an axis of the plot.
std::vector<Tick> axis_ticks(const Fitted& fitted, const Box& shown, bool upwards,
                             std::size_t most);

/// A sentence on what the regions, curve or surface mean. Empty if there is no one such picture.
std::string picture_hint(const Fitted& fitted);

/// How to read the shading and a comparison. Empty with neither.
std::string view_caption(const Fitted& fitted);

/// A sentence on where the picture cuts the features that are not on the axes. Empty if all are.
std::string slice_caption(const Fitted& fitted);

/// A sentence on how test points are drawn. Empty without any. `fold` is as in `FoldFit`.
std::string test_caption(const Fitted& fitted, std::size_t fold = 0);

/// Why the plot has no points, and what to do about it. Empty if it has some.
std::string empty_caption(const Fitted& fitted);

/// For a screen reader: the points, the axes, and what `backdrop` shows, unless that is null.
std::string describe_plot(const Fitted& fitted, const Box& shown, const Backdrop* backdrop);

/// For a screen reader: a position, the point that lies there if any, and the prediction.
std::string describe_spot(const Fitted& fitted, const Viewport& viewport, Point at, double reach);

} // namespace knn::inline plot
