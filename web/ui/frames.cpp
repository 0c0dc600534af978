#include "ui/frames.hpp"

#include "platform/browser_text.hpp"
#include "ui/kit/fonts.hpp"

#include <imgui.h>

namespace knn::inline ui {
namespace {

/// Jobs get this long in a frame that is drawn, which leaves the rest of 16 ms for the drawing.
constexpr double seconds_in_frame = 0.0105;
/// And this long when nothing is drawn, which stays clear of the 50 ms that feel like a stall.
constexpr double seconds_unseen = 0.030;
/// Progress is drawn after so many of those. Were it by the clock, slow frames would crowd them
/// out.
constexpr int turns_between_frames = 4;
/// For so long after any input every frame is drawn, so that quick results show at once.
constexpr double lively_seconds = 0.5;

void begin_window(float pixel_ratio) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoScrollWithMouse);
  // The window's own clip is rounded down to whole UI pixels, which would leave a bare edge.
  ImGui::PushClipRect({0, 0}, ImGui::GetIO().DisplaySize, false);
  // Edges fade over one pixel of the device, however dense it is.
  ImGui::GetWindowDrawList()->_FringeScale = 1 / pixel_ratio;
}

} // namespace

bool Frames::start() {
  if (!screen_.open()) {
    return false;
  }
  load_fonts();
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.ItemSpacing = {gap, gap};
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.1F;
  return true;
}

void Frames::point(std::optional<Vec> at, bool down) const {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(at ? at->x / zoom_ : -FLT_MAX, at ? at->y / zoom_ : -FLT_MAX);
  io.AddMouseButtonEvent(0, down);
}

FrameStatus Frames::tick(const Surroundings& surroundings, bool stirred) {
  if (stirred || surroundings != surroundings_ ||
      revision_shown_ != ui_.workspace.session().revision()) {
    frame_due_ = true;
    stirred_at_ = clock_seconds();
  }
  if (surroundings.width < 1 || surroundings.height < 1) {
    return {};
  }
  if (!frame_due_) {
    const bool worked = work_unseen();
    return {.again = worked};
  }
  adopt(surroundings);
  frame_due_ = draw();
  return {.drawn = true, .again = frame_due_ || ui_.workspace.scheduler().activity()};
}

std::string Frames::stage_svg(std::string_view key) {
  if (ImGui::GetFrameCount() == 0) {
    return "";
  }
  // Widgets are laid out by Dear ImGui, so this is a frame of its own, which is never rendered.
  ImGui::NewFrame();
  begin_window(ui_.pixel_ratio);
  constexpr float far = 1e6;
  ImGui::PushClipRect({-far, -far}, {far, far}, false);
  std::string svg = view_.stage().svg(ui_, key);
  ImGui::PopClipRect();
  ImGui::PopClipRect();
  ImGui::End();
  ImGui::EndFrame();
  return svg;
}

void Frames::allow(double seconds) {
  ui_.budget = [deadline = clock_seconds() + seconds] { return clock_seconds() < deadline; };
}

void Frames::adopt(const Surroundings& surroundings) {
  surroundings_ = surroundings;
  const Settings& settings = ui_.scene().settings;
  const float ratio = surroundings.device_pixel_ratio;
  zoom_ = settings.projector
              ? projector_zoom({surroundings.width / ratio, surroundings.height / ratio})
              : 1;
  const bool dark = settings.theme == ThemeChoice::system ? surroundings.dark
                                                          : settings.theme == ThemeChoice::dark;
  ui_.theme = dark ? dark_theme() : light_theme();
  ui_.pixel_ratio = ratio * zoom_;
  ui_.reduced_motion = surroundings.reduced_motion;
  ui_.touch = surroundings.touch;
  ui_.time = clock_seconds();
}

/// Drawing a frame for every slice of a long job would take as long again as the job.
bool Frames::work_unseen() {
  Scheduler& scheduler = ui_.workspace.scheduler();
  const auto before = scheduler.activity();
  if (!before) {
    return false;
  }
  allow(seconds_unseen);
  scheduler.run(ui_.budget);
  const auto after = scheduler.activity();
  frame_due_ = !after || after->doing != before->doing || ++turns_unseen_ >= turns_between_frames;
  return true;
}

/// True if another frame is due.
bool Frames::draw() {
  Workspace& workspace = ui_.workspace;
  revision_shown_ = workspace.session().revision();
  const bool was_fitted = workspace.is_current();
  turns_unseen_ = 0;
  allow(seconds_in_frame);
  forget_browser_text();
  workspace.scheduler().begin_frame(ui_.time);
  ui_.twins.begin();

  screen_.begin_frame(surroundings_.width, surroundings_.height, ui_.pixel_ratio);
  begin_window(ui_.pixel_ratio);
  const bool stepped = draw_view();
  ImGui::PopClipRect();
  ImGui::End();
  const Colour ground = ui_.theme.page;
  screen_.end_frame({ground.r / 255.0F, ground.g / 255.0F, ground.b / 255.0F});

  const bool asked = ui_.finish();
  if (std::exchange(notice_shown_, workspace.notice().serial) != workspace.notice().serial) {
    ui_.request("notice", workspace.notice().text);
  }
  const bool is_long_job =
      workspace.scheduler().activity() && ui_.time - stirred_at_ > lively_seconds;
  // The stage fits the model, so whatever was drawn before it has shown the earlier fit.
  const bool fit_ended = !was_fitted && workspace.is_current();
  return asked || fit_ended || (stepped && !is_long_job) ||
         revision_shown_ != workspace.session().revision();
}

/// True if a job was stepped after the views were drawn.
bool Frames::draw_view() {
  try {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    view_.draw(ui_, {0, 0, size.x, size.y});
    return ui_.workspace.scheduler().run(ui_.budget);
  } catch (const std::bad_alloc&) {
    ui_.workspace.notify(tr("There is not enough memory to show everything. The scene is safe."));
    return false;
  }
}

} // namespace knn::inline ui
