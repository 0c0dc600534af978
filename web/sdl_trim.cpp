// The page uses SDL for its window and GL context only, but SDL's tables reach its sound, surfaces,
// game controllers and every function of GL too. The linker sends these calls here instead
// (`--wrap` in web/CMakeLists.txt), and then drops what nothing reaches.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names
extern "C" {
// The shell sends input. SDL's listeners would cancel Tab, the wheel and touches for the window.
void __wrap_Emscripten_RegisterEventHandlers(void* /*window*/) {}
void __wrap_Emscripten_UnregisterEventHandlers(void* /*window*/) {}
int __wrap_SDL_PushEvent(void* /*event*/) { return 0; }

// Video asks for no other subsystem than the events.
int __wrap_SDL_Init(unsigned /*subsystems*/) { return -1; }
int __wrap_SDL_InitSubSystem(unsigned /*subsystems*/) { return 0; }
void __wrap_SDL_QuitSubSystem(unsigned /*subsystems*/) {}

void __wrap_SDL_MouseQuit() {}
void __wrap_SDL_TouchQuit() {}
void __wrap_SDL_SetMouseFocus(void* /*window*/) {}
int __wrap_SDL_UpdateMouseCapture(int /*force*/) { return 0; }
void __wrap_SDL_WarpMouseInWindow(void* /*window*/, int /*x*/, int /*y*/) {}
void __wrap_Emscripten_InitMouse() {}
int __wrap_Emscripten_UpdateWindowFramebuffer(void* /*device*/, void* /*window*/, void* /*parts*/,
                                              int /*count*/) {
  return -1;
}
int __wrap_Emscripten_CreateWindowFramebuffer(void* /*device*/, void* /*window*/, void* /*format*/,
                                              void* /*pixels*/, void* /*pitch*/) {
  return -1;
}

void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }

void* __wrap_SDL_ConvertSurfaceFormat(void* /*surface*/, unsigned /*format*/, unsigned /*flags*/) {
  return nullptr;
}
void __wrap_SDL_FreeSurface(void* /*surface*/) {}
void* __wrap_SDL_GetRenderer(void* /*window*/) { return nullptr; }
void __wrap_SDL_DestroyRendererWithoutFreeing(void* /*renderer*/) {}

int __wrap_SDL_NumJoysticks() { return 0; }
int __wrap_SDL_IsGameController(int /*index*/) { return 0; }
void* __wrap_SDL_GameControllerOpen(int /*index*/) { return nullptr; }
void __wrap_SDL_GameControllerClose(void* /*controller*/) {}
void __wrap_SDL_JoystickUpdate() {}
int __wrap_SDL_GameControllerGetAxis(void* /*controller*/, int /*axis*/) { return 0; }
int __wrap_SDL_GameControllerGetButton(void* /*controller*/, int /*button*/) { return 0; }
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
