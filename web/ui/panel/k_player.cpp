#include "ui/panel/k_player.hpp"

#include "scene/k_run.hpp"
#include "ui/kit/control.hpp"

#include <array>

namespace knn::inline ui {
namespace {

constexpr double seconds_a_value = 0.45;

std::size_t last_k(const Ui& ui) { return ui.workspace.fitted().examples->train.size(); }

void draw_face(Ui& ui, Vec centre, bool playing, const ControlState& state) {
  const Theme& theme = ui.theme;
  const Colour ground = mix(theme.accent, theme.text, state.hovered ? 0.2F : 0);
  const Colour ink = state.enabled ? theme.on_accent : theme.outline;
  ui.painter.fill_circle(centre, ui.touch ? 19 : 16, state.enabled ? ground : theme.sunken);
  if (playing) {
    ui.painter.fill_rect({centre.x - 6, centre.y - 6, 4, 12}, ink, 1);
    ui.painter.fill_rect({centre.x + 2, centre.y - 6, 4, 12}, ink, 1);
  } else {
    ui.painter.fill_polygon(
        std::array{centre + Vec{-4, -7}, centre + Vec{8, 0}, centre + Vec{-4, 7}}, ink);
  }
}

} // namespace

void KPlayer::advance(Ui& ui) {
  if (!playing_) {
    return;
  }
  if (ui.workspace.session().revision() != revision_) {
    stop(ui);
    return;
  }
  ui.gesture(true);
  ui.animate();
  // Each value waits for its picture, however large the table is.
  if (ui.time >= due_ && !ui.workspace.scheduler().activity()) {
    step(ui);
  }
}

void KPlayer::step(Ui& ui) {
  const std::size_t k = next_in_run(ui.scene().settings.model.k, last_k(ui));
  ui.gesture(true);
  if (!ui.set(setting_key.k, static_cast<double>(k)) || k >= last_k(ui)) {
    stop(ui);
  }
  revision_ = ui.workspace.session().revision();
  due_ = ui.time + seconds_a_value;
}

void KPlayer::stop(Ui& ui) {
  playing_ = false;
  ui.gesture(false);
  ui.announce(tr("Stopped at k = {k}.", ui.scene().settings.model.k));
  // What waits for a gesture to end is drawn in the next frame.
  ui.animate();
}

void KPlayer::draw_button(Ui& ui, Rect at) {
  std::string disabled = lock_reason(ui, setting_key.k);
  if (disabled.empty() && last_k(ui) < 2) {
    disabled = tr("Add some points first.");
  }
  const ControlState state =
      add_control(ui, "button", playing_ ? tr("Pause") : tr("Play through k"), at,
                  {.help = tr("Asks more and more of the nearest points."),
                   .disabled = disabled,
                   .id = "play"});
  if (state.activated() && playing_) {
    stop(ui);
  } else if (state.activated()) {
    playing_ = true;
    step(ui);
  }
  ui.twins[state.id].set("data-unlabelled", "");
  if (playing_) {
    ui.twins[state.id].set("data-playing", "");
  }
  draw_face(ui, at.centre(), playing_, state);
}

} // namespace knn::inline ui
