#include "ui/views/why/probe_answer.hpp"

namespace knn::inline ui {

void ProbeAnswer::update(const Ui& ui, const Fitted& fitted) {
  const std::optional<Point> probe = ui.hover_probe ? ui.hover_probe : fitted.scene.probe;
  const auto query = fitted.plane.query_at(probe.value_or(fitted.scene.view.centre()));
  const bool had_probe = std::exchange(has_probe_, probe.has_value());
  if (fitted.model != model_ || fitted.examples != examples_ || query != why_.query ||
      has_probe_ != had_probe) {
    why_ = probe ? explain(fitted, query) : Explanation{.query = query};
    shares_ = probe ? feature_shares(fitted, query) : feature_shares(fitted);
    model_ = fitted.model;
    examples_ = fitted.examples;
  }
}

} // namespace knn::inline ui
