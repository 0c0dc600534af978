#include "ui/kit/twins.hpp"

#include <imgui_internal.h>

#include <span>
#include <utility>

namespace knn::inline ui {
namespace {

/// Whatever follows such an input waits for the next frame, and so meets its outcome. Movements
/// share a frame, so that a held key or a quick drag builds up no backlog.
bool ends_action(const Input& input) {
  using enum Input::Kind;
  if (input.kind == key) {
    return !input.text.starts_with("Arrow") && !input.text.starts_with("Page");
  }
  return input.kind != press && input.kind != drag && input.kind != zoom;
}

Rect joined(Rect a, Rect b) {
  if (a == Rect{} || b == Rect{}) {
    return a == Rect{} ? b : a;
  }
  const Vec from{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {from.x, from.y, std::max(a.right(), b.right()) - from.x,
          std::max(a.bottom(), b.bottom()) - from.y};
}

TwinId hashed(std::string_view text, TwinId seed) {
  return ImHashData(text.data(), text.size(), seed);
}

} // namespace

Twin& Twins::add(std::string_view role, std::string_view key, Rect rect) {
  TwinId id = hashed(key, hashed(role, parent_));
  while (id == 0 || !positions_.try_emplace(id, twins_.size()).second) {
    id = hashed("next", id);
  }
  return twins_.emplace_back(Twin{.id = id, .parent = parent_, .role = role, .rect = rect});
}

TwinId Twins::enter(TwinId id) { return std::exchange(parent_, id); }

std::vector<Input> Twins::take_inputs(TwinId id) {
  std::vector<Input> taken = id == inputs_for_ ? std::exchange(inputs_, {}) : std::vector<Input>{};
  for (Input& input : taken) {
    input.at = input.at * (1 / zoom_);
    input.shift = input.shift * (1 / zoom_);
  }
  return taken;
}

Vec Twins::scroll_of(TwinId id) const {
  const auto found = scrolls_.find(id);
  return found != scrolls_.end() ? found->second * (1 / zoom_) : Vec{};
}

void Twins::scroll_to(TwinId id, Vec offset) {
  scrolls_[id] = offset * zoom_;
  changes_.scrolls.emplace_back(id, offset * zoom_);
}

void Twins::begin_zoom(float zoom) {
  zoom_ = zoom;
  first_zoomed_ = twins_.size();
}

void Twins::end_zoom() {
  const float zoom = std::exchange(zoom_, 1);
  for (Twin& twin : std::span(twins_).subspan(first_zoomed_)) {
    const Rect rect = twin.rect;
    twin.rect = {rect.x * zoom, rect.y * zoom, rect.width * zoom, rect.height * zoom};
    twin.content = twin.content * zoom;
    twin.scroll = twin.scroll * zoom;
  }
}

void Twins::focused(TwinId id, bool visibly) {
  focus_ = id;
  focus_visible_ = visibly;
}

void Twins::begin() {
  twins_.clear();
  positions_.clear();
  inputs_.clear();
  parent_ = 0;
  auto next = waiting_.begin();
  inputs_for_ = waiting_.empty() ? 0 : next->first;
  while (next != waiting_.end() && next->first == inputs_for_ &&
         (inputs_.empty() || !ends_action(inputs_.back()))) {
    inputs_.push_back(std::move(next++->second));
  }
  waiting_.erase(waiting_.begin(), next);
}

/// A twin that was added without a rectangle gets the one around its children.
void Twins::fit_groups() {
  std::vector<Rect> around(twins_.size());
  for (std::size_t i = twins_.size(); i-- > 0;) {
    Twin& twin = twins_[i];
    if (twin.rect == Rect{}) {
      twin.rect = around[i];
    }
    if (twin.parent != 0) {
      Rect& outer = around[positions_.at(twin.parent)];
      outer = joined(outer, twin.rect);
    }
  }
}

/// Backwards, so that a parent is still on the screen's coordinates when its children need them.
void Twins::make_relative() {
  for (std::size_t i = twins_.size(); i-- > 0;) {
    Twin& twin = twins_[i];
    if (twin.parent != 0) {
      const Twin& parent = (*this)[twin.parent];
      twin.rect.x += parent.scroll.x - parent.rect.x;
      twin.rect.y += parent.scroll.y - parent.rect.y;
    }
  }
}

TwinChanges Twins::finish() {
  fit_groups();
  make_relative();
  std::vector<TwinId> order;
  for (Twin& twin : twins_) {
    order.push_back(twin.id);
    if (Twin& shown = shown_[twin.id]; shown != twin) {
      changes_.changed.push_back(twin);
      shown = std::move(twin);
    }
  }
  if (order != order_) {
    const auto is_gone = [&](const auto& entry) { return !positions_.contains(entry.first); };
    std::erase_if(shown_, is_gone);
    std::erase_if(scrolls_, is_gone);
    changes_.order = order_ = std::move(order);
  }
  return std::exchange(changes_, {});
}

} // namespace knn::inline ui
