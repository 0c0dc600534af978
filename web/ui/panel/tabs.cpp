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

template <class View> void show(Ui& ui, std::optional<View>& view, bool open, bool outdated) {
  if (open) {
    (view ? *view : view.emplace()).draw(ui);
  } else if (outdated) {
    view.reset();
  }
}

} // namespace

std::vector<Choice> shown_tabs(const Scene& scene) {
  std::vector<Choice> shown;
  std::ranges::remove_copy_if(setting("tab").choices, std::back_inserter(shown),
                              [&](const Choice& tab) { return scene.hides(tab.key); });
  return shown;
}

bool Tabs::draw(Ui& ui) {
  const Setting& row = setting("tab");
  const std::vector<Choice> shown = shown_tabs(ui.scene());
  if (shown.empty()) {
    return false;
  }
  const auto wanted =
      std::ranges::find(shown, current_choice(row, ui.scene().settings).key, &Choice::key);
  std::size_t open = wanted == shown.end() ? 0 : static_cast<std::size_t>(wanted - shown.begin());
  const std::size_t was_open = open;
  if (shown.size() > 1 && !ui.scene().hides(row.key)) {
    const auto picked = tab_bar(ui, row.label, shown, open);
    if (picked && ui.send(SetSetting{"tab", std::string(shown[*picked].key)})) {
      open = *picked;
    }
    space(4);
  } else {
    space();
    divider(ui);
  }

  const Group panel(ui, shown[open].label, "tabpanel");
  const auto tab = static_cast<Tab>(std::ranges::find(row.choices, shown[open].key, &Choice::key) -
                                    row.choices.begin());
  // A closed tab keeps its last results, and with them a big table that has since been replaced.
  const std::shared_ptr<const Examples>& examples = ui.workspace.fitted().examples;
  const bool outdated = !big_examples_.expired() && big_examples_.lock() != examples;
  big_examples_ = examples->y.size() * examples->features.size() > big_cells ? examples : nullptr;
  const Rect top = column_edge();
  late_mark_.begin(ui);
  show(ui, why_, tab == Tab::why, outdated);
  show(ui, scores_, tab == Tab::scores, outdated);
  show(ui, choose_k_, tab == Tab::choose_k, outdated);
  show(ui, data_, tab == Tab::data, outdated);
  const Rect drawn{top.x, top.y, top.width, column_edge().y - top.y};
  late_mark_.end(ui, drawn.inset(-gap / 2), ui.theme.surface);
  return open != was_open;
}

} // namespace knn::inline ui
