#include "knn/regions/edit.hpp"

#include "base/work_meter.hpp"
#include "knn/distance/space.hpp"

namespace knn::inline neighbours {
namespace {

constexpr std::size_t most_edited_points = 64;

bool differ_only_in_rows(const RegionMap& a, const RegionMap& b) {
  const bool renumbers =
      a.request.kind == RegionKind::nearest_row && a.model->rows() != b.model->rows();
  return a.request == b.request && a.model->options() == b.model->options() &&
         a.model->space() == b.model->space() && a.low == b.low && a.high == b.high && !renumbers &&
         a.model->class_count() == b.model->class_count() &&
         a.model->training().x.is_bytes() == b.model->training().x.is_bytes();
}

/// How many rows in a row are the same from these on, up to `most`.
std::size_t equal_rows(const TrainingSet& a, std::size_t a_row, const TrainingSet& b,
                       std::size_t b_row, std::size_t most) {
  const auto equal = [&](auto ours, auto theirs, std::size_t width) {
    const auto part = ours.subspan(a_row * width, most * width);
    return static_cast<std::size_t>(std::ranges::mismatch(part, theirs.subspan(b_row * width)).in1 -
                                    part.begin()) /
           width;
  };
  const std::size_t width = a.x.columns();
  return std::min(equal(Row(a.y), Row(b.y), 1),
                  a.x.is_bytes() ? equal(a.x.bytes(), b.x.bytes(), width)
                                 : equal(a.x.doubles().values(), b.x.doubles().values(), width));
}

} // namespace

Job<std::optional<Matrix>> edited_points(const RegionMap* previous, const RegionMap* next) {
  if (previous == nullptr || !differ_only_in_rows(*previous, *next)) {
    co_return std::nullopt;
  }
  const Model& before = *previous->model;
  const Model& after = *next->model;
  Matrix edited(0, after.space().dimensions());
  if (const auto rows = after.rows_edited_between(before)) {
    for (const std::size_t row : *rows) {
      if (equal_rows(before.training(), row, after.training(), row, 1) == 0) {
        edited.append(before.point(row));
        edited.append(after.point(row));
      }
    }
    co_return edited;
  }
  WorkMeter meter;
  std::size_t old_row = 0;
  std::size_t new_row = 0;
  while (old_row < before.rows() || new_row < after.rows()) {
    const std::size_t old_left = before.rows() - old_row;
    const std::size_t new_left = after.rows() - new_row;
    const std::size_t same = equal_rows(before.training(), old_row, after.training(), new_row,
                                        std::min<std::size_t>({old_left, new_left, 1024}));
    old_row += same;
    new_row += same;
    if (same == 0) {
      if (old_left >= new_left) {
        edited.append(before.point(old_row++));
      }
      if (new_left >= old_left) {
        edited.append(after.point(new_row++));
      }
      if (edited.rows() > most_edited_points) {
        co_return std::nullopt;
      }
    }
    if (meter.due_after((same + 1) * (1 + edited.columns()))) {
      co_yield share_of(new_row, after.rows());
    }
  }
  co_return edited;
}

} // namespace knn::inline neighbours
