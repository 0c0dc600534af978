#include "ui/views/plot/footer.hpp"

#include "plot/description.hpp"
#include "scene/first_screen.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/fitted_text.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/plot/probe_card.hpp"

namespace knn::inline ui {
namespace {

constexpr double stage_seconds = 0.6;
/// From this width the buttons have their names beside their icons. Stepping needs more room.
constexpr float width_for_labels = 540;
constexpr float width_for_step_labels = 700;
constexpr float width_for_step_lines = 820;
/// In less room, the answer's sentence needs it all.
constexpr float width_for_chart = 220;
/// Below this width, captions and the hint take turns in one place.
constexpr float width_for_both = 500;

std::vector<double> views_of(const Scene& scene, float width) {
  const Settings& settings = scene.settings;
  const auto flag = [](bool on) { return on ? 1.0 : 0.0; };
  return {width,
          static_cast<double>(scene.layout()),
          static_cast<double>(settings.compare),
          static_cast<double>(scene.data.features.size()),
          flag(settings.shading),
          flag(settings.veil),
          flag(settings.truth),
          flag(settings.voronoi),
          flag(settings.resamples > 0),
          flag(settings.noise_features > 0),
          flag(settings.test_size > 0 || !settings.test_rows.empty())};
}

/// A pinned probe's answer would keep an overlay's caption from ever having its turn.
bool needs_key_and_answer(const Scene& scene) {
  const Settings& settings = scene.settings;
  const bool overlaid =
      settings.shading || settings.voronoi || settings.truth || settings.resamples > 0;
  return overlaid && scene.probe && settings.compare == Compare::off;
}

bool has_labels(float width, bool walking) {
  return width >= (walking ? width_for_step_labels : width_for_labels);
}

using Buttons = std::vector<std::pair<std::string, Button>>;

/// For a footer of that width.
Buttons pin_buttons(const Ui& ui, float width, std::optional<Stage> stage) {
  Buttons buttons;
  const auto add = [&](std::string_view id, std::string label, Icon icon, Button look) {
    look.id = id;
    look.look = Look::quiet;
    look.icon = icon;
    look.icon_only = !has_labels(width, stage.has_value());
    buttons.emplace_back(std::move(label), std::move(look));
  };
  if (stage) {
    add("back", tr("Back"), Icon::left,
        {tr("Shows the step before."),
         stage == Stage::measure ? tr("This is the first step.") : ""});
    add("step", tr("Next"), Icon::right,
        {tr("Shows the next step."), stage == Stage::decide ? tr("This is the last step.") : ""});
    add("end", tr("Done"), Icon::check, {tr("Ends the steps.")});
  }
  if (!stage && !ui.scene().hides(page_part.neighbours)) {
    add("step", tr("Step through"), Icon::play, {tr("Shows this prediction one step at a time.")});
  }
  // The first screen asks for a drag, and offers no more than it must.
  if (!stage && is_offered(PlotTool::probe, ui.scene()) && !invites_drag(ui.scene())) {
    add("end", tr("Unpin"), Icon::close, {tr("Lets the probe follow the pointer again.")});
  }
  return buttons;
}

float width_of(const Ui& ui, const Buttons& buttons) {
  float width = 0;
  for (const auto& [label, look] : buttons) {
    width += button_width(ui, label, look);
  }
  return width;
}

float buttons_width(const Ui& ui, float width, std::optional<Stage> stage) {
  if (!has_labels(width, stage.has_value())) {
    return ui.control_height() * (stage ? 3.0F : 2.0F) + gap;
  }
  // The least width keeps the words still while buttons come and go.
  const float least = !stage && invites_drag(ui.scene()) ? 150 : 250;
  return std::max(least, width_of(ui, pin_buttons(ui, width, stage)));
}

/// In a comparison it names the pane that it is about.
std::string titled(const PaneContent& content, const std::string& text) {
  return content.title.empty() ? text : tr("{title}: {text}", content.title, text);
}

/// The picked neighbour's rank, if this pane's pinned probe shows one of that rank.
std::optional<std::size_t> picked_in(const Ui& ui, const PaneContent& content) {
  const bool shown =
      ui.worked_rank && content.probe && content.probe_look.pinned &&
      !content.fitted.scene.hides(page_part.neighbours) &&
      listed_at(*content.fitted.examples, content.probe->explanation, *ui.worked_rank);
  return shown ? ui.worked_rank : std::nullopt;
}

std::string stage_words(const Ui& ui, Stage stage, const PaneContent& content) {
  const Explanation& explanation = content.probe->explanation;
  const std::string sum =
      stage_arithmetic(stage, content.fitted, explanation, picked_in(ui, content).value_or(0));
  return titled(content, stage_text(stage, content.fitted, explanation)) +
         (sum.empty() ? "" : "\n" + sum);
}

/// In the middle of `place`. What does not fit is cut short, but still read out.
void draw_lines(Ui& ui, Rect place, std::string_view text, Colour colour, bool spoken = true) {
  draw_text_block(ui.painter, place, place.width, text, colour, true);
  if (spoken && !text.empty()) {
    spoken_text(ui, text, place);
  }
}

/// With what the picture means, if there is room for that.
void draw_hint(Ui& ui, Rect place, const Fitted& fitted, PlotTool tool, bool gated) {
  std::string hint = is_offered(tool, ui.scene()) ? tool_hint(tool, ui.touch) : "";
  if (gated && ui.touch && !hint.empty()) {
    hint = tr("Tap the plot once to start using it.");
  } else if (tool == PlotTool::probe && ui.scene().probe) {
    hint = tr("Drag the “?” to see how other spots are predicted.");
  }
  const std::string longer = sentences({picture_hint(fitted), hint});
  const bool fits =
      line_height * static_cast<float>(wrapped(longer, place.width).size()) <= place.height;
  draw_lines(ui, place, fits ? longer : hint, ui.theme.muted);
}

void draw_verdict(Ui& ui, Rect place, const PaneContent& content) {
  const Explanation& explanation = content.probe->explanation;
  if (place.width >= width_for_chart) {
    const float height = explanation.shares.empty() ? 24 : 12;
    const Rect chart = place.cut_left(56).inset(0, (place.height - height) / 2);
    draw_verdict_chart({ui.painter, ui.theme, {}}, content.fitted, explanation, chart,
                       content.probe_look.progress);
    place.cut_left(gap);
  }
  draw_lines(ui, place, verdict_text(content.fitted, explanation), ui.theme.text, false);
}

} // namespace

std::string captions_of(const PaneContent& content) {
  const Fitted& fitted = content.fitted;
  const bool too_many_cells = fitted.scene.settings.voronoi && fitted.model &&
                              fitted.model->k() == 1 && !shows_voronoi(fitted);
  return sentences({
      content.disagreement ? disagreement_text(*content.disagreement, fitted.examples->task) : "",
      view_caption(fitted),
      slice_caption(fitted),
      test_caption(fitted, content.fold),
      content.truth ? truth_caption(*content.truth) : "",
      content.resamples ? resamples_caption(*content.resamples) : "",
      content.voronoi ? tr("Each cell is the area nearest to its point.") : "",
      too_many_cells ? tr("Voronoi cells are drawn for up to {limit} points.", most_voronoi_cells)
                     : "",
  });
}

void Footer::reserve(const Ui& ui, Rect& room, bool frozen) {
  if (std::vector<double> views = views_of(ui.scene(), room.width); views != views_ && !frozen) {
    views_ = std::move(views);
    caption_lines_ = 0;
  } else if (!frozen) {
    caption_lines_ = std::max(caption_lines_, needed_lines_);
  }
  // A step has a sentence and its sum. Where both fit in two lines, the plot stays still.
  std::size_t lines = 2;
  if (stage_ && room.width < width_for_step_lines) {
    const float most = room.width < width_for_both ? 5 : 3;
    lines = static_cast<std::size_t>(std::clamp(room.height / 3 / line_height, 2.0F, most));
  }
  const std::size_t caption_lines = std::min(
      caption_lines_, static_cast<std::size_t>(std::max(room.height / 4 / line_height, 0.0F)));
  if (!frozen) {
    takes_turns_ = room.width < width_for_both && !needs_key_and_answer(ui.scene());
    // A plot that a lesson has already squeezed cannot spare the line.
    constexpr float least_room_for_warning = 250;
    warns_of_slice_ = takes_turns_ && room.height >= least_room_for_warning && ui.scene().probe &&
                      !slice_caption(ui.workspace.fitted()).empty();
  }
  const bool both = !takes_turns_;
  lines = std::max(lines, both ? 0 : caption_lines);
  status_place_ =
      room.cut_bottom(std::max(ui.control_height(), line_height * static_cast<float>(lines)));
  const std::size_t warning_lines = warns_of_slice_ ? 1 : 0;
  captions_place_ =
      room.cut_bottom(line_height * static_cast<float>(both ? caption_lines : warning_lines));
}

ProbeLook Footer::pinned_look(Ui& ui) {
  const double share = stage_ && !ui.reduced_motion ? (ui.time - stage_start_) / stage_seconds : 1;
  ProbeLook look{.pinned = true,
                 .stage = stage_,
                 .invites = !stage_ && !ui.worked_rank && invites_drag(ui.scene()) &&
                            ui.scene().settings.compare == Compare::off,
                 .worked_rank = ui.worked_rank};
  if (share < 1) {
    look.progress = static_cast<float>(share * (2 - share));
    ui.animate();
  }
  return look;
}

void Footer::draw(Ui& ui, const PaneContent& content, bool has_card, PlotTool tool,
                  const std::string& more_captions) {
  const std::string captions = sentences({captions_of(content), more_captions});
  needed_lines_ = captions.empty() ? 0 : wrapped(captions, captions_place_.width).size();
  if (needed_lines_ > caption_lines_ && !ui.workspace.session().in_gesture()) {
    ui.animate();
  }
  const bool pinned = content.probe && content.probe_look.pinned;
  if (stage_ && (!pinned || content.fitted.scene.hides(page_part.neighbours))) {
    go_to(ui, std::nullopt, content);
  }
  const std::optional<std::size_t> picked = picked_in(ui, content);
  // In a comparison, another pane may have more neighbours than this one.
  if (!picked && (!pinned || content.title.empty())) {
    ui.worked_rank = stage_ ? std::optional<std::size_t>(0) : std::nullopt;
  }
  ui.probe_telling = {.gives_answer = content.shows_verdict() && content.title.empty(),
                      .withholds_answer = stage_ && stage_ != Stage::decide};
  Rect status = status_place_;
  const Rect buttons = status.cut_right(pinned ? buttons_width(ui, status.width, stage_) : 0);
  Rect captions_place = captions_place_;
  std::string shown_captions =
      warns_of_slice_ ? tr("A slice: distances use all features.") : captions;
  if (stage_) {
    draw_lines(ui, status, stage_words(ui, *stage_, content), ui.theme.text);
  } else if (picked) {
    const Explanation& explanation = content.probe->explanation;
    draw_lines(ui, status, titled(content, distance_sentence(content.fitted, explanation, *picked)),
               ui.theme.text);
  } else if (!hint_override.empty()) {
    draw_lines(ui, status, hint_override, ui.theme.muted);
  } else if (!has_card && content.shows_verdict()) {
    draw_verdict(ui, status, content);
  } else if (!captions.empty() && takes_turns_) {
    captions_place = {status.x, captions_place_.y, status.width,
                      status.bottom() - captions_place_.y};
    shown_captions = captions;
  } else {
    draw_hint(ui, status, content.fitted, tool, gated);
  }
  draw_lines(ui, captions_place, shown_captions, ui.theme.text);
  if (pinned) {
    draw_pin_buttons(ui, buttons.inset(0, (buttons.height - ui.control_height()) / 2), content);
  }
}

void Footer::draw_pin_buttons(Ui& ui, Rect place, const PaneContent& content) {
  Buttons buttons = pin_buttons(ui, status_place_.width, stage_);
  const float width = width_of(ui, buttons);
  place = {place.right() - width, place.y, width, place.height};
  for (auto& [label, look] : buttons) {
    look.at = place.cut_left(button_width(ui, label, look));
    if (!button(ui, label, look)) {
      continue;
    }
    if (look.id != "end") {
      const int next = stage_ ? static_cast<int>(*stage_) + (look.id == "step" ? 1 : -1) : 0;
      go_to(ui, static_cast<Stage>(next), content);
    } else if (stage_) {
      go_to(ui, std::nullopt, content);
    } else {
      ui.send(SetProbe{});
    }
  }
}

void Footer::go_to(Ui& ui, std::optional<Stage> stage, const PaneContent& content) {
  stage_ = stage;
  stage_start_ = ui.time;
  ui.worked_rank = stage ? std::optional(ui.worked_rank.value_or(0)) : std::nullopt;
  if (stage) {
    ui.announce(stage_words(ui, *stage, content));
  }
  ui.animate();
}

} // namespace knn::inline ui
