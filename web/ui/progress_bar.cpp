#include "ui/progress_bar.hpp"

#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr double patience_seconds = 0.2;

/// Draws the card with its button, and leaves in `inside` the room beside that. True on a press.
bool card(Ui& ui, Rect& inside, std::string_view action) {
  inside = inside.inset(std::max((inside.width - 360) / 2, gap), gap)
               .cut_bottom(ui.control_height() + 2 * gap);
  ui.painter.fill_rect(inside, ui.theme.surface, corner_radius + 4);
  ui.painter.stroke_rect(inside, ui.theme.outline, corner_radius + 4, 1);
  inside = inside.inset(gap);
  const Rect at = inside.cut_right(button_width(ui, action));
  inside = inside.inset(gap, 0);
  return button(ui, action, {.at = at, .id = "action"});
}

void draw_activity(Ui& ui, Rect rect, const Scheduler::Activity& activity) {
  Twin& twin = ui.twins.add("progressbar", "", rect);
  twin.name = activity.doing;
  twin.set("aria-valuenow", exact_text(std::round(activity.progress * 100)));
  ui.painter.text({rect.x, rect.centre().y - 6}, std::string(activity.doing) + "…",
                  {.colour = ui.theme.text, .max_width = rect.width});
  Rect track{rect.x, rect.centre().y + 9, rect.width, 4};
  ui.painter.fill_rect(track, ui.theme.line, 2);
  ui.painter.fill_rect(track.cut_left(track.width * static_cast<float>(activity.progress)),
                       ui.theme.accent, 2);
}

} // namespace

void ProgressBar::draw(Ui& ui, Rect over) {
  Scheduler& scheduler = ui.workspace.scheduler();
  const auto activity = scheduler.activity();
  const std::uint64_t revision = ui.workspace.session().revision();
  if (std::exchange(revision_, revision) != revision || !activity || !since_) {
    since_ = activity ? std::optional(ui.time) : std::nullopt;
  }
  if (activity && ui.time - *since_ >= patience_seconds) {
    const Group group(ui, tr("Progress"));
    if (card(ui, over, tr("Cancel"))) {
      scheduler.cancel();
      ui.announce(tr("Cancelled."));
    }
    draw_activity(ui, over, *activity);
  } else if (!activity && scheduler.stopped()) {
    const Group group(ui, tr("Progress"));
    const std::string words = scheduler.out_of_memory() ? tr("Not enough memory to finish.")
                                                        : tr("Stopped before the end.");
    if (card(ui, over, tr("Resume"))) {
      scheduler.resume();
    }
    ui.painter.text({over.x, over.centre().y}, words,
                    {.colour = ui.theme.text, .max_width = over.width});
    spoken_text(ui, words, over);
  }
}

} // namespace knn::inline ui
