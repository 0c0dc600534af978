// What every view is handed for one frame. A frame is drawn after any input, any change of the
// scene and any step of the scheduler, and otherwise only when `animate` asks.
#pragma once

#include "analysis/workspace.hpp"
#include "ui/kit/painter.hpp"
#include "ui/kit/twins.hpp"

#include <optional>
#include <string>
#include <vector>

namespace knn::inline ui {

/// Positions in `Examples`, for the plot to ring.
using Highlight = std::vector<std::size_t>;

/// A call on the shell, heard there by `page.onRequest(name, ...)`.
struct Request {
  std::string name;
  std::string detail;
};

class Ui {
public:
  Ui(Workspace& shared, Painter& screen) : workspace(shared), painter(screen) {}

  Workspace& workspace;
  /// Draws on the screen, within the current clip.
  Painter& painter;
  Twins twins;

  Theme theme;
  /// Device pixels in a UI pixel.
  float pixel_ratio = 1;
  /// Seconds, from some moment in the past.
  double time = 0;
  bool reduced_motion = false;
  /// Fingers are in use, so that targets need 44 px.
  bool touch = false;
  /// This is drawn for a PNG or an SVG file, so a view leaves out its controls and their hints.
  bool for_file = false;
  /// True while this frame has time left for jobs.
  Budget budget;

  /// The plot sets this in each frame, before the tabs are drawn: where the probe follows the
  /// pointer, if it does. The pinned probe is in the scene.
  std::optional<Point> hover_probe;
  /// The row of the table that the probe was last moved to. Of rows that are alike, it is at this.
  std::optional<std::size_t> picked_row;
  /// The neighbour whose distance from the pinned probe is worked out, by its rank from 0.
  std::optional<std::size_t> worked_rank;
  /// What the plot tells of the probe in this frame, so that a tab neither repeats nor spoils it.
  struct ProbeTelling {
    bool gives_answer = false;
    bool withholds_answer = false;
  } probe_telling;

  const Scene& scene() const { return workspace.scene(); }
  bool send(const Command& command) { return workspace.send(command); }
  bool set(SettingKey name, Value value) {
    return send(SetSetting{std::string(name.key), std::move(value)});
  }
  /// The height of buttons and fields, and the least width of anything that can be pressed.
  float control_height() const { return touch ? 44 : 34; }

  /// A tab calls this in every frame in which it wants examples ringed.
  void highlight(Highlight examples) { next_highlight_ = std::move(examples); }
  const Highlight& highlighted() const { return highlight_; }

  /// The shell itself serves "copy", which puts `detail` on the clipboard, and "help".
  void request(std::string name, std::string detail = {}) {
    requests_.push_back({std::move(name), std::move(detail)});
  }
  /// Has a screen reader say this. Of several in one frame, the last wins.
  void announce(std::string text) { request("announce", std::move(text)); }
  /// Asks for one more frame.
  void animate() { animating_ = true; }

  /// The kit's memory for a widget: whether a fold is open, where a table's cursor is.
  double& memory(TwinId id, double initial = 0) {
    return memory_.try_emplace(id, initial).first->second;
  }

  /// Makes the commands of this frame part of one undo step, which lasts for as long as this is
  /// called with `goes_on` in every frame. So a widget that vanishes in mid-drag leaves nothing
  /// open.
  void gesture(bool goes_on);

  /// Ends the frame. True if another is due.
  bool finish();
  std::vector<Request> take_requests() { return std::exchange(requests_, {}); }

private:
  Highlight highlight_;
  Highlight next_highlight_;
  std::vector<Request> requests_;
  std::unordered_map<TwinId, double> memory_;
  bool animating_ = false;
  bool in_gesture_ = false;
  bool gesture_goes_on_ = false;
};

} // namespace knn::inline ui
