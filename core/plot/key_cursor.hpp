// The keyboard's stand-in for the pointer on the plot.
#pragma once

#include "plot/gesture.hpp"
#include "text/message.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace knn::inline plot {

inline constexpr Phrase plot_keys_help = tr_later(
    "Arrow keys move the cursor, finely with Shift. Enter uses the tool, or picks up and drops a "
    "point. N and B jump to the next and previous point. Delete removes it. P pins or unpins the "
    "probe. 1 to 9 choose a class. Plus and minus zoom, and 0 fits the view.");

/// A unit vector on the screen, if the DOM's name for the key is that of an arrow.
std::optional<Point> arrow_direction(std::string_view key);

class KeyCursor {
public:
  /// `key` is the DOM's name for it. `area` is the plot's place on the screen. Returns what a
  /// screen reader should say, if anything.
  std::string press(Workspace& workspace, const Box& area, Hand hand, std::string_view key,
                    bool shift);

  /// In the plot's units, and always in view: at first in the middle.
  Point position(const Viewport& viewport) const;

  /// The gesture that carries a point or the probe, between one Enter and the next.
  const std::optional<PlotGesture>& carrying() const { return carrying_; }
  /// Puts down what is carried: for when the focus leaves, or the pointer takes over.
  std::string drop();

private:
  struct Context {
    Workspace& workspace;
    Viewport viewport;
    Hand hand;
  };

  void step(const Context& context, Point shift);
  void jump(const Context& context, bool forwards);
  std::string use_tool(const Context& context);
  std::string remove(const Context& context) const;
  std::string toggle_pin(const Context& context) const;
  std::string escape(const Context& context);
  std::string where(const Context& context) const;

  std::optional<Point> at_;
  /// The example that the last jump went to, so that duplicates are visited one by one.
  std::optional<std::size_t> visited_;
  std::optional<PlotGesture> carrying_;
};

} // namespace knn::inline plot
