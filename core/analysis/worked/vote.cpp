#include "analysis/worked/vote.hpp"

#include "analysis/formulas.hpp"
#include "base/sorting.hpp"
#include "knn/model.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline analysis {
namespace {

/// A longer sum is given by its total alone.
constexpr std::size_t most_terms = 15;
constexpr std::size_t most_classes = 6;
/// As `target_text` writes a value.
constexpr int value_digits = 4;

/// Terms and their total.
struct Sum {
  std::vector<std::string> terms;
  double total = 0;

  void add(std::string term, double value) {
    terms.push_back(std::move(term));
    total += value;
  }
  std::string text() const { return joined(terms, " + "); }
};

/// One pass through the weights and the answer, with a fixed number of digits.
class Tally {
public:
  Tally(const Fitted& fitted, const Explanation& why, int digits)
      : fitted_(fitted), why_(why), options_(fitted.model->options()), digits_(digits) {
    for (const ExplainedNeighbour& neighbour : why.neighbours) {
      weights_.push_back(written(weight_form(neighbour.distance).value, digits));
    }
  }

  Working work(std::size_t rank) && {
    show_weight(rank);
    if (fitted_.examples->task == Task::classification) {
      vote();
    } else if (options_.aggregate == Aggregate::mean) {
      mean();
    } else {
      median();
    }
    return std::move(working_);
  }

private:
  double nearest() const { return why_.neighbours.front().distance; }
  bool is_uniform() const { return options_.weights == Weights::uniform; }
  bool is_gaussian() const { return options_.weights == Weights::gaussian; }
  bool has_exact_match() const { return !is_uniform() && !is_gaussian() && nearest() == 0; }
  /// So far out that the bell curve is about to vanish in a calculator.
  bool is_far_out() const { return is_gaussian() && nearest() > 20 * options_.bandwidth; }
  Written target(std::size_t rank) const {
    return written_datum(why_.neighbours[rank].target, digits_ + 1);
  }
  void add_line(WorkedLine line) { working_.steps.back().lines.push_back(std::move(line)); }

  Written weight_form(double distance) const;
  Written add_sum(std::string label, const Sum& sum);
  void conclude(std::string label, const Written& form);
  void show_weight(std::size_t rank);
  void vote();
  void mean();
  void median();

