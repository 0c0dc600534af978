// Newton's method. With 784 features and 10 classes the Hessian would take 500 MB, so each step is
// found by conjugate gradients, which only multiply by it. Its block for each class serves as their
// preconditioner: with two classes that is the whole Hessian, and one round is enough.
#include "learn/linear/logistic.hpp"

#include "base/await.hpp"
#include "base/linear_algebra.hpp"
#include "base/work_meter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knn::inline learn {
namespace {

/// A row for each feature and a last one for the intercept, and a column for each class.
using Slopes = Matrix;

double dot(const Slopes& a, const Slopes& b) {
  return std::inner_product(a.values().begin(), a.values().end(), b.values().begin(), 0.0);
}

void add_multiple(std::span<double> sum, double factor, Row term) {
  for (std::size_t i = 0; i < sum.size(); ++i) {
    sum[i] += factor * term[i];
  }
}

struct Evaluation {
  double loss = 0;
  Slopes gradient;
};

/// The loss, and its derivatives at the slopes that were last evaluated.
class Objective {
public:
  Objective(const TrainingSet& set, std::vector<Span> spans, Row scales, double c);

  const std::vector<std::size_t>& classes() const { return classes_; }
  Slopes zeros() const { return {penalties_.size(), classes_.size()}; }

  Job<Evaluation> evaluate(Slopes slopes);
  /// Adds this to the Hessian's diagonal. Call it before `precondition`.
  void damp(double damping) { damping_ = damping; }
  Job<Slopes> hessian_times(Slopes direction);
  /// The first call after an evaluation factors the blocks.
  Job<Slopes> precondition(Slopes residual);

private:
  struct Entry {
    std::size_t feature;
    double value;
  };

  /// Fills `entries_` with the row's values that are not 0, which in images are few.
  void read_row(std::size_t row);
  /// Sets `per_class_` to the scores of that row, less that of its own class.
  void score_row(const Slopes& slopes, std::size_t own);
  /// Adds the row to each class's column, `per_class_` times.
  void spread_row(Slopes& sums) const;
  Slopes penalised(Slopes slopes) const;
  std::size_t row_cost() const {
    return 2 * spans_.size() + (2 * entries_.size() + 20) * classes_.size();
  }
  std::size_t own_class(std::size_t row) const {
    return columns_[static_cast<std::size_t>(set_.y[row])];
  }
  /// With two classes, the first keeps slopes of 0.
  std::size_t first_free() const { return classes_.size() == 2 ? 1 : 0; }
  /// p (1 - p), without the cancellation that a p near 1 would bring.
  double curvature(std::size_t row, std::size_t column) const;
  Job<Matrix> block(std::size_t column, std::size_t first, std::size_t count);

  const TrainingSet& set_;
  std::vector<Span> spans_;
  std::vector<double> penalties_;
  std::vector<std::size_t> classes_;
  /// For each class's position, its place in `classes_`.
  std::vector<std::size_t> columns_;
  Matrix probabilities_;
  /// For each free class in turn, the factors for each run of `block_size_` features.
  std::vector<Matrix> factors_;
  std::size_t block_size_ = 0;
  double damping_ = 0;

  std::vector<Entry> room_;
  std::span<const Entry> entries_;
  std::vector<double> per_class_;
  WorkMeter meter_;
};

Objective::Objective(const TrainingSet& set, std::vector<Span> spans, Row scales, double c)
    : set_(set), spans_(std::move(spans)), columns_(set.class_count), room_(spans_.size() + 1) {
  for (std::size_t i = 0; i < spans_.size(); ++i) {
    const double ratio = spans_[i].per_unit == 0 ? 1 : scales[i] * spans_[i].per_unit;
    penalties_.push_back(std::clamp(ratio * ratio / c, 1e-100, 1e100));
  }
  penalties_.push_back(0);
  for (const double label : set.y) {
    columns_[static_cast<std::size_t>(label)] = 1;
  }
  for (std::size_t position = 0; position < set.class_count; ++position) {
    if (std::exchange(columns_[position], classes_.size()) == 1) {
      classes_.push_back(position);
    }
  }
  probabilities_ = Matrix(set.y.size(), classes_.size());
  per_class_.resize(classes_.size());
  constexpr std::size_t most_block_cells = 8'000'000;
  block_size_ = std::max<std::size_t>(most_block_cells / (penalties_.size() * classes_.size()), 1);
}

void Objective::read_row(std::size_t row) {
  std::size_t count = 0;
  const auto read = [&](auto values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      room_[count] = {i, (values[i] - spans_[i].origin) * spans_[i].per_unit};
      count += static_cast<std::size_t>(room_[count].value != 0);
    }
  };
  if (set_.x.is_bytes()) {
    read(set_.x.byte_row(row));
  } else {
    read(set_.x.doubles().row(row));
  }
  room_[count] = {spans_.size(), 1};
  entries_ = std::span(room_).first(count + 1);
}

