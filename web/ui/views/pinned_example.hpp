// The pinned probe, for the views in which it is placed by picking a point.
#pragma once

#include "analysis/explanation.hpp"
#include "ui/kit/ui.hpp"

#include <memory>
#include <optional>
#include <string>

namespace knn::inline ui {

class PinnedExample {
public:
  /// Call in each frame, before the others. `fitted.model` is not null.
  void update(Ui& ui, const Fitted& fitted);

  /// Null without a probe to show.
  const Explanation* why() const { return why_ ? &*why_ : nullptr; }
  /// The example that the probe is at, if it is at one.
  std::optional<std::size_t> example() const { return example_; }

  /// Moves the probe to an example, or unpins it. A screen reader then hears the answer.
  void pick(Ui& ui, const Fitted& fitted, std::optional<std::size_t> example);

  /// "Row 17 is apple.", then with `verdict` the vote. Without a probe, how to get one.
  std::string words(const Ui& ui, const Fitted& fitted, bool verdict) const;

private:
  std::shared_ptr<const Model> model_;
  std::optional<Explanation> why_;
  std::optional<std::size_t> example_;
  std::optional<std::size_t> picked_row_;
  bool answer_due_ = false;
};

} // namespace knn::inline ui
