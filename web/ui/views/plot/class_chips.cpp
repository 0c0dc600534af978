#include "ui/views/plot/class_chips.hpp"

#include "ui/kit/buttons.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/prose.hpp"

#include <array>
#include <numeric>

namespace knn::inline ui {
namespace {

constexpr float between_chips = 4;
constexpr float widest_chip = 200;

std::vector<float> chip_widths(const Ui& ui) {
  std::vector<float> widths;
  for (const ClassInfo& info : ui.scene().data.classes) {
    const float width =
        button_width(ui, label_text(info.label), {.look = Look::chip, .marker = info.style});
    widths.push_back(std::min(width, widest_chip));
  }
  return widths;
}

/// With the space after each.
float total_width(const std::vector<float>& widths) {
  return std::accumulate(widths.begin(), widths.end(),
                         between_chips * static_cast<float>(widths.size()));
}

void draw_chip(Ui& ui, Rect place, const ClassInfo& info, ToolChoice& choice) {
  const std::string name = label_text(info.label);
  if (!is_offered(PlotTool::point, ui.scene())) {
    draw_marker(ui.painter, ui.theme, {place.x + 12, place.centre().y}, 5.5F, info.style);
    ui.painter.text({place.x + 26, place.centre().y}, name,
                    {.colour = ui.theme.text, .max_width = place.width - 26});
    spoken_text(ui, name, place);
    return;
  }
  const std::string id = "class " + std::to_string(info.style);
  if (button(ui, name,
             {.help = tr("New and relabelled points get this class."),
              .at = place,
              .id = id,
              .look = Look::chip,
              .marker = info.style,
              .selected = info.style == choice.chosen_class(ui.scene()).style,
              .radio = true})) {
    choice.pick_class(info.style);
  }
}

void add_class(Ui& ui, ToolChoice& choice) {
  if (ui.send(AddClass{})) {
    const ClassInfo& added = ui.scene().data.classes.back();
    choice.pick_class(added.style);
    ui.announce(tr("Added {class}.", label_text(added.label)));
  }
}

} // namespace

float ClassChips::least_width(const Ui& ui) {
  return total_width(chip_widths(ui)) + ui.control_height();
}

std::vector<std::size_t> ClassChips::paginate(std::span<const float> widths, float room) {
  std::vector<std::size_t> starts{0};
  float used = 0;
  for (std::size_t position = 0; position < widths.size(); ++position) {
    if (used > 0 && used + widths[position] > room) {
      starts.push_back(position);
      used = 0;
    }
    used += widths[position] + between_chips;
  }
  starts.push_back(widths.size());
  return starts;
}

Rect ClassChips::draw(Ui& ui, Rect row, ToolChoice& choice) {
  const Scene scene = ui.scene();
  const std::vector<ClassInfo>& classes = scene.data.classes;
  const ClassInfo& chosen = choice.chosen_class(scene);
  const bool editable = is_offered(PlotTool::point, scene) && scene.offers(page_part.classes);
  renaming_ = renaming_ && editable;
  const std::vector<float> widths = chip_widths(ui);

  // Adding a class has a button of its own where there is room, and is always in the menu.
  const float all = total_width(widths);
  const float editing = !editable                           ? 0
                        : all + 2 * row.height <= row.width ? 2 * row.height
                                                            : row.height;
  const float pager = all - between_chips + editing > row.width ? row.height : 0;
  const float room = std::min(all, row.width - editing - pager);
  const std::vector<std::size_t> starts = paginate(widths, room + 0.5F);
  if (std::exchange(shown_style_, chosen.style) != chosen.style) {
    const auto position =
        static_cast<std::size_t>(std::ranges::find(classes, chosen) - classes.begin());
    page_ =
        static_cast<std::size_t>(std::ranges::upper_bound(starts, position) - starts.begin()) - 1;
  }
  page_ %= starts.size() - 1;

  Rect chips = row.cut_left(room);
  if (renaming_) {
    draw_renaming(ui, chips, chosen);
  } else {
    const Group group(ui, tr("Class"), is_offered(PlotTool::point, scene) ? "radiogroup" : "group");
    for (std::size_t position = starts[page_]; position < starts[page_ + 1]; ++position) {
      draw_chip(ui, chips.cut_left(widths[position]), classes[position], choice);
      chips.cut_left(between_chips);
    }
  }
  if (pager > 0) {
    draw_pager(ui, row.cut_left(pager), starts.size() - 1);
  }
  if (editable) {
    draw_editing(ui, row.cut_left(editing), choice);
  }
  return row;
}

void ClassChips::draw_pager(Ui& ui, Rect place, std::size_t pages) {
  if (button(
          ui, tr("More classes"),
          {.help = tr("Shows the next classes. This is page {page} of {pages}.", page_ + 1, pages),
           .at = place,
           .look = Look::quiet,
           .icon = Icon::right,
           .icon_only = true})) {
    ++page_;
  }
}

void ClassChips::draw_editing(Ui& ui, Rect place, ToolChoice& choice) {
  if (place.width > place.height && button(ui, tr("Add class"),
                                           {.help = tr("Adds a class to place points of."),
                                            .at = place.cut_left(place.height),
                                            .look = Look::quiet,
                                            .icon = Icon::plus,
                                            .icon_only = true})) {
    add_class(ui, choice);
  }
  const Label chosen = choice.chosen_class(ui.scene()).label;

  const std::array<Item, 3> actions{{{tr("Rename {class}", label_text(chosen))},
                                     {tr("Remove {class} and its points", label_text(chosen))},
                                     {tr("Add a class")}}};
  const auto picked = menu_button(ui, tr("Edit classes"), actions,
                                  {.help = tr("Rename or remove the chosen class, or add one."),
                                   .at = place,
                                   .look = Look::quiet,
                                   .icon = Icon::edit,
                                   .icon_only = true});
  if (picked == 0U) {
    renaming_ = true;
  } else if (picked == 1U && ui.send(RemoveClass{chosen})) {
    ui.announce(tr("Removed {class}.", label_text(chosen)));
  } else if (picked == 2U) {
    add_class(ui, choice);
  }
}

void ClassChips::draw_renaming(Ui& ui, Rect row, const ClassInfo& chosen) {
  row.width = std::min(row.width, 260.0F);
  const Edit edit = inline_editor(ui, tr("Class name"), label_text(chosen.label), row);
  renaming_ = !edit.done;
  if (edit.text) {
    ui.send(RenameClass{chosen.label, *edit.text});
  }
}

} // namespace knn::inline ui