void Objective::score_row(const Slopes& slopes, std::size_t own) {
  std::ranges::fill(per_class_, 0);
  for (const auto [feature, value] : entries_) {
    add_multiple(per_class_, value, slopes.row(feature));
  }
  const double reference = per_class_[own];
  for (double& score : per_class_) {
    score -= reference;
  }
}

void Objective::spread_row(Slopes& sums) const {
  for (const auto [feature, value] : entries_) {
    add_multiple(sums.row(feature), value, per_class_);
  }
}

Slopes Objective::penalised(Slopes slopes) const {
  for (std::size_t i = 0; i < slopes.rows(); ++i) {
    for (double& slope : slopes.row(i)) {
      slope *= penalties_[i];
    }
  }
  return slopes;
}

Job<Evaluation> Objective::evaluate(Slopes slopes) {
  factors_.clear();
  Evaluation result{0, penalised(slopes)};
  result.loss = dot(slopes, result.gradient) / 2;
  for (std::size_t row = 0; row < set_.y.size(); ++row) {
    const std::size_t own = own_class(row);
    read_row(row);
    score_row(slopes, own);
    const double top = std::ranges::max(per_class_);
    double others = 0;
    for (std::size_t column = 0; column < per_class_.size(); ++column) {
      per_class_[column] = std::exp(per_class_[column] - top);
      others += column == own ? 0 : per_class_[column];
    }
    const double total = per_class_[own] + others;
    result.loss += top == 0 ? std::log1p(others) : top + std::log(total);
    for (std::size_t column = 0; column < per_class_.size(); ++column) {
      probabilities_(row, column) = per_class_[column] /= total;
    }
    per_class_[own] = -others / total;
    spread_row(result.gradient);
    if (meter_.due_after(row_cost())) {
      co_yield 0;
    }
  }
  for (std::size_t i = 0; first_free() == 1 && i < slopes.rows(); ++i) {
    result.gradient(i, 0) = 0;
  }
  co_return result;
}

Job<Slopes> Objective::hessian_times(Slopes direction) {
  Slopes product = penalised(direction);
  add_multiple(product.values(), damping_, direction.values());
  for (std::size_t row = 0; row < set_.y.size(); ++row) {
    const Row shares = probabilities_.row(row);
    read_row(row);
    score_row(direction, own_class(row));
    const double mean = std::inner_product(shares.begin(), shares.end(), per_class_.begin(), 0.0);
    for (std::size_t column = 0; column < shares.size(); ++column) {
      per_class_[column] = shares[column] * (per_class_[column] - mean);
    }
    spread_row(product);
    if (meter_.due_after(row_cost())) {
      co_yield 0;
    }
  }
  co_return product;
}

double Objective::curvature(std::size_t row, std::size_t column) const {
  const Row shares = probabilities_.row(row);
  if (shares[column] < 0.5) {
    return shares[column] * (1 - shares[column]);
  }
  return shares[column] * (std::accumulate(shares.begin(), shares.begin() + column, 0.0) +
                           std::accumulate(shares.begin() + column + 1, shares.end(), 0.0));
}

Job<Matrix> Objective::block(std::size_t column, std::size_t first, std::size_t count) {
  Matrix sums(count, count);
  for (std::size_t i = 0; i < count; ++i) {
    sums(i, i) = std::max(penalties_[first + i] + damping_, 1e-100);
  }
  // Together, the rows below this hold under a thousandth of the curvature.
  double negligible = 0;
  for (std::size_t row = 0; row < set_.y.size(); ++row) {
    negligible += curvature(row, column) / (1000 * static_cast<double>(set_.y.size()));
  }
  for (std::size_t row = 0; row < set_.y.size(); ++row) {
    if (const double weight = curvature(row, column); weight > negligible) {
      read_row(row);
      const auto begin = std::ranges::lower_bound(entries_, first, {}, &Entry::feature);
      const auto end = std::ranges::lower_bound(entries_, first + count, {}, &Entry::feature);
      for (auto entry = begin; entry != end; ++entry) {
        const std::span<double> line = sums.row(entry->feature - first);
        const double factor = weight * entry->value;
        for (const auto [feature, value] : std::span(entry, end)) {
          line[feature - first] += factor * value;
        }
      }
      meter_.spend(2 * spans_.size() + (end - begin) * (end - begin + 8));
    }
    if (meter_.due_after(10)) {
      co_yield 0;
    }
  }
  co_return sums;
}

