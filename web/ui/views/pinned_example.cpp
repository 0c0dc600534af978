#include "ui/views/pinned_example.hpp"

#include "analysis/picked_example.hpp"
#include "plot/description.hpp"
#include "plot/probe.hpp"

namespace knn::inline ui {

void PinnedExample::update(Ui& ui, const Fitted& fitted) {
  const Scene& scene = fitted.scene;
  if (!scene.probe || scene.hides(page_part.probe)) {
    why_.reset();
    example_.reset();
    return;
  }
  const std::vector<double> query = fitted.plane.query_at(*scene.probe);
  if (!why_ || fitted.model != model_ || query != why_->query || picked_row_ != ui.picked_row) {
    model_ = fitted.model;
    picked_row_ = ui.picked_row;
    why_ = explain(fitted, query);
    example_ = example_like(*fitted.examples, query, picked_row_);
  }
  if (ui.workspace.is_current() && !ui.for_file && std::exchange(answer_due_, false)) {
    ui.announce(words(ui, fitted, true));
  }
}

void PinnedExample::pick(Ui& ui, const Fitted& fitted, std::optional<std::size_t> example) {
  if (ui.scene().hides(page_part.probe)) {
    return;
  }
  ui.picked_row = example ? std::optional(fitted.examples->rows[*example]) : std::nullopt;
  answer_due_ = (example ? ui.send(query_for(fitted, *example)) : ui.send(SetProbe{})) && example;
  ui.animate();
}

std::string PinnedExample::words(const Ui& ui, const Fitted& fitted, bool verdict) const {
  if (!why_) {
    return ui.for_file || !fitted.scene.offers(page_part.probe)
               ? ""
               : tr("Pick a point to see its neighbours.");
  }
  if (fitted.scene.hides(page_part.verdict)) {
    return "";
  }
  const Examples& examples = *fitted.examples;
  return sentences({example_ ? tr("Row {row} is {target}.", examples.rows[*example_] + 1,
                                  target_text(examples, examples.y[*example_]))
                             : "",
                    verdict ? with_full_stop(verdict_text(fitted, *why_)) : ""});
}

} // namespace knn::inline ui
