#include "learn/roc.hpp"

#include "base/work_meter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace knn::inline learn {

Job<RocCurve> roc_curve(std::vector<double> truth, std::vector<double> scores,
                        std::size_t positive) {
  // A heap sorts in steps that can pause.
  std::vector<std::pair<double, bool>> heap;
  heap.reserve(truth.size());
  WorkMeter meter;
  for (std::size_t row = 0; row < truth.size(); ++row) {
    heap.emplace_back(scores[row], truth[row] == static_cast<double>(positive));
    std::push_heap(heap.begin(), heap.end());
    if (meter.due_after(30)) {
      co_yield 0;
    }
  }
  RocCurve curve{{std::numeric_limits<double>::infinity()}};
  for (; !heap.empty(); heap.pop_back()) {
    std::pop_heap(heap.begin(), heap.end());
    const auto [score, is_positive] = heap.back();
    if (const RocPoint last = curve.back(); score != last.least_score) {
      curve.push_back({score, last.false_positives, last.true_positives});
    }
    ++(is_positive ? curve.back().true_positives : curve.back().false_positives);
    if (meter.due_after(200)) {
      co_yield 1 - share_of(heap.size(), truth.size());
    }
  }
  co_return curve;
}

double area_under(const RocCurve& curve) {
  double twice = 0;
  for (std::size_t i = 1; i < curve.size(); ++i) {
    twice += static_cast<double>(curve[i].false_positives - curve[i - 1].false_positives) *
             static_cast<double>(curve[i].true_positives + curve[i - 1].true_positives);
  }
  return twice / (2 * static_cast<double>(curve.back().false_positives) *
                  static_cast<double>(curve.back().true_positives));
}

RocCurve without_intermediate(const RocCurve& curve) {
  RocCurve kept;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const auto is_midway = [&](std::size_t RocPoint::* count) {
      return 2 * (curve[i].*count) == curve[i - 1].*count + curve[i + 1].*count;
    };
    if (i < 2 || i + 1 == curve.size() || !is_midway(&RocPoint::false_positives) ||
        !is_midway(&RocPoint::true_positives)) {
      kept.push_back(curve[i]);
    }
  }
  return kept;
}

double threshold_for(const RocCurve& curve, std::size_t index, bool two_classes) {
  const double high = std::min(curve[index].least_score, 1.0);
  const double low = index + 1 < curve.size() ? curve[index + 1].least_score : 0;
  if (two_classes && low < 0.5 && high > 0.5) {
    return 0.5;
  }
  double scale = 10;
  for (int digits = 1; digits <= 15; ++digits, scale *= 10) {
    const double middle = std::round((low + high) / 2 * scale);
    for (const double each : {middle / scale, (middle - 1) / scale}) {
      if (each > low && each < high && each != 0.5) {
        return each;
      }
    }
  }
  return low;
}

} // namespace knn::inline learn
