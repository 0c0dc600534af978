// The images that the model got wrong, or those of one cell of the confusion matrix.
#include "analysis/explanation.hpp"
#include "analysis/images/gallery.hpp"
#include "analysis/images/image_query.hpp"
#include "analysis/score_words.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/images/images_sighting.hpp"
#include "ui/views/images/wall.hpp"
#include "ui/views/scores/score_results.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {
namespace {

class GalleryView : public View {
public:
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {860, 620}; }

private:
  void show_neighbours(Ui& ui, const SetQuery& query) const;

  std::shared_ptr<ScoreResults> results_ = shared_state<ScoreResults>();
  std::shared_ptr<ImagesSighting> images_ = shared_state<ImagesSighting>();
  Wall wall_;
  std::size_t cell_ = 0;
};

void GalleryView::show_neighbours(Ui& ui, const SetQuery& query) const {
  if (!ui.send(query) || images_->frame + 1 >= ui.workspace.scheduler().frame() ||
      !ui.scene().offers(setting_key.stage)) {
    return;
  }
  std::vector<std::string> stage{std::string(stage_view.images.key)};
  // If both were staged already, there is room for only one.
  if (!is_staged(ui.scene(), stage_view.images)) {
    stage.emplace_back(stage_view.gallery.key);
  }
  ui.set(setting_key.stage, stage);
}

void GalleryView::draw_in(Ui& ui, Rect rect) {
  const auto style = current_picture_style(ui);
  const Fitted& fitted = ui.workspace.fitted();
  const Assessment* result =
      style && results_->choose_model(ui) ? results_->update(ui, detailed_method(ui)) : nullptr;
  // The pictures come from the table, so a result for earlier rows cannot be shown.
  if (result == nullptr || result->source != fitted.examples || !result->obstacle.empty() ||
      fitted.examples->task != Task::classification) {
    paragraph(ui,
              !fitted.model ? obstacle_sentence({Obstacle::no_training_rows})
              : result != nullptr && !result->obstacle.empty() ? obstacle_sentence(result->obstacle)
              : ui.workspace.scheduler().stopped() ? tr("Stopped before the model was scored.")
                                                   : tr("Working…"),
              Tone::muted);
    return;
  }
  if (std::exchange(cell_, ui.scene().settings.gallery_cell) != cell_) {
    wall_.rewind();
  }
  const Gallery gallery = gallery_of(*result, cell_);
  paragraph(ui, tr("{title}: {text}", tr(words_for(result->method).name), gallery.caption));
  if (gallery.is_one_cell && !ui.for_file && ui.scene().offers(setting_key.gallery_cell) &&
      button(ui, tr("Show all wrong answers"))) {
    ui.set(setting_key.gallery_cell, 0.0);
  }
  const Examples& examples = *fitted.examples;
  const auto tile = [&](std::size_t position) {
    const std::size_t at = gallery.answers[position];
    Tile made = tile_of(examples, examples.rows[result->examples[at]], result->truth[at]);
    const std::string answer = target_text(examples, result->predicted[at]);
    // Translators: under a small picture and its true class, what the model took it for.
    made.second_caption = tr("said {class}", answer);
    made.name = tr("Row {row}: {target}, predicted as {other}", made.row + 1, made.caption, answer);
    made.disabled = lock_reason(ui, page_part.probe);
    return made;
  };
  if (const auto picked = wall_.draw(
          ui, rect.bottom(),
          {tr("Images"), fitted.scene.data.table, *style, gallery.answers.size(), 2, tile})) {
    show_neighbours(
        ui, image_query_for(fitted, style->pixels, result->examples[gallery.answers[*picked]]));
  }
}

const StageRegistration registration(stage_view.gallery, make_view<GalleryView>);

} // namespace
} // namespace knn::inline ui
