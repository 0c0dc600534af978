#include "ui/panel/tabs.hpp"

#include "ui/kit/choices.hpp"
#include "ui/panel/scroller.hpp"

namespace knn::inline ui {
namespace {

constexpr std::size_t big_cells = 1'000'000;

std::size_t open_among(const std::vector<Choice>& shown, const Scene& scene) {
  const auto wanted = std::ranges::find(shown, scene.settings.tab, &Choice::key);
  return wanted == shown.end() ? 0 : static_cast<std::size_t>(wanted - shown.begin());
}

} // namespace

std::vector<Choice> shown_tabs(const Scene& scene) {
  std::vector<Choice> shown;
  std::ranges::remove_copy_if(setting(setting_key.tab).choices, std::back_inserter(shown),
                              [&](const Choice& tab) { return scene.hides(PartName{tab.key}); });
  return shown;
}

bool has_tab_bar(const Scene& scene) {
  return shown_tabs(scene).size() > 1 && !scene.hides(setting_key.tab);
}

bool Tabs::draw_bar(Ui& ui, Rect rect, bool at_foot) {
  const std::vector<Choice> shown = shown_tabs(ui.scene());
  ui.painter.fill_rect(rect.inset(1, 0), ui.theme.surface, 0);
  if (at_foot) {
    ui.painter.fill_rect(Rect(rect).cut_top(1), ui.theme.line, 0);
  }
  const Stack column(inside_margins(rect).inset(0, -top_margin));
  const auto picked = tab_bar(ui, tr(setting(setting_key.tab).label), items_of(shown),
                              open_among(shown, ui.scene()));
  return picked && ui.set(setting_key.tab, std::string(shown[*picked].key));
}

void Tabs::draw_open(Ui& ui) {
  const std::vector<Choice> shown = shown_tabs(ui.scene());
  if (shown.empty()) {
    return;
  }
  const std::size_t open = open_among(shown, ui.scene());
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
}

} // namespace knn::inline ui
