#include "analysis/worked/distance.hpp"

#include "analysis/explanation.hpp"
#include "analysis/feature_label.hpp"
#include "analysis/formulas.hpp"
#include "knn/distance/space.hpp"
#include "knn/gaps.hpp"
#include "knn/model.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace knn::inline analysis {
namespace {

constexpr int result_digits = 3;
constexpr int least_digits = 4;

/// Positions that get a line of their own, ascending, and the rest.
struct Selection {
  std::vector<std::size_t> shown;
  std::vector<std::size_t> others;
};

Selection largest_of(std::vector<double> sizes) {
  for (double& size : sizes) {
    size = std::abs(size);
  }
  const bool all = sizes.size() <= most_worked_features;
  Selection selection{largest_shares(sizes, most_worked_features - (all ? 0 : 1)), {}};
  for (std::size_t position = 0; position < sizes.size(); ++position) {
    if (!std::ranges::binary_search(selection.shown, position)) {
      selection.others.push_back(position);
    }
  }
  return selection;
}

/// Two values with the digits that their difference needs, and that difference.
std::array<Written, 3> subtraction(double a, double b, int digits) {
  const double cancelled = a == b ? 0 : std::max(std::abs(a), std::abs(b)) / std::abs(a - b);
  const int more = cancelled > 1 ? static_cast<int>(std::ceil(std::log10(cancelled))) : 0;
  const Written first = written_datum(a, digits + more);
  const Written second = written_datum(b, digits + more);
  return {first, second, written(first.value - second.value, digits + 2)};
}

/// What does not depend on the number of digits.
struct Pair {
  const Fitted& fitted;
  const Space& space;
  Row query;
  Row values;
  /// As the table shows it, from 1.
  std::size_t row;
  /// The features whose value is a fill.
  std::vector<std::size_t> filled{};
  /// Each feature's difference after scaling and weights.
  std::vector<double> gaps{};
  /// The same as the metric gets them, which under Mahalanobis is decorrelated.
  std::vector<double> measured{};
  Selection features{};
  double distance = 0;
};

/// One pass through the steps, with a fixed number of digits.
class Worker {
public:
  Worker(const Pair& pair, int digits)
      : pair_(pair), options_(pair.fitted.model->options()), digits_(digits) {}

  Working work() && {
    show_fills();
    if (options_.metric == Metric::hamming) {
      count_differing();
    } else if (options_.metric == Metric::cosine) {
      measure_angle();
    } else {
      measure_differences();
    }
    return std::move(working_);
  }

private:
  /// One for each feature that is shown.
  using Numbers = std::vector<Written>;

  const std::vector<std::size_t>& shown() const { return pair_.features.shown; }
  void begin(std::string title, std::string rule) {
    working_.steps.push_back({std::move(title), std::move(rule), {}});
  }
  Written add(std::string label, std::string form, double value) {
    Written result = written(value, digits_);
    add_line({std::move(label), {std::move(form)}, result.text});
    return result;
  }
  Written add_subtotal(std::string label, double value) {
    Written result = written(value, digits_);
    add_line({std::move(label), {}, result.text});
    return result;
  }
  void add_line(WorkedLine line) { working_.steps.back().lines.push_back(std::move(line)); }

  std::string label(std::size_t at) const { return feature_label(pair_.fitted, shown()[at]); }
  std::string cell_text(std::size_t feature, double value) const;
  std::string remarks() const;
  bool has_weights() const;
  void conclude(const std::vector<Written>& forms);

  void show_fills();
  Numbers subtract();
  void stretch_differences(Numbers& gaps);
  Numbers decorrelate(const Numbers& gaps, const Selection& mixes);
  void add_powers(const Numbers& gaps, const std::vector<std::size_t>& others, double p);
  void add_sizes(const Numbers& gaps, const std::vector<std::size_t>& others, bool largest);
  void measure_differences();

  Numbers stretched_values(Row values, const std::string& whose);
  Written add_products(const std::string& name, const Numbers& a, const Numbers& b, Row all_a,
                       Row all_b, bool is_length);
  void measure_angle();
  void count_differing();

