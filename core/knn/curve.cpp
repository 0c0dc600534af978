#include "knn/curve.hpp"

#include "base/await.hpp"
#include "base/random.hpp"
#include "base/work_meter.hpp"
#include "knn/distance/space.hpp"
#include "knn/search.hpp"
#include "knn/vote.hpp"

#include <numeric>

namespace knn::inline neighbours {
namespace {

struct Sample {
  Point point;
  /// Equal for equal sets of neighbours.
  std::uint64_t neighbours = 0;
};

/// Finds steps by bisecting between samples whose neighbours differ.
class Sampler {
public:
  Sampler(const Model& model, const Slice& slice)
      : model_(model), slice_(slice), search_(model), voter_(model.training(), model.options()) {}

  Sample at(double x) {
    slice_.place({x, 0}, query_);
    const std::span<const Neighbour> found = search_.nearest(query_, model_.k());
    Sample sample{{x, voter_.decide(found, query_).value}};
    for (const Neighbour& neighbour : found) {
      sample.neighbours += scramble(neighbour.row);
    }
    return sample;
  }

  /// Whether the prediction jumps somewhere between them.
  bool differ(const Sample& a, const Sample& b) const {
    const bool jumps_alone = model_.options().aggregate == Aggregate::median;
    return a.neighbours != b.neighbours || (jumps_alone && a.point.y != b.point.y);
  }

  bool pause_due() { return search_.pause_due(); }

private:
  const Model& model_;
  const Slice& slice_;
  Search search_;
  Voter voter_;
  std::vector<double> query_;
};

/// The ends of the columns, and in each the first training row, where weights make a cusp.
std::vector<double> sample_positions(const Model& model, const CurveRequest& request) {
  const double step = (request.x_max - request.x_min) / static_cast<double>(request.columns);
  std::vector<double> positions(2 * request.columns + 1, request.x_max);
  for (std::size_t i = 0; i < 2 * request.columns; ++i) {
    const std::size_t column = i / 2;
    positions[i] = request.x_min + static_cast<double>(column) * step;
  }
  for (std::size_t row = model.rows(); model.options().weights != Weights::uniform && row-- > 0;) {
    const double x = model.training().x(row, request.slice.across);
    if (x > request.x_min && x < request.x_max) {
      const auto column = static_cast<std::size_t>((x - request.x_min) / step);
      positions[2 * std::min(column, request.columns - 1) + 1] = x;
    }
  }
  std::ranges::sort(positions);
  positions.erase(std::ranges::unique(positions).begin(), positions.end());
  return positions;
}

/// Leaves out the inner points of a level stretch.
void extend(std::vector<Point>& curve, Point point) {
  const std::size_t size = curve.size();
  if (size >= 2 && curve[size - 1].y == point.y && curve[size - 2].y == point.y) {
    curve.back() = point;
  } else if (size == 0 || curve.back() != point) {
    curve.push_back(point);
  }
}

/// Any model and slice. A step is placed to a millionth of a column among few rows, and to an
/// eighth among thousands.
Job<std::vector<Point>> sample_curve(std::shared_ptr<const Model> model, CurveRequest request) {
  const std::vector<double> positions = sample_positions(*model, request);
  const bool crowded = model->rows() > request.columns;
  const std::size_t rounds = std::clamp<std::size_t>(4000 / model->rows(), 2, 20);
  Sampler sampler(*model, request.slice);
  Sample last = sampler.at(positions.front());
  std::vector<Point> curve = {last.point};
  for (std::size_t i = 1; i < positions.size(); ++i) {
    const Sample next = sampler.at(positions[i]);
    for (int steps = crowded ? 1 : 2; steps > 0 && sampler.differ(last, next); --steps) {
      Sample before = last;
      last = next;
      for (std::size_t round = rounds; round > 0; --round) {
        const Sample middle = sampler.at(std::midpoint(before.point.x, last.point.x));
        (sampler.differ(before, middle) ? last : before) = middle;
        if (sampler.pause_due()) {
          co_yield share_of(i, positions.size());
        }
      }
      const double x = std::midpoint(before.point.x, last.point.x);
      extend(curve, {x, before.point.y});
      extend(curve, {x, last.point.y});
    }
    extend(curve, next.point);
    last = next;
    if (sampler.pause_due()) {
      co_yield share_of(i, positions.size());
    }
  }
  co_return curve;
}

/// Whether the neighbours are a window that slides over the sorted rows, and a running sum gives
/// their average.
bool slides(const Model& model) {
  const ModelOptions& options = model.options();
  const Space& space = model.space();
  return model.features() == 1 && options.weights == Weights::uniform &&
         options.aggregate == Aggregate::mean && space.stretch(0).weight > 0 &&
         std::visit([](const auto& metric) { return metric.scales_evenly; }, space.metric());
}

/// Rows as (x, row), sorted. Merges runs, so as to yield in between.
Job<std::vector<Neighbour>> sort_along_line(std::shared_ptr<const Model> model) {
  constexpr std::size_t run = 8192;
  std::vector<Neighbour> rows(model->rows());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row] = {model->training().x(row, 0), row};
  }
  const auto at = [&](std::size_t place) { return rows.data() + std::min(place, rows.size()); };
  for (std::size_t begin = 0; begin < rows.size(); begin += run) {
    std::sort(at(begin), at(begin + run));
    co_yield 0;
  }
  std::vector<Neighbour> merged;
  for (std::size_t length = run; length < rows.size(); length *= 2) {
    merged.clear();
    for (std::size_t begin = 0; begin < rows.size(); begin += 2 * length) {
      std::merge(at(begin), at(begin + length), at(begin + length), at(begin + 2 * length),
                 std::back_inserter(merged));
      co_yield 0;
    }
    rows.swap(merged);
  }
  co_return rows;
}

