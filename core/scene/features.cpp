// How columns become the model's features, and where the plot lies among those.
#include "scene/examples.hpp"

#include "base/sorting.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline scene {
namespace {

/// The texts that some row has, in sorted order.
std::vector<double> cells_in_use(const Column& column) {
  std::vector<char> used(column.levels->size());
  column.cells.for_each([&](std::size_t, double cell) {
    if (!is_missing(cell)) {
      used[static_cast<std::size_t>(cell)] = 1;
    }
  });
  std::vector<double> cells;
  for (std::size_t level = 0; level < used.size(); ++level) {
    if (used[level] != 0) {
      cells.push_back(static_cast<double>(level));
    }
  }
  sort_by(cells, [&](double cell) -> const std::string& {
    return (*column.levels)[static_cast<std::size_t>(cell)];
  });
  return cells;
}

bool has_two_feature_axes(Layout layout) {
  return layout == Layout::regions || layout == Layout::surface;
}

double nearest_code(double position, std::size_t codes) {
  return std::round(std::clamp(position, 0.0, static_cast<double>(codes - 1)));
}

/// `features` are those of the axis's column, and the first of them is the model's feature `first`.
Plane::Axis axis_of(std::span<const Feature> features, std::size_t first, double held) {
  if (features.front().encoding != Encoding::one_hot) {
    return {features.front().cells.size(), std::nullopt};
  }
  const double other = cell_on_axis(features, 0, held);
  const auto found = std::ranges::find(features, std::vector{other}, &Feature::cells);
  return {2, first + static_cast<std::size_t>(found - features.begin())};
}

} // namespace

double Feature::encode(double cell) const {
  if (encoding == Encoding::one_hot) {
    return cell == cells.front() ? 1 : 0;
  }
  if (encoding == Encoding::code) {
    return static_cast<double>(std::ranges::find(cells, cell) - cells.begin());
  }
  return cell;
}

std::vector<Feature> features_of(const Scene& scene, std::size_t column) {
  const Column& source = scene.data.table.columns[column];
  if (source.kind == ColumnKind::number) {
    return {{source.name, Encoding::number, column}};
  }
  std::vector<double> cells = cells_in_use(source);
  if (cells.size() <= 2 || scene.settings.model.metric == Metric::hamming) {
    return {{source.name, Encoding::code, column, std::move(cells)}};
  }
  std::vector<Feature> features;
  features.reserve(cells.size());
  for (const double cell : cells) {
    const std::string name = source.name + " = " + label_text(source.label_of(cell));
    features.push_back({name, Encoding::one_hot, column, {cell}});
  }
  return features;
}

std::vector<Feature> features_of(const Scene& scene) {
  std::vector<Feature> features;
  for (const std::size_t column : scene.data.features) {
    std::ranges::move(features_of(scene, column), std::back_inserter(features));
  }
  for (std::size_t i = 1; i <= scene.settings.noise_features; ++i) {
    features.push_back({"noise " + std::to_string(i), Encoding::noise});
  }
  return features;
}

double cell_on_axis(std::span<const Feature> features, double position, double held) {
  const Feature& first = features.front();
  if (first.encoding == Encoding::number) {
    return position;
  }
  if (first.encoding == Encoding::code) {
    return first.cells.empty()
               ? held
               : first.cells[static_cast<std::size_t>(nearest_code(position, first.cells.size()))];
  }
  if (nearest_code(position, 2) == 1) {
    return first.cells.front();
  }
  const bool is_other =
      std::ranges::count(features.subspan(1), std::vector{held}, &Feature::cells) > 0;
  return is_other ? held : features[1].cells.front();
}

bool Plane::is_slice() const { return through.size() > (has_two_feature_axes(layout) ? 2U : 1U); }

Point Plane::snapped(Point point) const {
  const auto along = [](const Axis& axis, double position) {
    return axis.codes > 0 ? nearest_code(position, axis.codes) : position;
  };
  return {along(axes[0], point.x), along(axes[1], point.y)};
}

std::vector<double> Plane::query_at(Point point) const {
  std::vector<double> query = through;
  const auto place = [&](std::size_t feature, const Axis& axis, double position) {
    query[feature] = position;
    if (axis.otherwise) {
      query[*axis.otherwise] = 1 - position;
    }
  };
  point = snapped(point);
  place(upwards, axes[1], point.y);
  place(across, axes[0], point.x); // last, for the layouts in which both name one feature
  return query;
}

Point Plane::position_of(const Examples& examples, std::size_t example) const {
  const double x = examples.x(example, across);
  if (has_two_feature_axes(layout)) {
    return {x, examples.x(example, upwards)};
  }
  return {x, layout == Layout::curve ? examples.y[example] : 0};
}

Plane plane_of(const Scene& scene, const std::vector<Feature>& features) {
  const auto first_of = [&](std::size_t column) {
    return static_cast<std::size_t>(std::ranges::find(features, column, &Feature::column) -
                                    features.begin());
  };
  Plane plane{scene.layout(), first_of(scene.data.axes[0]), first_of(scene.data.axes[1]), {}};
  for (const Feature& feature : features) {
    const bool is_noise = feature.encoding == Encoding::noise;
    plane.through.push_back(is_noise ? 0 : feature.encode(scene.data.slice[feature.column]));
  }
  for (std::size_t axis = 0; axis < (has_two_feature_axes(plane.layout) ? 2U : 1U); ++axis) {
    const std::size_t column = scene.data.axes.at(axis);
    const auto count = std::ranges::count_if(features, [&](const Feature& feature) {
      return feature.column == column && feature.encoding != Encoding::noise;
    });
    const std::size_t first = first_of(column);
    plane.axes.at(axis) =
        axis_of(std::span(features).subspan(first, static_cast<std::size_t>(count)), first,
                scene.data.slice[column]);
  }
  // A slice can be true at only one end of a one-hot axis: the end where the probe is.
  plane.through = plane.query_at(scene.probe.value_or(Point{}));
  plane.through[plane.across] = plane.through[plane.upwards] = 0;
  return plane;
}

} // namespace knn::inline scene