  const Pair& pair_;
  const ModelOptions& options_;
  int digits_;
  Working working_;
};

std::string Worker::cell_text(std::size_t feature, double value) const {
  const Feature& of = pair_.fitted.examples->features[feature];
  const auto code = static_cast<std::size_t>(std::max(value, 0.0));
  if (of.encoding != Encoding::code || code >= of.cells.size()) {
    return local_text(value);
  }
  return label_text(pair_.fitted.scene.data.table.columns[of.column].label_of(of.cells[code]));
}

void Worker::show_fills() {
  if (pair_.filled.empty()) {
    return;
  }
  begin(tr("Filled gaps"),
        options_.impute == Impute::mean
            ? tr("Row {row} has gaps. Each gets the mean of the training rows.", pair_.row)
            : tr("Row {row} has gaps. Each gets the median of the training rows.", pair_.row));
  const std::size_t lines = std::min(pair_.filled.size(), most_worked_features);
  for (const std::size_t feature : std::span(pair_.filled).first(lines)) {
    add_line({feature_label(pair_.fitted, feature),
              {},
              written_datum(pair_.values[feature], digits_).text});
  }
}

/// How texts became numbers, and which features have no line.
std::string Worker::remarks() const {
  std::vector<std::string> all;
  bool one_hot = false;
  for (const std::size_t position : shown()) {
    const Feature& feature = pair_.fitted.examples->features[position];
    one_hot = one_hot || feature.encoding == Encoding::one_hot;
    if (feature.encoding == Encoding::code && feature.cells.size() == 2) {
      all.push_back(tr("In {feature}, {first} is 0 and {second} is 1.", feature.name,
                       cell_text(position, 0), cell_text(position, 1)));
    }
  }
  if (one_hot) {
    all.push_back(tr("A text is 1 where it applies, and 0 elsewhere."));
  }
  if (!pair_.features.others.empty()) {
    all.push_back(
        tr("These {shown} of the {all} features count most.", shown().size(), pair_.gaps.size()));
  }
  return joined(all, " ");
}

bool Worker::has_weights() const {
  return std::ranges::any_of(
      shown(), [&](std::size_t feature) { return pair_.space.stretch(feature).weight != 1; });
}

/// Each of `forms` is an expression for the distance, with its value.
void Worker::conclude(const std::vector<Written>& forms) {
  WorkedLine line{.result = written(forms.back().value, result_digits).text};
  for (const Written& form : forms) {
    line.forms.push_back(form.text);
    working_.compare(form.value, pair_.distance, result_digits);
  }
  add_line(std::move(line));
}

Worker::Numbers Worker::subtract() {
  begin(tr("Differences: “?” − row {row}", pair_.row), remarks());
  Numbers gaps;
  for (std::size_t at = 0; at < shown().size(); ++at) {
    const auto [a, b, gap] =
        subtraction(pair_.query[shown()[at]], pair_.values[shown()[at]], digits_);
    add_line({label(at), {a.text + " − " + b.operand()}, gap.text});
    gaps.push_back(gap);
  }
  return gaps;
}

/// Scaling also moves both values by the same amount, which leaves their difference alone.
void Worker::stretch_differences(Numbers& gaps) {
  if (options_.scaling != Scaling::none) {
    begin(tr("Scaling"), options_.scaling == Scaling::zscore
                             ? tr("difference ÷ standard deviation of the training points")
                             : tr("difference ÷ range of the training points"));
    for (std::size_t at = 0; at < gaps.size(); ++at) {
      const Written scale = written_datum(pair_.space.stretch(shown()[at]).scale, digits_);
      gaps[at] = add(label(at), gaps[at].text + " ÷ " + scale.text, gaps[at].value / scale.value);
    }
  }
  if (has_weights()) {
    begin(tr("Feature weights"), tr("difference × the feature’s weight"));
    for (std::size_t at = 0; at < gaps.size(); ++at) {
      const Written weight = written_datum(pair_.space.stretch(shown()[at]).weight, digits_);
      gaps[at] = add(label(at), gaps[at].text + " × " + weight.text, gaps[at].value * weight.value);
    }
  }
}

Worker::Numbers Worker::decorrelate(const Numbers& gaps, const Selection& mixes) {
  begin(tr("Decorrelating"),
        tr("Each is a mix of all the differences. The factors are the inverse square root of the "
           "training points’ covariance matrix."));
  Numbers mixed;
  for (const std::size_t mix : mixes.shown) {
    const std::string name = feature_label(pair_.fitted, mix);
    if (!mixes.others.empty()) {
      mixed.push_back(add_subtotal(name, pair_.measured[mix]));
      continue;
    }
    std::vector<std::string> terms;
    double sum = 0;
    for (std::size_t at = 0; at < gaps.size(); ++at) {
      const Written factor = written(pair_.space.whitening().transform(at, mix), digits_);
      terms.push_back(gaps[at].operand() + " × " + factor.operand());
      sum += gaps[at].value * factor.value;
    }
    mixed.push_back(add(name, joined(terms, " + "), sum));
  }
  return mixed;
}

void Worker::add_powers(const Numbers& gaps, const std::vector<std::size_t>& others, double p) {
  const std::string exponent = local_text(p);
  // With a large p the powers are beyond any calculator, unless the widest gap is factored out.
  const double widest =
      Chebyshev::measure(gaps.size(), [&](std::size_t at) { return gaps[at].value; });
  const bool factored = p != 2 && widest > 0 && std::abs(p * std::log10(widest)) > 90;
  const Written unit = written(factored ? widest : 1, digits_ + 2);
  std::vector<std::string> powers;
  std::vector<std::string> terms;
  double exact_sum = 0;
  double sum = 0;
  for (const Written& gap : gaps) {
    const double power = std::pow(std::abs(gap.value) / unit.value, p);
    const Written term = written(power, digits_);
    const std::string size = "|" + gap.text + (factored ? " ÷ " + unit.text : "") + "|";
    powers.push_back(p == 2 ? gap.operand() + "²" : (size + "^").append(exponent));
    terms.push_back(term.text);
    exact_sum += power;
    sum += term.value;
  }
  if (!others.empty()) {
    double rest = 0;
    for (const std::size_t other : others) {
      rest += std::pow(std::abs(pair_.measured[other]) / unit.value, p);
    }
    const Written term = add_subtotal(
        tr_count("Sum for {count} other", "Sum for the {count} others", others.size()), rest);
    powers.push_back(term.text);
    terms.push_back(term.text);
    exact_sum += term.value;
    sum += term.value;
  }
  const auto root = [&](const std::vector<std::string>& parts, double total) {
    const std::string inside = "(" + joined(parts, " + ") + ")";
    const std::string form = p == 2 ? "√" + inside : inside + "^(1 ÷ " + exponent + ")";
    return Written{(factored ? unit.text + " × " : "") + form, unit.value * std::pow(total, 1 / p)};
  };
  conclude({root(powers, exact_sum), root(terms, sum)});
}

void Worker::add_sizes(const Numbers& gaps, const std::vector<std::size_t>& others, bool largest) {
  const auto join = [&](double so_far, double gap) {
    return largest ? std::max(so_far, std::abs(gap)) : so_far + std::abs(gap);
  };
  std::vector<std::string> terms;
  double total = 0;
  for (const Written& gap : gaps) {
    terms.push_back("|" + gap.text + "|");
    total = join(total, gap.value);
  }
  if (!others.empty() && !largest) {
    double rest = 0;
    for (const std::size_t other : others) {
      rest = join(rest, pair_.measured[other]);
    }
    const Written term = add_subtotal(
        tr_count("Sum for {count} other", "Sum for the {count} others", others.size()), rest);
    terms.push_back(term.text);
    total += term.value;
  }
  conclude(
      {{largest ? "max(" + joined(terms, between_numbers()) + ")" : joined(terms, " + "), total}});
}

void Worker::measure_differences() {
  Numbers gaps = subtract();
  stretch_differences(gaps);
  const Selection measured = largest_of(pair_.measured);
  if (options_.metric == Metric::mahalanobis) {
    gaps = decorrelate(gaps, measured);
  }
  begin(tr("Distance"), metric_formula(options_.metric));
  const double p = options_.metric == Metric::minkowski   ? options_.p
                   : options_.metric == Metric::manhattan ? 1
                                                          : 2;
  if (const bool largest = options_.metric == Metric::chebyshev; largest || p == 1) {
    add_sizes(gaps, measured.others, largest);
  } else {
    add_powers(gaps, measured.others, p);
  }
}

/// An angle depends on where 0 is, so each value is scaled, and not only their difference.
Worker::Numbers Worker::stretched_values(Row values, const std::string& whose) {
  const bool scaled = options_.scaling != Scaling::none;
  std::vector<std::string> rules{scaling_formula(options_.scaling)};
  if (has_weights()) {
    rules.push_back(tr("Each is multiplied by its feature’s weight."));
  }
  begin(whose, working_.steps.empty() ? joined(rules, ". ") : "");
  Numbers numbers;
  for (std::size_t at = 0; at < shown().size(); ++at) {
    const Stretch& stretch = pair_.space.stretch(shown()[at]);
    const auto [value, centre, moved] = subtraction(values[shown()[at]], stretch.centre, digits_);
    Written form = value;
    if (scaled) {
      const Written scale = written_datum(stretch.scale, digits_);
      form = {"(" + value.text + " − " + centre.operand() + ") ÷ " + scale.text,
              (value.value - centre.value) / scale.value};
    }
    if (has_weights()) {
      const Written weight = written_datum(stretch.weight, digits_);
      form = {form.text + " × " + weight.text, form.value * weight.value};
    }
    if (scaled || has_weights()) {
      numbers.push_back(add(label(at), form.text, form.value));
    } else {
      add_line({label(at), {}, value.text});
      numbers.push_back(value);
    }
  }
  return numbers;
}

Written Worker::add_products(const std::string& name, const Numbers& a, const Numbers& b, Row all_a,
                             Row all_b, bool is_length) {
  std::vector<std::string> terms;
  double sum = 0;
  for (std::size_t at = 0; at < a.size(); ++at) {
    terms.push_back(a[at].operand() + (is_length ? "²" : " × " + b[at].operand()));
    sum += a[at].value * b[at].value;
  }
  if (!pair_.features.others.empty()) {
    double rest = 0;
    for (const std::size_t other : pair_.features.others) {
      const Stretch& stretch = pair_.space.stretch(other);
      rest += stretch(all_a[other]) * stretch(all_b[other]);
    }
    const Written term = written(rest, digits_);
    terms.push_back(term.operand());
    sum += term.value;
  }
  const std::string form = joined(terms, " + ");
  return is_length ? add(name, "√(" + form + ")", std::sqrt(sum)) : add(name, form, sum);
}

void Worker::measure_angle() {
  const Row query = pair_.query;
  const Row values = pair_.values;
  const Numbers a = stretched_values(query, tr("Values of “?”"));
  const Numbers b = stretched_values(values, tr("Values of row {row}", pair_.row));
  working_.steps.back().rule = remarks();
  begin(tr("Dot product and lengths"),
        pair_.features.others.empty() ? "" : tr("Each sum ends with that of the other features."));
  const Written dot = add_products(tr("Dot product"), a, b, query, values, false);
  const Written first = add_products(tr("Length of “?”"), a, a, query, query, true);
  const Written second =
      add_products(tr("Length of row {row}", pair_.row), b, b, values, values, true);
  if (first.value == 0 || second.value == 0) {
    begin(tr("Distance"), tr("A length of 0 has no direction, so the distance counts as 1."));
    add_line({"", {}, "1"});
    return;
  }
  begin(tr("Distance"), metric_formula(Metric::cosine));
  const std::string form = dot.operand() + " ÷ (" + first.text + " × " + second.text + ")";
  const Written cosine = add(tr("Cosine"), form, dot.value / (first.value * second.value));
  conclude({{"1 − " + cosine.operand(), 1 - cosine.value}});
}

void Worker::count_differing() {
  const std::size_t compared = std::get<Hamming>(pair_.space.metric()).features;
  const auto differing = static_cast<std::size_t>(
      std::ranges::count_if(pair_.gaps, [](double gap) { return gap != 0; }));
  begin(tr("Values: “?” and row {row}", pair_.row), "");
  std::size_t listed = 0;
  for (std::size_t at = 0; at < shown().size(); ++at) {
    const std::size_t feature = shown()[at];
    const std::string a = cell_text(feature, pair_.query[feature]);
    const std::string b = cell_text(feature, pair_.values[feature]);
    const bool differs = pair_.gaps[feature] != 0;
    listed += differs ? 1 : 0;
    add_line({label(at),
              {},
              pair_.space.stretch(feature).weight == 0 ? tr("weight 0, so not compared")
              : differs                                ? tr("{first} and {second} differ", a, b)
                                                       : tr("both {value}", a)});
  }
  if (const std::size_t others = pair_.features.others.size(); others > 0) {
    add_line({tr_count("{count} other", "{count} others", others),
              {},
              tr_count("{count} differs", "{count} differ", differing - listed)});
  }
  begin(tr("Distance"), metric_formula(Metric::hamming));
  if (compared == 0) {
    add_line({"", {}, "0"});
    return;
  }
  conclude({{std::to_string(differing) + " ÷ " + std::to_string(compared),
             static_cast<double>(differing) / static_cast<double>(compared)}});
  working_.steps.back().lines.back().label = distance_text(pair_.fitted, pair_.distance);
}

} // namespace