  const Fitted& fitted_;
  const Explanation& why_;
  const ModelOptions& options_;
  int digits_;
  std::vector<Written> weights_;
  Working working_;
};

/// The expression, which is empty if there is nothing to compute, and its value.
Written Tally::weight_form(double distance) const {
  if (is_uniform() || has_exact_match()) {
    return {"", is_uniform() || distance == 0 ? 1.0 : 0.0};
  }
  const Written d = written(distance, digits_);
  if (!is_gaussian()) {
    return options_.weights == Weights::distance
               ? Written{"1 ÷ " + d.text, 1 / d.value}
               : Written{"1 ÷ " + d.text + "²", 1 / (d.value * d.value)};
  }
  const Written width = written_datum(options_.bandwidth, digits_);
  const Written from = written(is_far_out() ? nearest() : 0, digits_);
  const std::string square = is_far_out() ? "(" + d.text + "² − " + from.text + "²)" : d.text + "²";
  return {
      "exp(−" + square + " ÷ (2 × " + width.text + "²))",
      std::exp(-(d.value - from.value) / width.value * (d.value + from.value) / width.value / 2)};
}

Written Tally::add_sum(std::string label, const Sum& sum) {
  const Written total = written(sum.total, digits_ + 1);
  WorkedLine line{std::move(label), {}, total.text};
  const bool only_counts = is_uniform() && !why_.shares.empty();
  if (!only_counts && sum.terms.size() > 1 && sum.terms.size() <= most_terms) {
    line.forms.push_back(sum.text());
  }
  add_line(std::move(line));
  return total;
}

void Tally::conclude(std::string label, const Written& form) {
  WorkedLine line{std::move(label), {}, written(form.value, value_digits).text};
  if (!form.text.empty()) {
    line.forms.push_back(form.text);
  }
  add_line(std::move(line));
  working_.compare(form.value, why_.prediction, value_digits);
}

void Tally::show_weight(std::size_t rank) {
  std::string rule = weighting_formula(options_.weights);
  if (rank >= weights_.size()) {
    rule = tr("It is not among the neighbours, so it has no weight.");
  } else if (is_uniform()) {
    rule = tr("Every neighbour has {formula}.", rule);
  } else if (has_exact_match()) {
    rule = tr("Neighbours at distance 0 share all the weight.");
  } else if (is_far_out()) {
    rule +=
        ". " + tr("This far out, each is divided by the nearest one’s, which changes no share.");
  }
  working_.steps.push_back({tr("Weight"), rule, {}});
  if (rank < weights_.size() && !is_uniform()) {
    const std::string form = weight_form(why_.neighbours[rank].distance).text;
    add_line(
        {"", form.empty() ? std::vector<std::string>() : std::vector{form}, weights_[rank].text});
  }
}

void Tally::vote() {
  working_.steps.push_back({tr("Vote"),
                            is_uniform() ? tr("share = its neighbours ÷ all neighbours")
                                         : tr("share = its neighbours’ weights ÷ all weights"),
                            {}});
  // Under a threshold, it is the positive class's share that decides.
  const auto winner =
      options_.has_threshold() ? options_.positive : static_cast<std::size_t>(why_.prediction);
  const std::vector<std::size_t> listed = largest_shares(why_.shares, most_classes);
  // The last sum is for the classes that get no line.
  std::vector<Sum> sums(why_.shares.size() + 1);
  for (std::size_t rank = 0; rank < weights_.size(); ++rank) {
    const auto position = static_cast<std::size_t>(why_.neighbours[rank].target);
    const bool has_line = position == winner || std::ranges::binary_search(listed, position);
    sums[has_line ? position : why_.shares.size()].add(weights_[rank].text, weights_[rank].value);
  }
  Sum all;
  Written won{"0", 0};
  for (std::size_t position = 0; position < sums.size(); ++position) {
    if (sums[position].terms.empty()) {
      continue;
    }
    const Written total =
        add_sum(position < why_.shares.size()
                    ? target_text(*fitted_.examples, static_cast<double>(position))
                    : tr("Other classes"),
                sums[position]);
    all.add(total.text, total.value);
    won = position == winner ? total : won;
  }
  const double share = won.value / all.total;
  const std::string whole = is_uniform()           ? std::to_string(weights_.size())
                            : all.terms.size() > 1 ? "(" + all.text() + ")"
                                                   : all.text();
  add_line({tr("Share of {class}", target_text(*fitted_.examples, static_cast<double>(winner))),
            {won.text + " ÷ " + whole},
            percent_text(share)});
  if (percent_text(share) != percent_text(why_.shares[winner])) {
    working_.miss = std::abs(share - why_.shares[winner]);
  }
}

void Tally::mean() {
  working_.steps.push_back({tr("Average"),
                            is_uniform() ? tr("mean = sum of values ÷ k")
                                         : tr("mean = sum of (weight × value) ÷ sum of weights"),
                            {}});
  Sum values;
  Sum weights;
  for (std::size_t rank = 0; rank < weights_.size(); ++rank) {
    const Written& weight = weights_[rank];
    const Written value = target(rank);
    values.add((is_uniform() ? "" : weight.text + " × ") + value.operand(),
               weight.value * value.value);
    weights.add(weight.text, weight.value);
  }
  const Written above = add_sum(is_uniform() ? tr("Values") : tr("Weighted values"), values);
  const Written below = is_uniform() ? written(weights.total, 1) : add_sum(tr("Weights"), weights);
  conclude(tr("Mean"), {above.text + " ÷ " + below.text, above.value / below.value});
}

void Tally::median() {
  working_.steps.push_back(
      {tr("Median"),
       is_uniform() ? tr("The middle value, or halfway between the middle two.")
                    : tr("The value at which the weights, from the smallest value up, reach half."),
       {}});
  const auto ranks = argsort(weights_.size(), [&](std::size_t a, std::size_t b) {
    return why_.neighbours[a].target < why_.neighbours[b].target;
  });
  std::vector<std::string> sorted;
  Sum all;
  Sum reached;
  // The values on either side of the median. They are the same unless it lies between two.
  Written below;
  std::optional<Written> above;
  for (const std::size_t rank : ranks) {
    const ExplainedNeighbour& neighbour = why_.neighbours[rank];
    sorted.push_back(target(rank).text);
    all.add(weights_[rank].text, weights_[rank].value);
    if (neighbour.target <= why_.prediction) {
      reached.add(weights_[rank].text, weights_[rank].value);
      below = neighbour.weight > 0 ? target(rank) : below;
    }
    if (neighbour.target >= why_.prediction && neighbour.weight > 0 && !above) {
      above = target(rank);
    }
  }
  if (sorted.size() <= most_terms) {
    add_line({tr("In order"), {}, joined(sorted, between_numbers())});
  }
  if (!is_uniform()) {
    const Written total = add_sum(tr("All weights"), all);
    const Written part = add_sum(tr("Weights up to {value}", below.text), reached);
    working_.miss = std::max(total.value / 2 - part.value, 0.0);
  }
  const Written upper = above.value_or(below);
  conclude(tr("Median"), upper.value == below.value
                             ? Written{"", below.value}
                             : Written{"(" + below.text + " + " + upper.operand() + ") ÷ 2",
                                       (below.value + upper.value) / 2});
}

} // namespace

WorkedVote work_out_vote(const Fitted& fitted, const Explanation& why, std::size_t rank) {
  std::vector<WorkedStep> steps =
      with_enough_digits(3, [&](int digits) { return Tally(fitted, why, digits).work(rank); });
  return {std::move(steps.front()), std::move(steps.back())};
}

} // namespace knn::inline analysis
