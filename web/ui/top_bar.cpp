#include "ui/top_bar.hpp"

#include "analysis/dataset_title.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"
#include "ui/panel/language_entry.hpp"

#include <array>

namespace knn::inline ui {
namespace {

struct Action {
  /// Its key is also the shell's request.
  PartName part;
  Phrase label;
  Phrase help;
  Icon icon;
};

/// The last to go into the menu come first.
constexpr auto all_actions = std::to_array<Action>({
    {page_part.lessons, tr_later("Lessons"),
     tr_later("Short guided lessons. Start here if k-NN is new to you."), Icon::book},
    {{"my-work"},
     tr_later("My work"),
     tr_later("Everything that you have drawn, imported or answered here."),
     Icon::folder},
    {page_part.importing, tr_later("Import"),
     tr_later("Open your own table, or paste one from a spreadsheet."), Icon::upload},
    {page_part.exporting, tr_later("Export"),
     tr_later("Save the points, the picture or the whole scene."), Icon::download},
    {page_part.share, tr_later("Share"),
     tr_later("Make a link or an embed, or export the points or the picture."), Icon::share},
    {{"help"},
     tr_later("Help"),
     tr_later("What k-NN is, how to use this page, and its shortcuts."),
     Icon::help},
});

constexpr Phrase product = tr_later("k-NN Playground");
constexpr float logo_width = 36;
constexpr float dataset_width = 190;
constexpr float least_dataset_width = 140;

/// Share and Export open one dialog, so one button serves: Export only where it offers more.
std::vector<Action> actions_of(const Scene& scene) {
  const bool exports = scene.hides(page_part.share) ||
                       (scene.locks(page_part.share) && scene.offers(page_part.exporting));
  const PartName spare = exports ? page_part.share : page_part.exporting;
  std::vector<Action> actions(all_actions.begin(), all_actions.end());
  std::erase_if(actions, [&](const Action& action) {
    return action.part == spare || scene.hides(action.part);
  });
  return actions;
}

Button look_of(const Action& action) {
  return {.help = tr(action.help),
          .look = Look::quiet,
          .icon = action.icon,
          .icon_only = action.icon == Icon::help};
}

float width_of(const Ui& ui, std::span<const Action> actions) {
  float width = 0;
  for (const Action& action : actions) {
    width += button_width(ui, tr(action.label), look_of(action));
  }
  return width;
}

void run(Ui& ui, const Action& action) {
  if (const auto reason = lock_reason(ui, action.part); !reason.empty()) {
    ui.workspace.notify(reason);
  } else {
    ui.request(std::string(action.part.key));
  }
}

/// The first `shown` as buttons, and the rest in a menu.
void draw_actions(Ui& ui, Rect rect, std::span<const Action> actions, std::size_t shown) {
  for (const Action& action : actions.first(shown)) {
    Button options = look_of(action);
    options.at = rect.cut_left(button_width(ui, tr(action.label), options));
    options.disabled = lock_reason(ui, action.part);
    if (button(ui, tr(action.label), options)) {
      run(ui, action);
    }
  }
  std::vector<Item> rest;
  for (const Action& action : actions.subspan(shown)) {
    rest.push_back({tr(action.label), tr(action.help)});
  }
  if (rest.empty()) {
    return;
  }
  rest.push_back(language_item());
  const auto three_lines = [&](Rect box, Colour ink) {
    for (const float down : {-6.0F, 0.0F, 6.0F}) {
      ui.painter.fill_rect({box.centre().x - 8, box.centre().y + down - 1, 16, 2}, ink, 1);
    }
  };
  const Button more{.at = rect, .look = Look::quiet, .icon_only = true, .face = three_lines};
  if (const auto picked = menu_button(ui, tr("Menu"), rest, more)) {
    *picked + 1 == rest.size() ? open_languages(ui) : run(ui, actions[shown + *picked]);
  }
}

/// A query joined to its three neighbours.
void draw_logo(Ui& ui, Vec centre) {
  constexpr auto offsets = std::to_array<Vec>({{-8, -6}, {9, -5}, {-1, 9}});
  for (std::size_t style = 0; style < offsets.size(); ++style) {
    ui.painter.line(centre, centre + offsets.at(style), ui.theme.muted, 1.5F);
    ui.painter.fill_circle(centre + offsets.at(style), 4.5F, class_colour(ui.theme, style));
  }
  ui.painter.fill_circle(centre, 2.5F, ui.theme.text);
}

void task_switch(Ui& ui, Rect at) {
  const Setting& row = setting(setting_key.task);
  const auto current = static_cast<std::size_t>(ui.scene().settings.task);
  const ControlOptions options{.disabled = lock_reason(ui, row), .at = at};
  if (const auto picked = segmented(ui, tr(row.label), items_of(row.choices), current, options)) {
    ui.set(setting_key.task, std::string(row.choices[*picked].key));
  }
}

void history_button(Ui& ui, Rect at, bool backwards) {
  const Session& session = ui.workspace.session();
  std::string disabled = lock_reason(ui, page_part.history);
  if (backwards ? !session.can_undo() : !session.can_redo()) {
    disabled = backwards ? tr("There is nothing to undo.") : tr("There is nothing to redo.");
  }
  if (button(ui, backwards ? tr("Undo") : tr("Redo"),
             {.help = backwards ? tr("Takes back the last change (Ctrl+Z).")
                                : tr("Brings back what was undone (Ctrl+Shift+Z)."),
              .disabled = disabled,
              .at = at,
              .look = Look::quiet,
              .icon = backwards ? Icon::undo : Icon::redo,
              .icon_only = true})) {
    travel(ui, backwards);
  }
}

void display_menu(Ui& ui, Rect at) {
  const bool projects = ui.scene().settings.projector;
  std::vector<Item> choices;
  std::vector<std::pair<SettingKey, Value>> changes;
  if (!ui.scene().hides(setting_key.theme)) {
    choices.push_back({ui.theme.dark ? tr("Light theme") : tr("Dark theme")});
    changes.emplace_back(setting_key.theme, std::string(ui.theme.dark ? "light" : "dark"));
  }
  if (!ui.scene().hides(setting_key.projector)) {
    choices.push_back(
        {projects ? tr("Leave projector mode") : tr(setting(setting_key.projector).label)});
    changes.emplace_back(setting_key.projector, !projects);
  }
  choices.push_back(language_item());
  const auto picked = menu_button(ui, tr("Display"), choices, {.at = at, .look = Look::quiet});
  if (picked == changes.size()) {
    open_languages(ui);
  } else if (picked) {
    ui.set(changes[*picked].first, changes[*picked].second);
  }
}

/// Widths, with 0 for what is left out.
struct Plan {
  float brand = 0;
  float task = 0;
  float dataset = 0;
  float history = 0;
  std::size_t buttons = 0;
  float actions = 0;
};

/// Gives room to things in order of importance.
Plan plan_for(const Ui& ui, float room, std::span<const Action> actions) {
  const Scene& scene = ui.scene();
  const float square = ui.control_height();
  Plan plan{.task = scene.hides(setting_key.task)
                        ? 0
                        : segmented_width(items_of(setting(setting_key.task).choices)) + gap,
            .history = scene.hides(page_part.history) ? 0 : 2 * square,
            .actions = square};
  room -= plan.task + plan.history + plan.actions;
  const auto grow = [&](float& part, float width) {
    const bool fits = width - part <= room;
    if (fits) {
      room -= width - std::exchange(part, width);
    }
    return fits;
  };
  if (!scene.hides(setting_key.dataset) && grow(plan.dataset, least_dataset_width + gap)) {
    grow(plan.dataset, dataset_width + gap);
  }
  if (grow(plan.actions, width_of(ui, actions))) {
    plan.buttons = actions.size();
  }
  while (plan.buttons < std::min<std::size_t>(actions.size(), 2) &&
         grow(plan.actions, width_of(ui, actions.first(plan.buttons + 1)) + square)) {
    ++plan.buttons;
  }
  grow(plan.brand, logo_width);
  grow(plan.brand, logo_width + text_width(tr(product), true) + 3 * gap);
  return plan;
}

} // namespace

float top_bar_height(const Ui& ui) { return ui.touch ? 53 : 51; }

bool draw_top_bar(Ui& ui, Rect rect, bool with_display_menu) {
  ui.painter.fill_rect(rect, ui.theme.surface, 0);
  ui.painter.fill_rect(rect.cut_bottom(1), ui.theme.line, 0);
  rect = rect.inset(rect.width < 480 ? gap : 12, (rect.height - ui.control_height()) / 2);
  const std::vector<Action> actions = actions_of(ui.scene());
  const bool has_display = with_display_menu && !(ui.scene().hides(setting_key.theme) &&
                                                  ui.scene().hides(setting_key.projector));
  const float display_width = has_display ? button_width(ui, tr("Display")) : 0;
  const Plan plan = plan_for(ui, rect.width - display_width, actions);

  const Group bar(ui, tr("Top bar"));
  if (const Rect brand = rect.cut_left(plan.brand); plan.brand > 0) {
    draw_logo(ui, {brand.x + 14, brand.centre().y});
    ui.painter.text({brand.x + logo_width, brand.centre().y},
                    plan.brand > logo_width ? tr(product) : "",
                    {.colour = ui.theme.text, .bold = true});
  }
  if (plan.task > 0) {
    task_switch(ui, rect.cut_left(plan.task).cut_left(plan.task - gap));
  }
  if (plan.dataset > 0) {
    dataset_menu(ui, rect.cut_left(plan.dataset).cut_left(plan.dataset - gap));
  }
  if (plan.history > 0) {
    history_button(ui, rect.cut_left(plan.history / 2), true);
    history_button(ui, rect.cut_left(plan.history / 2), false);
  }
  const Rect end = rect.cut_right(plan.actions);
  if (has_display) {
    display_menu(ui, rect.cut_right(display_width));
  }
  draw_actions(ui, end, actions, plan.buttons);
  return plan.dataset > 0;
}

void dataset_menu(Ui& ui, std::optional<Rect> at) {
  const Setting& row = setting(setting_key.dataset);
  const std::string title = dataset_title(ui.scene());
  const ControlOptions options{.help = tr(row.help), .disabled = lock_reason(ui, row), .at = at};
  Rect rect = labelled_row(ui, tr(row.label), options);
  const ControlState state = add_control(ui, "picker", tr(row.label), rect, options);
  ui.twins[state.id].value = title;
  draw_box(ui, rect, state);
  constexpr Icon tiles("4 4 10 4 10 10 4 10 4 4, 14 4 20 4 20 10 14 10 14 4, "
                       "4 14 10 14 10 20 4 20 4 14, 14 14 20 14 20 20 14 20 14 14");
  draw_icon(ui.painter, state.enabled ? tiles : Icon(Icon::lock), rect.cut_right(32).centre(),
            ui.theme.muted, 17);
  ui.painter.text({rect.x + box_padding, rect.centre().y}, title,
                  {.colour = ink_of(ui, state), .max_width = rect.width - box_padding});
  if (state.activated()) {
    ui.request(std::string(row.key));
  }
}

void travel(Ui& ui, bool backwards) {
  const Session& session = ui.workspace.session();
  const bool possible = backwards ? session.can_undo() : session.can_redo();
  if (possible && !session.in_gesture() && !ui.scene().hides(page_part.history) &&
      ui.send(backwards ? Command(Undo{}) : Command(Redo{}))) {
    ui.announce(backwards ? tr("Undone.") : tr("Redone."));
  }
}

} // namespace knn::inline ui
