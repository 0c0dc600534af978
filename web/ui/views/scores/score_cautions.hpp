// What stands beside the scores: which rows are tested on, and why the scores may mislead.
#pragma once

#include "analysis/cautions.hpp"
#include "analysis/live.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// The test share or the given test set, and how many rows are on each side.
void draw_test_set(Ui& ui);

class ScoreCautions {
public:
  /// Asks for them in this frame. Null while there are none to show.
  const std::vector<Caution>* update(Ui& ui);
  /// Each with the button of its remedy, and the control for gaps once they are filled.
  void draw(Ui& ui);
  /// The sentences alone, for the stage.
  void draw_words(Ui& ui);

private:
  /// Its address changes with any cell, also in columns that the model does not use.
  std::shared_ptr<const Table> table_;
  Live<std::pair<std::shared_ptr<const Examples>, std::shared_ptr<const Table>>,
       std::vector<Caution>>
      live_;
  std::shared_ptr<const std::vector<Caution>> shown_;
};

} // namespace knn::inline ui
