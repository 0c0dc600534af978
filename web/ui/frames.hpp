// Decides when the page is drawn, and gives jobs the time that is left. The shell calls `tick` from
// its animation frame for as long as `again` says so, and after any input.
#pragma once

#include "platform/screen.hpp"
#include "ui/kit/screen_painter.hpp"
#include "ui/page_view.hpp"

namespace knn::inline ui {

/// What the browser says of the canvas and of the person's preferences.
struct Surroundings {
  /// Of the canvas, in device pixels.
  int width = 0;
  int height = 0;
  float device_pixel_ratio = 1;
  bool dark = false;
  bool reduced_motion = false;
  bool touch = false;

  bool operator==(const Surroundings&) const = default;
};

struct FrameStatus {
  bool drawn = false;
  bool again = false;
};

class Frames {
public:
  explicit Frames(Workspace& workspace) : ui_(workspace, painter_) {}

  /// False if the browser gives no WebGL2.
  bool start();
  /// `stirred` says that something happened which may change what is shown.
  FrameStatus tick(const Surroundings& surroundings, bool stirred);

  /// In CSS pixels from the canvas's corner. Nothing when there is no mouse or pen over the page.
  void point(std::optional<Vec> at, bool down) const;
  /// CSS pixels in a UI pixel.
  float zoom() const { return zoom_; }

  Ui& ui() { return ui_; }
  Screen& screen() { return screen_; }
  PlotView& plot() { return view_.plot(); }
  /// As `StageArea::svg`. Call it between frames.
  std::string stage_svg(std::string_view key);

private:
  void allow(double seconds);
  void adopt(const Surroundings& surroundings);
  bool work_unseen();
  bool draw();
  bool draw_view();

  Screen screen_;
  ScreenPainter painter_;
  Ui ui_;
  PageView view_;
  Surroundings surroundings_;
  float zoom_ = 1;
  bool frame_due_ = true;
  double stirred_at_ = 0;
  int turns_unseen_ = 0;
  std::uint64_t revision_shown_ = 0;
  std::uint64_t notice_shown_ = 0;
};

} // namespace knn::inline ui
