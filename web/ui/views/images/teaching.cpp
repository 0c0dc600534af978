#include "ui/views/images/teaching.hpp"

#include "scene/query.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/images/pad.hpp"

namespace knn::inline ui {

void TeachingControls::draw(Ui& ui, const PictureStyle& style, bool is_new) {
  // A copy, because a command replaces the session's.
  const std::vector<ClassInfo> classes = ui.scene().data.classes;
  const Group group(ui, tr("Teach"));
  Flow flow(ui);
  for (std::size_t at = 0; at < classes.size(); ++at) {
    const Label& label = classes[at].label;
    const std::string name = tr("Add to {class}", label_text(label));
    Button options{.help = tr("Makes the drawing an example of this class."),
                   .disabled = is_new ? "" : tr("Draw something new first."),
                   .look = Look::chip,
                   .marker = classes[at].style};
    options.at = flow.next(std::min(button_width(ui, name, options), column_width()));
    if (renaming_ == at) {
      const Edit edit = inline_editor(ui, tr("Class name"), label_text(label), *options.at);
      renaming_ = edit.done ? std::nullopt : renaming_;
      if (edit.text) {
        ui.send(RenameClass{label, *edit.text});
      }
    } else if (button(ui, name, options)) {
      ui.gesture(false);
      if (ui.send(AddExample{query_cells(ui.scene(), ui.scene().probe), label})) {
        clear_query(ui, style);
        ui.announce(tr("Added an example of {class}.", label_text(label)));
      }
    }
  }
}

void TeachingControls::draw_menu(Ui& ui, Flow& flow) {
  const std::vector<ClassInfo> classes = ui.scene().data.classes;
  std::vector<Item> actions{{tr("Add a class")}};
  for (const ClassInfo& info : classes) {
    actions.push_back({tr("Rename {class}", label_text(info.label))});
  }
  for (const ClassInfo& info : classes) {
    actions.push_back({tr("Remove {class} and its images", label_text(info.label))});
  }
  const std::string label = tr("Edit classes");
  const auto picked = menu_button(ui, label, actions, {.at = flow.next(button_width(ui, label))});
  if (picked == 0U) {
    ui.send(AddClass{});
  } else if (picked > classes.size()) {
    ui.send(RemoveClass{classes[*picked - 1 - classes.size()].label});
  } else if (picked) {
    renaming_ = *picked - 1;
    ui.animate();
  }
}

} // namespace knn::inline ui
