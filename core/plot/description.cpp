#include "plot/description.hpp"

#include "plot/hit_test.hpp"
#include "plot/probe.hpp"
#include "plot/tools.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace knn::inline plot {
namespace {

constexpr std::size_t most_listed = 8;

std::string shortlisted(std::vector<std::string> items, std::size_t most) {
  if (items.size() > most) {
    const std::size_t more = items.size() - (most - 1);
    items.resize(most - 1);
    items.push_back(count_text(more) + " more");
  }
  return listed(items);
}

std::string points_text(const Examples& examples) {
  std::vector<std::size_t> sizes(examples.classes.size());
  for (std::size_t example = 0; example < examples.y.size() && !sizes.empty(); ++example) {
    ++sizes[static_cast<std::size_t>(examples.y[example])];
  }
  std::vector<std::string> parts;
  for (std::size_t position = 0; position < sizes.size(); ++position) {
    if (sizes[position] > 0) {
      parts.push_back(count_text(sizes[position]) + " " +
                      label_text(examples.classes[position].label));
    }
  }
  return counted(examples.y.size(), "point") +
         (parts.empty() ? "" : ": " + shortlisted(parts, most_listed)) + ".";
}

std::string range_text(const std::string& name, double low, double high) {
  const double resolution = (high - low) / 50;
  return name + " from " + text_to_resolution(low, resolution) + " to " +
         text_to_resolution(high, resolution);
}

/// `at` is from 0 to 1 both ways.
std::string_view place_name(Point at) {
  constexpr std::array<std::string_view, 9> names{"bottom left", "bottom", "bottom right",
                                                  "left",        "middle", "right",
                                                  "top left",    "top",    "top right"};
  const auto third = [](double share) -> std::size_t {
    return share < 0.4 ? 0 : share <= 0.6 ? 1 : 2;
  };
  return names.at(third(at.y) * 3 + third(at.x));
}

std::string regions_text(const Backdrop& backdrop) {
  constexpr std::size_t samples = 64;
  const auto& classes = backdrop.fitted.examples->classes;
  const Raster& raster = backdrop.raster;
  std::vector<double> counts(classes.size());
  std::vector<Point> sums(classes.size());
  for (std::size_t sample = 0; sample < samples * samples; ++sample) {
    const std::size_t row = sample / samples;
    const std::size_t column = sample % samples;
    const std::size_t cell = (2 * row + 1) * raster.height / (2 * samples) * raster.width +
                             (2 * column + 1) * raster.width / (2 * samples);
    const std::size_t winner = backdrop.map->labels[cell] % tie_mark;
    counts[winner] += 1;
    sums[winner].x += (static_cast<double>(column) + 0.5) / samples;
    sums[winner].y += (static_cast<double>(row) + 0.5) / samples;
  }
  std::vector<std::string> parts;
  for (std::size_t position = 0; position < classes.size(); ++position) {
    if (const double count = counts[position]; count > 0) {
      parts.push_back(
          label_text(classes[position].label) + " on " + percent_text(count / (samples * samples)) +
          " of it, towards the " +
          std::string(place_name({sums[position].x / count, sums[position].y / count})));
    }
  }
  return "The model predicts " + shortlisted(parts, most_listed) + "." +
         (has_ties(backdrop) ? " Stripes mark tied votes." : "");
}

std::string backdrop_text(const Backdrop& backdrop) {
  if (!backdrop.map) {
    const auto [lowest, highest] = std::ranges::minmax(backdrop.curve, {}, &Point::y);
    return "The predicted curve starts at " + rounded_text(backdrop.curve.front().y) +
           ", ends at " + rounded_text(backdrop.curve.back().y) + ", and stays between " +
           rounded_text(lowest.y) + " and " + rounded_text(highest.y) + ".";
  }
  if (backdrop.map->labels.empty()) {
    return "Colour shows the predicted " + backdrop.fitted.examples->target_name + ", from " +
           rounded_text(backdrop.map->low) + " to " + rounded_text(backdrop.map->high) + ".";
  }
  return regions_text(backdrop);
}

} // namespace

std::string sentences(std::initializer_list<std::string> parts) {
  std::string paragraph;
  for (const std::string& part : parts) {
    paragraph += (paragraph.empty() || part.empty() ? "" : " ") + part;
  }
  return paragraph;
}

std::string model_title(const Fitted& fitted) {
  const Settings& settings = fitted.scene.settings;
  std::string title = "k = " + count_text(fitted.model->k()) + ", " +
                      tr(current_choice(setting(setting_key.metric), settings).label) + " metric";
  for (const SettingKey key :
       {setting_key.p, setting_key.weights, setting_key.scaling, setting_key.aggregate}) {
    const Setting& row = setting(key);
    if (row.applies(settings) && row.get(settings) != row.get(Settings{})) {
      title += ", " + std::string(row.key) + ": " + value_text(row.get(settings));
    }
  }
  return title;
}

AxisNames axis_names(const Fitted& fitted) {
  const Examples& examples = *fitted.examples;
  const Plane& plane = fitted.plane;
  AxisNames names{examples.features[plane.across].name, examples.features[plane.upwards].name};
  if (plane.across == plane.upwards) {
    names.upwards = plane.layout == Layout::curve ? examples.target_name : "";
  }
  return names;
}

