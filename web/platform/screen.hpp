// The SDL window on the page's canvas, its WebGL2 context, and Dear ImGui's frame.
#pragma once

#include <array>

struct SDL_Window;

namespace knn::inline platform {

/// Seconds, from some moment in the past.
double clock_seconds();

class Screen {
public:
  /// False if the browser gives no WebGL2.
  bool open();

  /// The size is in device pixels, of which `pixel_ratio` make one of Dear ImGui's.
  void begin_frame(int width, int height, float pixel_ratio);
  /// `ground` is red, green and blue, 0 to 1.
  void end_frame(std::array<float, 3> ground);

  /// Frames go on while the context is lost, but show nothing.
  void lose_context() { lost_ = true; }
  void restore_context();

private:
  SDL_Window* window_ = nullptr;
  int width_ = 0;
  int height_ = 0;
  bool lost_ = false;
};

} // namespace knn::inline platform
