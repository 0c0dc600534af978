#include "learn/linear/regions.hpp"

#include "base/work_meter.hpp"
#include "knn/regions/layers.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline learn {
namespace {

/// The scores along one row of cells.
class ScoreLine {
public:
  ScoreLine(const LinearModel& model, const RegionRequest& request, std::size_t row)
      : model_(model), request_(request), y_(request.raster.y_at(row)) {
    const auto& [origin, slopes, classes] = model.coefficients();
    const std::size_t across = request.slice.across;
    const Raster& raster = request.raster;
    request.slice.place({raster.x_at(0), y_}, query_);
    scores_ = first_ = model.scores(query_);
    query_[across] = std::abs(raster.box.x_min) + std::abs(raster.box.x_max);
    for (std::size_t score = 0; score < slopes.rows(); ++score) {
      slopes_.push_back(slopes(score, across));
      double size = 1 + std::abs(slopes.row(score).back());
      for (std::size_t i = 0; i < origin.size(); ++i) {
        size += std::abs(slopes(score, i)) * (std::abs(query_[i]) + std::abs(origin[i]));
      }
      rounding_ = std::max(rounding_, 1e-15 * static_cast<double>(origin.size() + 8) * size);
    }
    const auto [least, most] = std::ranges::minmax(slopes_);
    drift_ = (most - least) * raster.box.width() / static_cast<double>(raster.width);
  }

  Row scores_at(std::size_t column) {
    const double shift = request_.raster.x_at(column) - request_.raster.x_at(0);
    for (std::size_t score = 0; score < scores_.size(); ++score) {
      scores_[score] = first_[score] + slopes_[score] * shift;
    }
    return scores_;
  }

  /// The answer in a cell, and how many cells from there on have it. Their shares are close too,
  /// if that is asked for.
  std::pair<Prediction, std::size_t> run_from(std::size_t column, bool with_shares) {
    const auto [prediction, margin] = model_.decide(scores_at(column));
    if (!(margin > rounding_)) {
      request_.slice.place({request_.raster.x_at(column), y_}, query_);
      return {model_.predict(query_), 1};
    }
    double room = margin - rounding_;
    if (with_shares) {
      // A share moves at most at the rate p (1 - p), which within a room of 0.5 does not double.
      const double rate = 2 * prediction.share * (1 - prediction.share);
      room = std::min({room, 0.5, level_tolerance / rate});
    }
    const auto left = static_cast<double>(request_.raster.width - column - 1);
    return {prediction, 1 + static_cast<std::size_t>(room >= left * drift_ ? left : room / drift_)};
  }

private:
  const LinearModel& model_;
  const RegionRequest& request_;
  double y_;
  std::vector<double> query_;
  std::vector<double> first_;
  std::vector<double> slopes_;
  std::vector<double> scores_;
  /// How far these scores may be from the model's own.
  double rounding_ = 0;
  /// The most by which a difference of two scores changes from one cell to the next.
  double drift_ = 0;
};

} // namespace

Job<RegionMap> paint_regions(std::shared_ptr<const LinearModel> model, RegionRequest request,
                             double low, double high) {
  const Raster raster = request.raster;
  const bool is_surface = request.kind == RegionKind::surface;
  const bool is_shaded = request.kind == RegionKind::shaded_classes;
  RegionMap map{.request = std::move(request), .low = low, .high = high};
  map.changed = {0, raster.width, 0, raster.height};
  map.labels.reserve(is_surface ? 0 : raster.cells());
  map.levels.reserve(is_surface || is_shaded ? raster.cells() : 0);
  const Matrix& slopes = model->coefficients().slopes;
  WorkMeter meter;
  for (std::size_t row = 0; row < raster.height; ++row) {
    ScoreLine line(*model, map.request, row);
    for (std::size_t column = 0; column < raster.width;) {
      if (is_surface) {
        const double level = level_of(map, line.scores_at(column++).front());
        map.levels.push_back(static_cast<float>(std::clamp(level, -1e6, 1e6)));
        continue;
      }
      const auto [prediction, length] = line.run_from(column, is_shaded);
      map.labels.insert(map.labels.end(), length, static_cast<std::uint8_t>(prediction.value));
      map.levels.insert(map.levels.end(), is_shaded ? length : 0,
                        static_cast<float>(prediction.share));
      meter.spend(30 * slopes.rows());
      column += length;
    }
    if (meter.due_after((is_surface ? 8 : 1) * raster.width + 4 * slopes.values().size())) {
      co_yield share_of(row, raster.height);
    }
  }
  co_return map;
}

} // namespace knn::inline learn
