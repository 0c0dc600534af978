#include "knn/distance/space.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/distance/products.hpp"
#include "knn/distance/whitening.hpp"

#include <array>

namespace knn::inline neighbours {
namespace {

void widen(ByteRow bytes, double* __restrict values) {
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    values[i] = bytes[i];
  }
}

/// Divides by the widest entry first, so that multiples of one vector give the very same point.
void normalise(std::span<double> point) {
  const std::size_t features = point.size() - 1;
  const auto entry = [&](std::size_t i) { return point[i]; };
  const double widest = Chebyshev::measure(features, entry);
  point.back() = widest == 0 ? Cosine::zero_mark : 0;
  if (widest == 0) {
    return;
  }
  for (double& value : point) {
    value /= widest;
  }
  const double length = Euclidean::measure(features, entry);
  for (double& value : point) {
    value /= length;
  }
}

struct ColumnSummary {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
  double mean = 0;
  double variance = 0;

  bool is_constant() const {
    const double rounding = 8 * std::numeric_limits<double>::epsilon();
    return high - low <= rounding * std::max(std::abs(low), std::abs(high));
  }
};

/// Sums in the order of the rows, as NumPy does, so that scaled values round as scikit-learn's do.
Job<std::vector<ColumnSummary>> summarise_columns(std::shared_ptr<const TrainingSet> training,
                                                  std::optional<std::size_t> excluded) {
  const FeatureMatrix& x = training->x;
  std::vector<ColumnSummary> columns(x.columns());
  const auto add_rows = [&](std::size_t begin, std::size_t end, auto add) {
    for (std::size_t i = 0; i < x.columns(); ++i) {
      ColumnSummary column = columns[i];
      for (std::size_t row = begin; row < end; ++row) {
        if (row != excluded) {
          add(column, x(row, i));
        }
      }
      columns[i] = column;
    }
  };
  const auto count = static_cast<double>(x.rows() - (excluded ? 1 : 0));
  constexpr std::size_t batch = 64;
  WorkMeter meter;
  for (const bool has_means : {false, true}) {
    for (std::size_t row = 0; row < x.rows(); row += batch) {
      const std::size_t end = std::min(row + batch, x.rows());
      if (has_means) {
        add_rows(row, end, [](ColumnSummary& column, double value) {
          column.variance += (value - column.mean) * (value - column.mean);
        });
      } else {
        add_rows(row, end, [](ColumnSummary& column, double value) {
          column = {std::min(column.low, value), std::max(column.high, value), column.mean + value};
        });
      }
      if (meter.due_after(3 * batch * x.columns())) {
        co_yield share_of(row + (has_means ? x.rows() : 0), 2 * x.rows());
      }
    }
    for (ColumnSummary& column : columns) {
      (has_means ? column.variance : column.mean) /= count;
    }
  }
  co_return columns;
}

Stretch scaling_of(const ColumnSummary& column, Scaling scaling) {
  const bool by_range = scaling == Scaling::minmax;
  const double spread = by_range ? column.high - column.low : std::sqrt(column.variance);
  if (column.is_constant() || spread == 0) {
    return {.centre = column.low};
  }
  return {.centre = by_range ? column.low : column.mean, .scale = spread};
}

} // namespace

Space::Space(AnyMetric metric, std::vector<Stretch> stretches, Whitening whitening)
    : metric_(metric), stretches_(std::move(stretches)), whitening_(std::move(whitening)),
      embedding_(std::visit([](const auto& each) { return each.embedding; }, metric_)),
      is_plain_(
          std::ranges::all_of(stretches_, [](const Stretch& each) { return each == Stretch{}; })) {}

Norm Space::norm() const {
  return std::visit([](const auto& metric) { return metric.norm(); }, metric_);
}

std::size_t Space::dimensions() const {
  return stretches_.size() + (embedding() == Embedding::unit_length ? 1 : 0);
}

std::size_t Space::cost() const {
  return 4 * dimensions() + whitening_.transform.values().size() / 4;
}

/// Two features at a time, each bit for bit as its `Stretch` gives it.
void Space::stretch_row(Row row, std::span<double> point) const {
  const Doubles limit = {Stretch::limit, Stretch::limit};
  const auto cut_off = [=](Doubles values) { return lesser(greater(values, -limit), limit); };
  std::size_t i = 0;
  if (is_plain_) {
    for (; i + 2 <= row.size(); i += 2) {
      store(&point[i], cut_off(two_at(&row[i])));
    }
  }
  for (const Stretch* each = stretches_.data(); i + 2 <= row.size(); i += 2) {
    const Doubles weights = {each[i].weight, each[i + 1].weight};
    const Doubles centred = two_at(&row[i]) - Doubles{each[i].centre, each[i + 1].centre};
    const Doubles values = centred / Doubles{each[i].scale, each[i + 1].scale} * weights;
    store(&point[i], weights == 0 ? Doubles{} : cut_off(values));
  }
  if (i < row.size()) {
    point[i] = stretches_[i](row[i]);
  }
}

