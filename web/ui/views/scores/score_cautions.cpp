#include "ui/views/scores/score_cautions.hpp"

#include "scene/test_rows.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {
namespace {

void draw_sentence(Ui& ui, const Caution& caution) {
  if (caution.doubtful) {
    note(ui, caution.text);
  } else {
    paragraph(ui, caution.text, Tone::muted);
  }
}

} // namespace

void draw_test_set(Ui& ui) {
  const Scene& scene = ui.scene();
  const bool is_given = !scene.settings.test_rows.empty();
  const Examples& examples = *ui.workspace.fitted().examples;
  if (!is_given) {
    setting_control(ui, setting_key.test_size);
  } else if (!scene.hides(setting_key.test_rows)) {
    paragraph(ui, tr("{label}: {value}", tr(setting(setting_key.test_rows).label),
                     local_condition_text(scene)));
  }
  if (!examples.test.empty()) {
    paragraph(
        ui,
        tr("{training}, {test} (hollow).",
           tr_count("{count} training point", "{count} training points", examples.train.size()),
           tr_count("{count} test point", "{count} test points", examples.test.size())),
        Tone::muted);
  }
  if ((is_given || is_users_table(scene)) && scene.offers(setting_key.test_size) &&
      scene.offers(setting_key.test_rows) &&
      button(ui, is_given ? tr("Change the test set") : tr("Use a given test set"),
             {.help = tr("Tests on a second file, or on the rows that meet a condition."),
              .id = "test-set"})) {
    ui.request("test-set");
  }
}

const std::vector<Caution>* ScoreCautions::update(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  if (!may_need_caution(fitted)) {
    table_.reset();
    return nullptr;
  }
  if (!table_ || *table_ != fitted.scene.data.table) {
    table_ = std::make_shared<const Table>(fitted.scene.data.table);
  }
  shown_ = live_.show(ui.workspace, tr("Checking the rows"), {fitted.examples, table_},
                      [fitted] { return cautions_of(fitted); });
  return shown_ && !shown_->empty() ? shown_.get() : nullptr;
}

void ScoreCautions::draw(Ui& ui) {
  const auto* cautions = update(ui);
  for (std::size_t at = 0; cautions != nullptr && at < cautions->size(); ++at) {
    const Caution& caution = (*cautions)[at];
    draw_sentence(ui, caution);
    // A remedy names rows and columns by position, so it is only good for its own scene.
    if (caution.remedy && !ui.scene().hides(caution.part) &&
        button(ui, caution.label, {.disabled = lock_reason(ui, caution.part)}) && live_.current() &&
        ui.workspace.is_current()) {
      ui.send(*caution.remedy);
    }
  }
  if (ui.scene().settings.model.impute != Impute::none) {
    setting_control(ui, setting_key.impute);
  }
}

void ScoreCautions::draw_words(Ui& ui) {
  const auto* cautions = update(ui);
  for (std::size_t at = 0; cautions != nullptr && at < cautions->size(); ++at) {
    draw_sentence(ui, (*cautions)[at]);
  }
}

} // namespace knn::inline ui
