// A chart of lines or dots, with a legend and named axes.
#pragma once

#include "ui/kit/ui.hpp"

#include <limits>

namespace knn::inline ui {

/// Series differ by this as well as by colour.
enum class Stroke : std::uint8_t { solid, dashed, dotted, dots };

/// The last two are for x above 0. `inverse` is 1/x on a log scale, so that x falls to the right.
enum class AxisScale : std::uint8_t { linear, log, inverse };

struct ChartSeries {
  /// Without a name it stays out of the legend.
  std::string name;
  /// For a line, x ascends.
  std::vector<Point> points;
  Colour colour;
  Stroke stroke = Stroke::solid;
  /// Empty, or for each point the half-height of a band around the line.
  std::vector<double> spread{};
};

struct Chart {
  /// For screen readers: what it is called, and what it shows now.
  std::string name;
  std::string description{};
  std::string x_name;
  std::string y_name;
  std::vector<ChartSeries> series{};
  /// x counts something, so ticks and picks are whole numbers.
  bool whole_x = true;
  AxisScale x_scale = AxisScale::linear;
  /// The y axis goes no further, whatever a band or a line does.
  double y_floor = -std::numeric_limits<double>::infinity();
  double y_ceiling = std::numeric_limits<double>::infinity();
  bool zero_line = false;
  /// An upright line at the setting now in force.
  std::optional<double> marked_x{};
  /// A ring, and the words beside it.
  std::optional<Point> best{};
  std::string best_label{};
  /// A click, a drag or an arrow key picks an x. A drag is wrapped in a gesture.
  bool picks = false;
  /// The position in the first series of a dot to ring.
  std::optional<std::size_t> ringed_dot{};
  /// The size of a button in the top right corner, which the legend keeps clear of.
  Vec corner{};
};

struct ChartInput {
  std::optional<double> picked_x;
  std::optional<double> hovered_x;
  /// The position in the first series of the dot under the pointer, if that series is of dots.
  std::optional<std::size_t> hovered_dot;
};

/// Fills `rect`, legend and axes included.
ChartInput chart(Ui& ui, Rect rect, const Chart& spec);

/// Stands out on the panel and differs from the accent.
Colour warm_series_colour(const Theme& theme);

} // namespace knn::inline ui