std::vector<Tick> axis_ticks(const Fitted& fitted, const Box& shown, bool upwards,
                             std::size_t most) {
  const Plane& plane = fitted.plane;
  if (upwards && plane.layout == Layout::strip) {
    return {};
  }
  const double low = upwards ? shown.y_min : shown.x_min;
  const double high = upwards ? shown.y_max : shown.x_max;
  const Feature& feature = fitted.examples->features[upwards ? plane.upwards : plane.across];
  if (feature.encoding == Encoding::number || (upwards && plane.layout == Layout::curve)) {
    return round_ticks(low, high, most);
  }
  const bool coded = feature.encoding == Encoding::code;
  const auto codes = static_cast<double>(coded ? feature.cells.size() : 2);
  std::vector<Tick> ticks = round_ticks(std::max(low, -0.5), std::min(high, codes - 0.5),
                                        std::max<std::size_t>(most, 2), 1);
  const Column& column = fitted.scene.data.table.columns[feature.column];
  for (Tick& tick : ticks) {
    const auto code = static_cast<std::size_t>(tick.value);
    tick.label = coded       ? label_text(column.label_of(feature.cells[code]))
                 : code == 0 ? "no"
                             : "yes";
  }
  return ticks;
}

std::string picture_hint(const Fitted& fitted) {
  const Scene& scene = fitted.scene;
  if (!fitted.model || scene.hides(page_part.regions) || scene.settings.compare != Compare::off) {
    return "";
  }
  const bool classifies = fitted.examples->task == Task::classification;
  const std::string subject =
      fitted.plane.layout == Layout::curve ? "The line shows " : "Colours show ";
  if (fitted.model->k() == 1) {
    return subject + (classifies ? "the class" : "the value") + " of the nearest point.";
  }
  const ModelOptions& options = fitted.model->options();
  const std::string_view summary = classifies                               ? "vote"
                                   : options.aggregate == Aggregate::median ? "median"
                                                                            : "average";
  return subject + (options.weights == Weights::uniform ? "the " : "the weighted ") +
         std::string(summary) + " of the " + count_text(fitted.model->k()) + " nearest points.";
}

std::string slice_caption(const Fitted& fitted) {
  const Dataset& data = fitted.scene.data;
  std::vector<std::string> cuts;
  for (const std::size_t position : data.features) {
    const Column& column = data.table.columns[position];
    const double cell = data.slice[position];
    if (position != data.axes[0] && position != data.axes[1]) {
      const bool is_text = column.kind == ColumnKind::text;
      cuts.push_back(column.name + " = " +
                     (is_text ? label_text(column.label_of(cell)) : rounded_text(cell)));
    }
  }
  if (fitted.scene.settings.noise_features > 0) {
    cuts.emplace_back("noise = 0");
  }
  return cuts.empty() ? "" : "A slice at " + shortlisted(cuts, 3) + ". Distances use all features.";
}

std::string test_caption(const Fitted& fitted) {
  if (fitted.examples->test.empty()) {
    return "";
  }
  const bool predicts = !fitted.scene.hides(page_part.regions);
  if (predicts && fitted.examples->task == Task::classification) {
    return "Hollow: test points. Badge: the class wrongly predicted.";
  }
  return predicts && fitted.plane.layout == Layout::curve
             ? "Hollow: test points, with their residuals."
             : "Hollow: test points.";
}

std::string empty_caption(const Fitted& fitted) {
  if (!fitted.examples->y.empty()) {
    return "";
  }
  if (fitted.examples->left_out > 0) {
    return "Every row has a missing cell in the chosen columns.";
  }
  return is_offered(PlotTool::point, fitted.scene)
             ? "No points yet. Click or tap anywhere here to place one."
             : "There are no points.";
}

std::string describe_plot(const Fitted& fitted, const Box& shown, const Backdrop* backdrop) {
  const AxisNames names = axis_names(fitted);
  std::string text = "A plot of " + points_text(*fitted.examples) + " Across is " +
                     range_text(names.across, shown.x_min, shown.x_max);
  if (!names.upwards.empty()) {
    text += ", and upwards " + range_text(names.upwards, shown.y_min, shown.y_max);
  }
  return text + "." + (backdrop != nullptr ? " " + backdrop_text(*backdrop) : "");
}

std::string describe_spot(const Fitted& fitted, const Viewport& viewport, Point at, double reach) {
  const AxisNames names = axis_names(fitted);
  const Examples& examples = *fitted.examples;
  std::string text = names.across + " " + text_to_resolution(at.x, viewport.pixel().x * 2);
  if (!names.upwards.empty()) {
    text += ", " + names.upwards + " " + text_to_resolution(at.y, viewport.pixel().y * 2);
  }
  text += ".";
  if (const auto example = example_at(fitted, viewport, viewport.to_screen(at), reach)) {
    text += " On row " + count_text(examples.rows[*example] + 1) + ", " +
            target_text(examples, examples.y[*example]) + ".";
  }
  if (fitted.model && !fitted.scene.hides(page_part.verdict) &&
      !fitted.scene.hides(page_part.probe)) {
    text += " " + verdict_text(examples, explain(fitted, fitted.plane.query_at(at))) + ".";
  }
  return text;
}

} // namespace knn::inline plot
