// Dear ImGui is invisible to screen readers, so each widget records a twin, and the shell lays a
// real, transparent HTML element over it. The twins own focus, keys, text entry and scrolling.
#pragma once

#include "ui/kit/input.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace knn::inline ui {

/// The same from frame to frame. 0 is the page itself.
using TwinId = std::uint32_t;

struct Twin {
  TwinId id = 0;
  TwinId parent = 0;
  /// An ARIA role, or "menubutton", or "scroller". Always a literal.
  std::string_view role;
  std::string name{};
  /// The help sentence, which the shell also shows as a tooltip.
  std::string help{};
  /// The text of a field, or the position of the choice that is set.
  std::string value{};
  /// Further HTML attributes.
  std::vector<std::pair<std::string_view, std::string>> attributes{};
  /// The label and the help of each choice.
  std::vector<std::pair<std::string, std::string>> choices{};
  /// On the screen while the frame is drawn; in `Twins::finish`'s result, within its parent.
  Rect rect{};
  /// The size of what scrolls inside it, and how far that has scrolled.
  Vec content{};
  Vec scroll{};

  Twin& set(std::string_view attribute, std::string text) {
    attributes.emplace_back(attribute, std::move(text));
    return *this;
  }
  Twin& flag(std::string_view attribute, bool on) { return set(attribute, on ? "true" : "false"); }
  bool operator==(const Twin&) const = default;
};

/// What the shell must do to catch up with a frame.
struct TwinChanges {
  std::vector<Twin> changed;
  /// Every twin, parents first and siblings in reading order. Empty when that is as before.
  std::vector<TwinId> order;
  /// 0 to leave the focus alone.
  TwinId focus = 0;
  std::vector<std::pair<TwinId, Vec>> scrolls;
};

class Twins {
public:
  /// Adds a child to the current parent. `key` tells it from its siblings; equal keys go by order.
  /// The reference lasts until the next `add`.
  Twin& add(std::string_view role, std::string_view key, Rect rect);
  Twin& operator[](TwinId id) { return twins_[positions_.at(id)]; }
  /// Makes `id` the current parent, and returns the one before.
  TwinId enter(TwinId id);

  /// Hands over what was done to a twin since the last frame, in order.
  std::vector<Input> take_inputs(TwinId id);
  /// Whether a mouse or pen is over it, and over nothing that lies on top of it.
  bool is_hovered(TwinId id) const { return hover_ == id; }
  bool has_focus(TwinId id) const { return focus_ == id; }
  /// Whether it has the focus and that came by keyboard.
  bool shows_focus(TwinId id) const { return has_focus(id) && focus_visible_; }
  bool is_new(TwinId id) const { return !shown_.contains(id); }
  Vec scroll_of(TwinId id) const;
  void move_focus(TwinId id) { changes_.focus = id; }
  void scroll_to(TwinId id, Vec offset);

  /// For `Magnifier`. Between these two, all positions and sizes are in units of `zoom` UI pixels.
  void begin_zoom(float zoom);
  void end_zoom();

  // The shell's side.
  void receive(TwinId id, Input input) { waiting_.emplace_back(id, std::move(input)); }
  void hovered(TwinId id) { hover_ = id; }
  void focused(TwinId id, bool visibly);
  void scrolled(TwinId id, Vec offset) { scrolls_[id] = offset; }
  bool has_inputs() const { return !waiting_.empty(); }
  /// Starts a frame. It gets one action on one twin, so that actions take effect in the order in
  /// which they were made and not in that in which widgets are drawn.
  void begin();
  /// Ends the frame. Input for twins that are gone is dropped.
  TwinChanges finish();

private:
  void fit_groups();
  void make_relative();

  std::vector<Twin> twins_;
  std::unordered_map<TwinId, std::size_t> positions_;
  std::unordered_map<TwinId, Twin> shown_;
  std::vector<TwinId> order_;
  std::unordered_map<TwinId, Vec> scrolls_;
  std::vector<std::pair<TwinId, Input>> waiting_;
  std::vector<Input> inputs_;
  TwinId inputs_for_ = 0;
  TwinId hover_ = 0;
  TwinChanges changes_;
  TwinId parent_ = 0;
  TwinId focus_ = 0;
  bool focus_visible_ = false;
  float zoom_ = 1;
  std::size_t first_zoomed_ = 0;
};

} // namespace knn::inline ui