std::vector<WorkedStep> work_out_distance(const Fitted& fitted, Row query, std::size_t example) {
  const Space& space = fitted.model->space();
  const auto values = fitted.examples->x.row(example);
  Pair pair{fitted, space, query, values, fitted.examples->rows[example] + 1};
  const std::vector<double> from = space.point_of(query);
  std::vector<double> to(space.dimensions());
  space.embed_row(pair.values, to);
  pair.distance = space.distance(space.measure(from, to));

  const bool by_angle = space.embedding() == Embedding::unit_length;
  std::vector<double> products;
  for (std::size_t feature = 0; feature < query.size(); ++feature) {
    const Stretch& stretch = space.stretch(feature);
    pair.gaps.push_back(stretch(query[feature]) - stretch(pair.values[feature]));
    pair.measured.push_back(from[feature] - to[feature]);
    products.push_back(from[feature] * to[feature]);
    if (fitted.examples->gaps && fitted.examples->gaps->has(example, feature)) {
      pair.filled.push_back(feature);
    }
  }
  pair.features = largest_of(by_angle ? products : pair.gaps);
  return with_enough_digits(least_digits, [&](int digits) { return Worker(pair, digits).work(); });
}

std::string gap_text(double a, double b) {
  return subtraction(std::max(a, b), std::min(a, b), least_digits).back().text;
}

} // namespace knn::inline analysis
