#include "scene/history.hpp"

#include "scene/data_views.hpp"

namespace knn::inline scene {
namespace {

/// The oldest steps are forgotten past this, but never the latest.
constexpr std::size_t most_bytes = std::size_t{64} << 20U;

/// `scene` with the display settings of `viewer`, and with its view and probe too if `same_frame`.
Scene seen_by(Scene scene, const Scene& viewer, bool same_frame) {
  for (const Setting& row : all_settings()) {
    if (row.scope == Scope::display) {
      row.assign(scene.settings, row.get(viewer.settings));
    }
  }
  if (same_frame) {
    scene.view = viewer.view;
    scene.probe = viewer.probe;
  }
  return scene;
}

std::size_t bytes_beyond(const Scene& scene, const Scene& other) {
  const auto& ours = scene.data.table.columns;
  const auto& theirs = other.data.table.columns;
  std::size_t bytes = sizeof(Scene) + scene.data.split.bytes_beyond(other.data.split);
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const Column& twin = i < theirs.size() ? theirs[i] : Column();
    bytes += sizeof(Column) + ours[i].cells.bytes_beyond(twin.cells);
    bytes += ours[i].levels == twin.levels ? 0 : ours[i].levels->size() * sizeof(std::string);
  }
  return bytes;
}

} // namespace

void History::record(Scene before, const Scene& after) {
  if (seen_by(before, after, true) == after) {
    return;
  }
  const bool reframes = before.view != after.view || before.data.axes != after.data.axes ||
                        before.layout() != after.layout() || before.probe != after.probe;
  const std::size_t bytes = bytes_beyond(before, after);
  for (const Step& step : future_) {
    bytes_ -= step.bytes;
  }
  future_.clear();
  past_.push_back({std::move(before), bytes, reframes});
  bytes_ += bytes;
  while (bytes_ > most_bytes && past_.size() > 1) {
    bytes_ -= past_.front().bytes;
    past_.pop_front();
  }
}

Scene History::peek(bool backwards, const Scene& current) const {
  const Step& step = (backwards ? past_ : future_).back();
  Scene scene = seen_by(step.scene, current, !step.reframes);
  // Another table comes back in the view that it was left in.
  if (has_other_columns(scene, current)) {
    open_with(scene, staged_data_view(step.scene).value_or(first_view(scene)));
  }
  return scene;
}

void History::step(bool backwards, Scene current) {
  auto& from = backwards ? past_ : future_;
  (backwards ? future_ : past_)
      .push_back({std::move(current), from.back().bytes, from.back().reframes});
  from.pop_back();
}

} // namespace knn::inline scene
