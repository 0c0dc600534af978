#include "scene/edits/framing.hpp"

#include "base/limits.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/edits.hpp"
#include "scene/examples.hpp"
#include "scene/query.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline scene {
namespace {

struct Span {
  double low = 0;
  double high = 10;
};

/// A thousand pixels across this are still some doubles apart.
double least_width(double low, double high) {
  return std::max(1e-12 * std::max(std::abs(low), std::abs(high)), 1e-200);
}

Span with_margin(double low, double high) {
  const double margin = std::max(high > low ? 0.08 * (high - low) : 1, least_width(low, high));
  return {std::max(low - margin, -max_magnitude), std::min(high + margin, max_magnitude)};
}

Span span_of(const Scene& scene, std::size_t column) {
  const Column& source = scene.data.table.columns[column];
  if (source.kind == ColumnKind::text) {
    const std::size_t codes =
        std::max<std::size_t>(features_of(scene, column).front().cells.size(), 2);
    return {-0.5, static_cast<double>(codes) - 0.5};
  }
  double low = max_magnitude;
  double high = -max_magnitude;
  source.cells.for_each([&](std::size_t, double cell) {
    low = cell < low ? cell : low;
    high = cell > high ? cell : high;
  });
  return low <= high ? with_margin(low, high) : Span{};
}

} // namespace

Box fitted_view(const Scene& scene) {
  const Layout layout = scene.layout();
  const Span across = span_of(scene, scene.data.axes[0]);
  const Span upwards =
      layout == Layout::strip
          ? Span{-1, 1}
          : span_of(scene, layout == Layout::curve ? scene.data.target : scene.data.axes[1]);
  return {across.low, across.high, upwards.low, upwards.high};
}

Box view_around(const Scene& scene, Point probe) {
  const auto grown = [](Span span, double position) {
    const Span wider = with_margin(std::min(span.low, position), std::max(span.high, position));
    return Span{position < span.low ? wider.low : span.low,
                position > span.high ? wider.high : span.high};
  };
  const Box fitted = fitted_view(scene);
  const Span across = grown({fitted.x_min, fitted.x_max}, probe.x);
  const Span upwards =
      grown({fitted.y_min, fitted.y_max}, scene.data.features.size() > 1 ? probe.y : fitted.y_min);
  return {across.low, across.high, upwards.low, upwards.high};
}

bool is_in_view(const Scene& scene, Point probe) {
  const Box& view = scene.view;
  return view.contains({probe.x, scene.data.features.size() > 1 ? probe.y : view.y_min});
}

void reframe(Scene& scene) {
  scene.view = fitted_view(scene);
  scene.probe.reset();
  const double ratio = scene.view.width() / scene.view.height();
  scene.data.equal_axes = scene.data.features.size() > 1 && ratio > 1 / 2.5 && ratio < 2.5;
}

Status check_view(const Box& view) {
  KNN_CHECK(check_position({view.x_min, view.y_min}));
  KNN_CHECK(check_position({view.x_max, view.y_max}));
  if (view.width() < least_width(view.x_min, view.x_max) / 2 ||
      view.height() < least_width(view.y_min, view.y_max) / 2) {
    return Error{tr("The view must run from smaller to clearly larger values, not from ({left}, "
                    "{bottom}) to ({right}, {top}).",
                    exact_text(view.x_min), exact_text(view.y_min), exact_text(view.x_max),
                    exact_text(view.y_max))};
  }
  return {};
}

Status check_position(Point point) {
  KNN_CHECK(check_magnitude(point.x, tr("A position")));
  return check_magnitude(point.y, tr("A position"));
}

Status perform(Scene& scene, const SetView& command) {
  scene.view = command.view;
  return check_view(command.view);
}

Status perform(Scene& scene, const FitView& /*command*/) {
  scene.view = fitted_view(scene);
  return {};
}

Status perform(Scene& scene, const SetProbe& command) {
  KNN_CHECK(check_position(command.at.value_or(Point{})));
  scene.probe = command.at ? std::optional(possible_position(scene, *command.at)) : std::nullopt;
  return {};
}

} // namespace knn::inline scene
