// The pointer, the fingers and the keys on the plot.
#pragma once

#include "plot/key_cursor.hpp"
#include "ui/kit/area.hpp"
#include "ui/views/plot/pane_drawing.hpp"

#include <span>

namespace knn::inline ui {

/// What the student has picked above the plot. It is no part of the scene.
struct ToolChoice {
  /// Unset, the data decides: see `tool_in_effect`.
  std::optional<PlotTool> tool;
  /// The class, by its style, which outlasts a renaming.
  std::size_t style = 0;
  /// For the points of a surface. Unset, it is the middle of the colour bar.
  std::optional<double> value;

  /// To pick a class is to ask to draw with it, so this picks Add unless the tool takes a class.
  void pick_class(std::size_t picked);
  /// The chosen class, or else the first. The scene classifies.
  const ClassInfo& chosen_class(const Scene& scene) const;
  double chosen_value(const Fitted& fitted) const;
};

/// One step of a zoom button or key.
inline constexpr double zoom_step = 1.5;

/// Magnifies about the middle of the plot.
void zoom_plot(Ui& ui, Rect plot, double factor);

class PlotInput {
public:
  /// Turns the frame's input into commands. There is at least one place.
  void handle(Ui& ui, const AreaState& state, std::span<const PanePlace> places,
              ToolChoice& choice);
  /// Ends whatever is under way, for when the plot is not on the screen.
  void let_go();

  /// A press or a carried point is under way, so that nothing may move under it.
  bool is_busy() const { return gesture() != nullptr; }
  /// Whether Enter has picked something up.
  bool is_carrying() const { return keys_.carrying().has_value(); }
  /// Whether a key has been pressed on the plot since the focus came to it.
  bool has_had_keys() const { return keys_in_use_; }
  /// Where the probe follows the pointer or the keyboard's cursor, if it does.
  const std::optional<Point>& followed() const { return followed_; }
  std::string_view cursor() const { return cursor_; }

  /// The brush, the keyboard's cursor, and the point that is held or could be.
  void draw(const PlotCanvas& canvas, const Fitted& fitted) const;

private:
  const PlotGesture* gesture() const;
  void take_pointer(Ui& ui, const Input& input, std::span<const PanePlace> places);
  void take_key(Ui& ui, const Input& input, ToolChoice& choice);
  /// The rank of the probe's neighbour that a click here would pick.
  std::optional<std::size_t> neighbour_under(const Ui& ui, Point screen, double reach) const;
  void look_around(Ui& ui, const AreaState& state, std::span<const PanePlace> places);

  Hand hand_;
  /// Of the pane that was last pressed or pointed at.
  Rect plot_;
  std::optional<PlotGesture> pressed_;
  /// A press on one of the probe's neighbours. It picks that one, unless it turns into a drag.
  struct Pick {
    std::size_t rank = 0;
    Hand hand;
    Point at;
  };
  std::optional<Pick> pick_;
  Vec pointer_;
  KeyCursor keys_;
  bool keys_in_use_ = false;

  std::optional<Point> followed_;
  std::optional<Point> key_cursor_;
  std::optional<Point> brush_;
  std::optional<Point> ringed_;
  std::string_view cursor_ = "default";
};

} // namespace knn::inline ui
