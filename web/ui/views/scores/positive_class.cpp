#include "ui/views/scores/positive_class.hpp"

#include "knn/model.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"

namespace knn::inline ui {

std::string positive_name(const Fitted& fitted) {
  return label_text(fitted.examples->classes[fitted.model->options().positive].label);
}

void draw_positive_class(Ui& ui, const Fitted& fitted) {
  if (setting_shown(ui, setting_key.positive)) {
    const Setting& row = setting(setting_key.positive);
    std::vector<Item> classes;
    for (const ClassInfo& info : fitted.examples->classes) {
      classes.push_back({label_text(info.label)});
    }
    if (const auto picked = dropdown(ui, tr(row.label), classes, fitted.model->options().positive,
                                     {.help = tr(row.help), .disabled = lock_reason(ui, row)})) {
      ui.set(row, classes[*picked].label);
    }
  }
}

} // namespace knn::inline ui
