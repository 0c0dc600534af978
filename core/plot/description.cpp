#include "plot/description.hpp"

#include "analysis/comparison.hpp"
#include "analysis/feature_label.hpp"
#include "analysis/table_overview.hpp"
#include "plot/hit_test.hpp"
#include "plot/marker_raster.hpp"
#include "plot/probe.hpp"
#include "plot/tools.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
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
    items.push_back(tr_count("{count} more", "{count} more", more));
  }
  return listed(items);
}

std::string points_text(const Examples& examples) {
  const std::vector<std::size_t> sizes = class_sizes(examples);
  std::vector<std::string> parts;
  for (std::size_t position = 0; position < sizes.size(); ++position) {
    if (sizes[position] > 0) {
      parts.push_back(
          tr("{size} {class}", sizes[position], label_text(examples.classes[position].label)));
    }
  }
  return parts.empty()
             ? tr_count("A plot of {count} point.", "A plot of {count} points.", examples.y.size())
             : tr_count("A plot of {count} point: {classes}.",
                        "A plot of {count} points: {classes}.", examples.y.size(),
                        shortlisted(parts, most_listed));
}

std::string range_text(const std::string& name, double low, double high) {
  const double resolution = (high - low) / 50;
  return tr("{name} from {low} to {high}", name, text_to_resolution(low, resolution),
            text_to_resolution(high, resolution));
}

/// `at` is from 0 to 1 both ways.
Phrase place_name(Point at) {
  // Translators: each of these is the {place} in "{class} on {share} of it, {place}".
  constexpr std::array names{tr_later("towards the bottom left"),  tr_later("towards the bottom"),
                             tr_later("towards the bottom right"), tr_later("towards the left"),
                             tr_later("towards the middle"),       tr_later("towards the right"),
                             tr_later("towards the top left"),     tr_later("towards the top"),
                             tr_later("towards the top right")};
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
      parts.push_back(tr("{class} on {share} of it, {place}", label_text(classes[position].label),
                         percent_text(count / (samples * samples)),
                         tr(place_name({sums[position].x / count, sums[position].y / count}))));
    }
  }
  return sentences({tr("The model predicts {classes}.", shortlisted(parts, most_listed)),
                    has_ties(backdrop) ? tr("Stripes mark tied votes.") : ""});
}

std::string backdrop_text(const Backdrop& backdrop) {
  if (!backdrop.map) {
    const auto [lowest, highest] = std::ranges::minmax(backdrop.curve, {}, &Point::y);
    return tr("The predicted curve starts at {first}, ends at {last}, and stays between {low} and "
              "{high}.",
              rounded_text(backdrop.curve.front().y), rounded_text(backdrop.curve.back().y),
              rounded_text(lowest.y), rounded_text(highest.y));
  }
  if (backdrop.map->labels.empty()) {
    return tr("Colour shows the predicted {target}, from {low} to {high}.",
              backdrop.fitted.examples->target_name, rounded_text(backdrop.map->low),
              rounded_text(backdrop.map->high));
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
  std::vector<std::string> parts{
      tr("k = {k}, {metric} metric", fitted.model->k(),
         tr(current_choice(setting(setting_key.metric), settings).label))};
  for (const SettingKey key : {setting_key.p, setting_key.weights, setting_key.scaling,
                               setting_key.aggregate, setting_key.threshold}) {
    const Setting& row = setting(key);
    if (row.applies(settings) && row.get(settings) != row.get(Settings{})) {
      parts.push_back(std::string(row.key) + ": " +
                      with_local_marks(value_text(row.get(settings))));
    }
  }
  return with_commas(parts);
}

AxisNames axis_names(const Fitted& fitted) {
  const Examples& examples = *fitted.examples;
  const Plane& plane = fitted.plane;
  AxisNames names{feature_label(fitted, plane.across), feature_label(fitted, plane.upwards)};
  if (plane.across == plane.upwards) {
    names.upwards = plane.layout == Layout::curve ? examples.target_name : "";
  }
  return names;
}

std::vector<Tick> feature_ticks(const Fitted& fitted, std::size_t position, double low, double high,
                                std::size_t most) {
  const Feature& feature = fitted.examples->features[position];
  if (feature.encoding == Encoding::number) {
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
                 : code == 0 ? tr("no")
                             : tr("yes");
  }
  return ticks;
}

std::vector<Tick> axis_ticks(const Fitted& fitted, const Box& shown, bool upwards,
                             std::size_t most) {
  const Plane& plane = fitted.plane;
  if (upwards && plane.layout == Layout::strip) {
    return {};
  }
  const double low = upwards ? shown.y_min : shown.x_min;
  const double high = upwards ? shown.y_max : shown.x_max;
  return upwards && plane.layout == Layout::curve
             ? round_ticks(low, high, most)
             : feature_ticks(fitted, upwards ? plane.upwards : plane.across, low, high, most);
}

std::string picture_hint(const Fitted& fitted) {
  const Scene& scene = fitted.scene;
  if (!fitted.model || scene.hides(page_part.regions) || scene.settings.compare != Compare::off) {
    return "";
  }
  const std::size_t k = fitted.model->k();
  const bool weighted = fitted.model->options().weights != Weights::uniform;
  if (const ModelOptions& options = fitted.model->options(); options.has_threshold()) {
    return tr("{class} wins where its share of the vote is above {threshold}.",
              label_text(fitted.examples->classes[options.positive].label),
              local_text(options.threshold));
  }
  if (fitted.examples->task == Task::classification) {
    return k == 1     ? tr("Colours show the class of the nearest point.")
           : weighted ? tr("Colours show the weighted vote of the {k} nearest points.", k)
                      : tr("Colours show the vote of the {k} nearest points.", k);
  }
  const bool line = fitted.plane.layout == Layout::curve;
  if (k == 1) {
    return line ? tr("The line shows the value of the nearest point.")
                : tr("Colours show the value of the nearest point.");
  }
  const bool median = fitted.model->options().aggregate == Aggregate::median;
  if (line) {
    return weighted && median
               ? tr("The line shows the weighted median of the {k} nearest points.", k)
           : weighted ? tr("The line shows the weighted average of the {k} nearest points.", k)
           : median   ? tr("The line shows the median of the {k} nearest points.", k)
                      : tr("The line shows the average of the {k} nearest points.", k);
  }
  return weighted && median ? tr("Colours show the weighted median of the {k} nearest points.", k)
         : weighted         ? tr("Colours show the weighted average of the {k} nearest points.", k)
         : median           ? tr("Colours show the median of the {k} nearest points.", k)
                            : tr("Colours show the average of the {k} nearest points.", k);
}

std::string view_caption(const Fitted& fitted) {
  const Scene& scene = fitted.scene;
  const bool shaded = fitted.model && scene.settings.shading && !scene.hides(page_part.regions) &&
                      setting(setting_key.shading).applies(scene.settings);
  std::string caption = shaded ? tr("The paler the colour, the closer the vote.") : "";
  for (const std::string& sentence : comparison_captions(fitted)) {
    caption = sentences({caption, sentence});
  }
  return caption;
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
    cuts.push_back(tr("noise = 0"));
  }
  return cuts.empty() ? ""
                      : tr("A slice at {cuts}. Distances use all features.", shortlisted(cuts, 3));
}