void Space::centre_row(Row row, std::span<double> centred) const {
  stretch_row(row, centred);
  for (std::size_t i = 0; i < centred.size(); ++i) {
    centred[i] -= whitening_.mean[i];
  }
}

void Space::whiten(Row centred, std::span<double> points) const {
  std::ranges::fill(points, 0);
  const std::size_t features = stretches_.size();
  add_product(points, {centred.data(), features, 1}, whitening_.transform.values(), features);
}

void Space::embed_rows(const FeatureMatrix& x, std::size_t first, std::span<double> points) const {
  const std::size_t size = dimensions();
  const bool whitens = embedding() == Embedding::whitened;
  std::vector<double> centred(whitens ? points.size() : 0);
  for (std::size_t at = 0, row = first; at < points.size(); at += size, ++row) {
    if (whitens) {
      centre_row(x.row(row), {&centred[at], size});
    } else if (x.is_bytes()) {
      embed_bytes(x.byte_row(row), points.subspan(at, size));
    } else {
      embed_row(x.doubles().row(row), points.subspan(at, size));
    }
  }
  if (whitens) {
    whiten(centred, points);
  }
}

void Space::embed_bytes(ByteRow row, std::span<double> point) const {
  assert(embedding() != Embedding::whitened);
  widen(row, point.data());
  if (!is_identity()) {
    embed_row(point.first(row.size()), point);
  }
}

void Space::embed_row(Row row, std::span<double> point) const {
  const std::size_t features = stretches_.size();
  assert(row.size() == features && point.size() == dimensions());
  if (embedding() == Embedding::whitened) {
    // Rows of a few features are embedded by the million, and must not allocate.
    std::array<double, 16> few;
    std::vector<double> many(features > few.size() ? features : 0);
    const std::span<double> centred(many.empty() ? few.data() : many.data(), features);
    centre_row(row, centred);
    whiten(centred, point);
    return;
  }
  stretch_row(row, point);
  if (point.size() > features) {
    normalise(point);
  }
}

void Space::embed_query(Row query, std::span<double> point) const {
  embed_row(query, point);
  if (point.size() > query.size()) {
    point.back() = -point.back();
  }
}

std::vector<double> Space::point_of(Row query) const {
  std::vector<double> point(dimensions());
  embed_query(query, point);
  return point;
}

double Space::measure(Row a, Row b) const {
  return std::visit(
      [&](const auto& metric) { return measure_between(metric, a.size(), a.data(), b.data()); },
      metric_);
}

double Space::distance(double measure) const {
  return std::visit([&](const auto& metric) { return metric.distance(measure); }, metric_);
}

Job<Space> fit_space(std::shared_ptr<const TrainingSet> training, ModelOptions options,
                     std::optional<std::size_t> excluded) {
  const std::size_t features = training->x.columns();
  assert(options.feature_weights.empty() || options.feature_weights.size() == features);
  const AnyMetric metric = metric_of(options, features);
  const bool whitens = Space(metric, {}).embedding() == Embedding::whitened;
  assert(!(whitens && excluded));

  std::vector<Stretch> stretches(features);
  for (std::size_t i = 0; i < options.feature_weights.size(); ++i) {
    stretches[i].weight = options.feature_weights[i];
  }
  // Scaling cannot change which values differ, except by rounding two of them into one.
  if ((options.scaling == Scaling::none && !whitens) || options.metric == Metric::hamming) {
    co_return Space(metric, std::move(stretches));
  }

  KNN_AWAIT(columns, summarise_columns(training, excluded), 0, 0.25);
  for (std::size_t i = 0; i < features; ++i) {
    // Whitening would blow up the rounding noise of a constant column.
    const double weight = whitens && columns[i].is_constant() ? 0 : stretches[i].weight;
    if (options.scaling != Scaling::none) {
      stretches[i] = scaling_of(columns[i], options.scaling);
    }
    stretches[i].weight = weight;
  }
  if (!whitens) {
    co_return Space(metric, std::move(stretches));
  }

  KNN_AWAIT(whitening, fit_whitening(training, stretches), 0.25, 1);
  co_return Space(metric, std::move(stretches), std::move(whitening));
}

} // namespace knn::inline neighbours
