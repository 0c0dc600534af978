#include "analysis/table_overview.hpp"

#include "data/columns.hpp"
#include "data/lookalikes.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

std::vector<double> places_of(const Column& column, std::span<const std::size_t> rows) {
  std::vector<double> places;
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  for (const std::size_t row : rows) {
    places.push_back(column.cells[row]);
    low = std::fmin(low, places.back());
    high = std::fmax(high, places.back());
  }
  for (double& place : places) {
    place = high > low || is_missing(place) ? (place - low) / (high - low) : 0.5;
  }
  return places;
}

} // namespace

std::vector<std::size_t> class_sizes(const Examples& examples) {
  std::vector<std::size_t> sizes(examples.classes.size());
  if (examples.task == Task::classification) {
    for (const double position : examples.y) {
      ++sizes[static_cast<std::size_t>(position)];
    }
  }
  return sizes;
}

std::vector<std::string> class_names(const Examples& examples) {
  std::vector<std::string> names;
  names.reserve(examples.classes.size());
  for (const ClassInfo& info : examples.classes) {
    names.push_back(label_text(info.label));
  }
  return names;
}

std::vector<MergeOffer> merge_offers(const Examples& examples, std::span<const std::size_t> sizes) {
  std::vector<MergeOffer> offers;
  for (const auto& group : lookalike_groups(class_names(examples))) {
    const std::size_t kept = std::ranges::max(group, {}, [&](std::size_t at) { return sizes[at]; });
    MergeOffer offer{group, {{}, examples.classes[kept].label}};
    for (const std::size_t at : group) {
      offer.command.labels.push_back(examples.classes[at].label);
    }
    offers.push_back(std::move(offer));
  }
  return offers;
}

std::optional<std::size_t> row_at(const Fitted& fitted, Point position) {
  constexpr double reach = 0.02; // of the view
  const Box& view = fitted.scene.view;
  const bool flat = fitted.plane.layout == Layout::strip;
  double nearest = reach * reach;
  std::optional<std::size_t> row;
  for (std::size_t example = 0; example < fitted.examples->rows.size(); ++example) {
    const Point point = fitted.plane.position_of(*fitted.examples, example);
    const double across = (point.x - position.x) / view.width();
    const double upwards = flat ? 0 : (point.y - position.y) / view.height();
    if (const double distance = across * across + upwards * upwards; distance < nearest) {
      nearest = distance;
      row = fitted.examples->rows[example];
    }
  }
  return row;
}

ScatterSample scatter_sample(const Dataset& data, const Examples& examples) {
  constexpr std::size_t most_rows = 200;
  ScatterSample sample;
  std::vector<std::size_t> rows;
  for (const std::size_t example : spread_sample(examples.rows.size(), most_rows)) {
    rows.push_back(examples.rows[example]);
    if (examples.task == Task::classification) {
      sample.styles.push_back(
          examples.classes[static_cast<std::size_t>(examples.y[example])].style);
    }
  }
  for (std::size_t column = 0; column < data.table.columns.size(); ++column) {
    if (column != data.target && data.table.columns[column].kind == ColumnKind::number) {
      sample.columns.push_back(column);
      sample.places.push_back(places_of(data.table.columns[column], rows));
    }
  }
  return sample;
}

} // namespace knn::inline analysis