/// A sum that values can leave again without a trace, even beside a far larger one (Neumaier).
class RunningSum {
public:
  void add(double value) {
    const double sum = sum_ + value;
    lost_ += std::abs(sum_) >= std::abs(value) ? (sum_ - sum) + value : (value - sum) + sum_;
    sum_ = sum;
  }
  double value() const { return sum_ + lost_; }

private:
  double sum_ = 0;
  double lost_ = 0;
};

/// The window moves on halfway between the row that leaves and the row that enters. Of rows at one
/// x the earliest enters first and leaves last.
Job<std::vector<Point>> slide_curve(std::shared_ptr<const Model> model, CurveRequest request) {
  KNN_AWAIT(entering, sort_along_line(model), 0, 0);
  std::vector<Neighbour> leaving = entering;
  for (auto first = leaving.begin(); first != leaving.end();) {
    const auto end = std::find_if(first, leaving.end(),
                                  [&](Neighbour row) { return row.distance != first->distance; });
    std::reverse(std::exchange(first, end), end);
  }

  const std::vector<double>& y = model->training().y;
  const std::size_t k = model->k();
  RunningSum sum;
  for (std::size_t i = 0; i < k; ++i) {
    sum.add(y[entering[i].row]);
  }
  const auto step_at = [&](std::size_t i) {
    return i + k < y.size() ? std::midpoint(leaving[i].distance, entering[i + k].distance)
                            : request.x_max;
  };
  const double narrowest = (request.x_max - request.x_min) / static_cast<double>(request.columns);
  const bool crowded = y.size() - k > 4 * request.columns;
  std::vector<Point> curve;
  double from = request.x_min;
  for (std::size_t i = 0; from < request.x_max; ++i) {
    const double to = std::min(step_at(i), request.x_max);
    if (to == request.x_max || to > from + (crowded ? narrowest / 4 : 0)) {
      const double mean = sum.value() / static_cast<double>(k);
      extend(curve, {from, mean});
      extend(curve, {to, mean});
      from = to;
    }
    if (i + k < y.size()) {
      sum.add(y[entering[i + k].row]);
      sum.add(-y[leaving[i].row]);
    }
  }
  co_return curve;
}

} // namespace

Job<std::vector<Point>> trace_curve(std::shared_ptr<const Model> model, CurveRequest request) {
  assert(model->training().is_regression() && request.slice.is_line());
  const auto trace = slides(*model) ? slide_curve : sample_curve;
  return trace(std::move(model), std::move(request));
}

} // namespace knn::inline neighbours