std::string test_caption(const Fitted& fitted, std::size_t fold) {
  if (fitted.examples->test.empty()) {
    return "";
  }
  if (fold > 0) {
    return tr("Hollow: fold {fold}, held out from this model.", fold);
  }
  const bool predicts = !fitted.scene.hides(page_part.regions);
  if (predicts && fitted.examples->task == Task::classification) {
    return fitted.examples->y.size() > most_single_markers
               ? tr("Hollow: test points. A wrong one is filled with the class predicted.")
               : tr("Hollow: test points. Badge: the class wrongly predicted.");
  }
  return predicts && fitted.plane.layout == Layout::curve
             ? tr("Hollow: test points, with their residuals.")
             : tr("Hollow: test points.");
}

std::string empty_caption(const Fitted& fitted) {
  if (!fitted.examples->y.empty()) {
    return "";
  }
  if (fitted.examples->left_out > 0) {
    return tr("Every row has a missing cell in the chosen columns.");
  }
  return is_offered(PlotTool::point, fitted.scene)
             ? tr("No points yet. Click or tap anywhere here to place one.")
             : tr("There are no points.");
}

std::string describe_plot(const Fitted& fitted, const Box& shown, const Backdrop* backdrop) {
  const AxisNames names = axis_names(fitted);
  const std::string across = range_text(names.across, shown.x_min, shown.x_max);
  return sentences({points_text(*fitted.examples),
                    names.upwards.empty() ? tr("Across is {across}.", across)
                                          : tr("Across is {across}, and upwards {upwards}.", across,
                                               range_text(names.upwards, shown.y_min, shown.y_max)),
                    backdrop != nullptr ? backdrop_text(*backdrop) : ""});
}

std::string describe_spot(const Fitted& fitted, const Viewport& viewport, Point at, double reach) {
  const AxisNames names = axis_names(fitted);
  const Examples& examples = *fitted.examples;
  const std::string x = text_to_resolution(at.x, viewport.pixel().x * 2);
  std::string text = names.upwards.empty()
                         ? tr("{across} {x}.", names.across, x)
                         : tr("{across} {x}, {upwards} {y}.", names.across, x, names.upwards,
                              text_to_resolution(at.y, viewport.pixel().y * 2));
  if (const auto example = example_at(fitted, viewport, viewport.to_screen(at), reach)) {
    text += " " + tr("On row {row}, {target}.", examples.rows[*example] + 1,
                     target_text(examples, examples.y[*example]));
  }
  if (fitted.model && !fitted.scene.hides(page_part.verdict) &&
      !fitted.scene.hides(page_part.probe)) {
    text += " " + with_full_stop(verdict_text(fitted, explain(fitted, fitted.plane.query_at(at))));
  }
  return text;
}

} // namespace knn::inline plot
