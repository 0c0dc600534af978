// Describing a new example by its values, which move the slice and the probe.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

class NewExample {
public:
  /// True if the example was changed.
  bool draw_fields(Ui& ui);
  /// Says what the example really is, if `query` is still the one that was copied from the data.
  void draw_truth(Ui& ui, const Fitted& fitted, Row query) const;

private:
  void copy_next(Ui& ui);

  std::size_t copies_ = 0;
  /// A row of the table.
  std::optional<std::size_t> copied_;
};

} // namespace knn::inline ui