Job<Slopes> Objective::precondition(Slopes residual) {
  Slopes solved = zeros();
  std::size_t index = 0;
  for (std::size_t column = first_free(); column < classes_.size(); ++column) {
    for (std::size_t first = 0; first < penalties_.size(); first += block_size_) {
      if (index == factors_.size()) {
        KNN_AWAIT(sums, block(column, first, std::min(block_size_, penalties_.size() - first)), 0,
                  0);
        KNN_AWAIT(made, cholesky_factor(std::move(sums)), 0, 0);
        factors_.push_back(std::move(made));
      }
      const Matrix& factor = factors_[index++];
      std::vector<double> part(factor.rows());
      for (std::size_t i = 0; i < part.size(); ++i) {
        part[i] = residual(first + i, column);
      }
      cholesky_solve(factor, part);
      for (std::size_t i = 0; i < part.size(); ++i) {
        solved(first + i, column) = part[i];
      }
      if (meter_.due_after(2 * factor.values().size())) {
        co_yield 0;
      }
    }
  }
  // To move all classes alike changes no probability, so the best slopes have a mean of 0.
  for (std::size_t i = 0; first_free() == 0 && i < solved.rows(); ++i) {
    const std::span<double> row = solved.row(i);
    const double mean =
        std::accumulate(row.begin(), row.end(), 0.0) / static_cast<double>(row.size());
    for (double& slope : row) {
      slope -= mean;
    }
  }
  co_return solved;
}

/// The Hessian's inverse times the gradient: roughly at first, and finely near the optimum.
Job<Slopes> newton_step(Objective* objective, Evaluation at) {
  Slopes step = objective->zeros();
  Slopes direction = step;
  Slopes& residual = at.gradient;
  double enough = 0;
  double last_size = 1;
  constexpr std::size_t most_rounds = 250;
  for (std::size_t round = 0; round < most_rounds; ++round) {
    KNN_AWAIT(solved, objective->precondition(residual), 0, 0);
    const double size = dot(residual, solved);
    enough = round == 0 ? size * std::clamp(std::sqrt(size / at.loss), 1e-6, 0.01) : enough;
    if (!(size > enough)) {
      break;
    }
    add_multiple(solved.values(), size / std::exchange(last_size, size), direction.values());
    direction = std::move(solved);
    KNN_AWAIT(product, objective->hessian_times(direction), 0, 0);
    const double curvature = dot(direction, product);
    if (!(curvature > 0)) {
      break;
    }
    add_multiple(step.values(), size / curvature, direction.values());
    add_multiple(residual.values(), -size / curvature, product.values());
  }
  co_return step;
}

Job<Slopes> minimise(Objective* objective) {
  // Of the loss. The step that gains no more is still taken, and leaves far less.
  constexpr double least_gain = 1e-11;
  constexpr int most_steps = 200;
  Slopes slopes = objective->zeros();
  KNN_AWAIT(at, objective->evaluate(slopes), 0, 0);
  // A step goes no further than this. Undamped, it would run far along what few rows constrain.
  double reach = 100;
  double done = 0;
  for (int steps = 1; steps <= most_steps; ++steps) {
    objective->damp(std::sqrt(dot(at.gradient, at.gradient)) / reach);
    KNN_AWAIT(step, newton_step(objective, at), done, done);
    const double gain = dot(at.gradient, step);
    if (!(gain > least_gain * at.loss)) {
      add_multiple(slopes.values(), gain > 0 ? -1 : 0, step.values());
      break;
    }
    done =
        std::max({done, steps / (steps + 15.0), std::log(gain / at.loss) / std::log(least_gain)});
    for (double length = 1;; length /= 2) {
      Slopes tried = slopes;
      add_multiple(tried.values(), -length, step.values());
      KNN_AWAIT(there, objective->evaluate(tried), done, done);
      if (there.loss < at.loss - 1e-4 * length * gain) {
        reach *= length < 1 ? length : at.loss - there.loss > 0.45 * gain ? 2 : 1;
        slopes = std::move(tried);
        at = std::move(there);
        break;
      }
      if (length * gain < 1e-3 * least_gain * at.loss) {
        co_return slopes; // rounding hides what is left to gain
      }
    }
  }
  co_return slopes;
}

} // namespace

Job<Coefficients> fit_logistic(std::shared_ptr<const TrainingSet> training, std::vector<Span> spans,
                               std::vector<double> scales, double c) {
  Objective objective(*training, spans, scales, c);
  Coefficients found{.slopes = Matrix(objective.classes().size(), spans.size() + 1),
                     .classes = objective.classes()};
  if (found.classes.size() > 1) {
    KNN_AWAIT(best, minimise(&objective), 0, 1);
    for (std::size_t i = 0; i < best.rows(); ++i) {
      for (std::size_t column = 0; column < best.columns(); ++column) {
        found.slopes(column, i) = best(i, column) * (i < spans.size() ? spans[i].per_unit : 1);
      }
    }
  }
  co_return found;
}

} // namespace knn::inline learn
