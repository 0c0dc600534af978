#include "ui/panel/tabs.hpp"

#include "ui/kit/choices.hpp"
#include "ui/kit/layout.hpp"

namespace knn::inline ui {
namespace {

constexpr std::size_t big_cells = 1'000'000;

/// Where the next widget will start.
Rect column_edge() {
  const Rect edge = take(0);
  space(-gap);
  return edge;
}

} // namespace

std::vector<Choice> shown_tabs(const Scene& scene) {
  std::vector<Choice> shown;
  std::ranges::remove_copy_if(setting(setting_key.tab).choices, std::back_inserter(shown),
                              [&](const Choice& tab) { return scene.hides(PartName{tab.key}); });
  return shown;
}

bool Tabs::draw(Ui& ui) {
  const Setting& row = setting(setting_key.tab);
  const std::vector<Choice> shown = shown_tabs(ui.scene());
  if (shown.empty()) {
    return false;
  }
  const auto wanted = std::ranges::find(shown, ui.scene().settings.tab, &Choice::key);
  std::size_t open = wanted == shown.end() ? 0 : static_cast<std::size_t>(wanted - shown.begin());
  const std::size_t was_open = open;
  if (shown.size() > 1 && !ui.scene().hides(row)) {
    const auto picked = tab_bar(ui, tr(row.label), items_of(shown), open);
    if (picked && ui.set(setting_key.tab, std::string(shown[*picked].key))) {
      open = *picked;
    }
    space(4);
  } else {
    space();
    divider(ui);
  }

  const Group panel(ui, tr(shown[open].label), "tabpanel");
  const std::string_view key = shown[open].key;
  // A closed tab keeps its last results, and with them a big table that has since been replaced.
  const std::shared_ptr<const Examples>& examples = ui.workspace.fitted().examples;
  if (!big_examples_.expired() && big_examples_.lock() != examples) {
    std::erase_if(views_, [&](const auto& made) { return made.first != key; });
  }
  big_examples_ = examples->y.size() * examples->features.size() > big_cells ? examples : nullptr;
  const Rect top = column_edge();
  late_mark_.begin(ui);
  std::unique_ptr<View>& view = views_[key];
  if (!view) {
    view = open_view(key);
  }
  view->draw(ui);
  const Rect drawn{top.x, top.y, top.width, column_edge().y - top.y};
  late_mark_.end(ui, drawn.inset(-gap / 2), ui.theme.surface);
  return open != was_open;
}

} // namespace knn::inline ui
