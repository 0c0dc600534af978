// The page has widgets of its own, in one window. Dear ImGui's frame still reaches its tables,
// tabs, menus and scroll bars, so the linker sends those calls here (`--wrap` in
// web/CMakeLists.txt). The names are mangled: the first is `ImGui::EndTable()`.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names
extern "C" {
void __wrap__ZN5ImGui8EndTableEv() {}
void __wrap__ZN5ImGui10EndColumnsEv() {}
void __wrap__ZN5ImGui9EndTabBarEv() {}
void __wrap__ZN5ImGui10EndMenuBarEv() {}
void* __wrap__ZN5ImGui14EndMultiSelectEv() { return nullptr; }
bool __wrap__ZN5ImGui10SelectableEPKcbiRK6ImVec2(void* /*label*/, bool /*on*/, int /*flags*/,
                                                 void* /*size*/) {
  return false;
}
void __wrap__ZN5ImGui13SeparatorTextEPKc(void* /*label*/) {}
void __wrap__ZN5ImGui9ScrollbarE9ImGuiAxis(int /*axis*/) {}
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
