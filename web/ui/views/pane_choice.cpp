#include "ui/views/pane_choice.hpp"

#include "text/words.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/prose.hpp"

#include <vector>

namespace knn::inline ui {

Fitted PaneChoice::draw(Ui& ui, const Fitted& own) {
  const Fitted& whole = ui.workspace.fitted();
  const std::vector<Variant> variants = compared_variants(whole);
  if (variants.empty()) {
    visited_.reset();
    return own;
  }
  const std::optional<SetSetting>& adoption = variants.front().adoption;
  if (adoption) {
    visited_.reset();
  }
  const std::size_t explained = visited_.value_or(explained_variant(whole, variants));
  const Variant& variant = variants[explained];
  if (ui.for_file || (adoption && !ui.scene().offers(PartName{adoption->key}))) {
    paragraph(ui, tr("For the pane {name}.", in_quotes(variant.label)), Tone::muted);
  } else {
    std::vector<Item> choices;
    choices.reserve(variants.size());
    for (const Variant& each : variants) {
      choices.push_back({each.label});
    }
    const std::string help =
        adoption ? tr("Which model this tab is about. Picking one makes it your model.")
                 : tr("Which model this tab is about.");
    if (const auto picked = dropdown(ui, tr("For the pane"), choices, explained, {.help = help})) {
      if (const auto& command = variants[*picked].adoption) {
        ui.send(*command);
      } else {
        visited_ = picked;
      }
    }
  }
  return variant_.show(ui.workspace, own, variant, ui.budget);
}

} // namespace knn::inline ui
