#include "platform/screen.hpp"

#include "platform/texture.hpp"

#include <GLES3/gl3.h>
#include <SDL2/SDL.h>
#include <emscripten/emscripten.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

namespace knn::inline platform {

double clock_seconds() { return emscripten_get_now() / 1000; }

bool Screen::open() {
  if (SDL_VideoInit(nullptr) != 0) {
    return false;
  }
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  // A null title leaves the document's alone.
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  SDL_GLContext context = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
  if (context == nullptr) {
    return false;
  }
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  ImGui_ImplSDL2_InitForOpenGL(window_, context);
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
  const bool started = ImGui_ImplOpenGL3_Init("#version 300 es");
  // This makes the shaders now: by the first frame, other embeds may have taken the context.
  ImGui_ImplOpenGL3_NewFrame();
  return started;
}

void Screen::begin_frame(int width, int height, float pixel_ratio) {
  if (width != width_ || height != height_) {
    width_ = width;
    height_ = height;
    SDL_SetWindowSize(window_, width, height);
  }
  if (!lost_) {
    ImGui_ImplOpenGL3_NewFrame();
  }
  ImGui_ImplSDL2_NewFrame();
  // The renderer multiplies these two and truncates, which must not lose a pixel.
  constexpr float slack = 0.01F;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {(width + slack) / pixel_ratio, (height + slack) / pixel_ratio};
  io.DisplayFramebufferScale = {pixel_ratio, pixel_ratio};
  ImGui::NewFrame();
}

void Screen::end_frame(std::array<float, 3> ground) {
  ImGui::Render();
  if (lost_) {
    return;
  }
  glClearColor(ground[0], ground[1], ground[2], 1);
  glClear(GL_COLOR_BUFFER_BIT);
  // The browser shows the buffer when the frame ends, so there is nothing to swap.
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Screen::restore_context() {
  lost_ = false;
  next_graphics_generation();
  // The next frame makes the shaders and the font's texture again.
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

} // namespace knn::inline platform
