#include "ui/views/pane_choice.hpp"

#include "text/words.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/prose.hpp"

#include <vector>

namespace knn::inline ui {

Fitted PaneChoice::draw(Ui& ui) {
  const Fitted& own = ui.workspace.fitted();
  const std::vector<Variant> variants = compared_variants(own);
  if (variants.empty()) {
    return own;
  }
  const std::size_t explained = explained_variant(own, variants);
  const Variant& variant = variants[explained];
  if (!ui.scene().offers(PartName{variant.adoption.key})) {
    paragraph(ui, tr("For the pane {name}.", in_quotes(variant_label(variant))), Tone::muted);
  } else {
    std::vector<Item> choices;
    choices.reserve(variants.size());
    for (const Variant& each : variants) {
      choices.push_back({variant_label(each)});
    }
    if (const auto picked = dropdown(
            ui, tr("For the pane"), choices, explained,
            {.help = tr("Which model this tab is about. Picking one makes it your model.")})) {
      ui.send(variants[*picked].adoption);
    }
  }
  return variant_.show(ui.workspace, variant, ui.budget);
}

} // namespace knn::inline ui
