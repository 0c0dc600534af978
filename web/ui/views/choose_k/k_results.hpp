// The score or the error at every k, as the tab and the stage both show it.
#pragma once

#include "analysis/k_curves.hpp"
#include "analysis/live.hpp"
#include "analysis/provenance.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// The curves, read by the scene's `measure`.
struct KReading {
  std::shared_ptr<const KCurves> curves;
  Measure measure = Measure::score;
  std::vector<KLine> lines;
  /// Why there are no lines.
  std::string excuse;
  /// The best that any model can do on new points, where that is known.
  std::optional<double> limit;
  /// The best k or, if the scene asks for that rule, the one-standard-error choice. 0 for none.
  std::size_t chosen = 0;
};

/// "Accuracy", "Recall of virginica".
std::string measure_title(const Ui& ui, Measure measure);

/// Which k is best and, under the one-standard-error rule, which is chosen.
std::string choice_sentences(const KReading& reading);

class KResults {
public:
  KReading read(Ui& ui);

private:
  std::optional<double> limit_of(Ui& ui, Measure measure);

  Live<KCurvesKey, KCurves> curves_{WhenLate::mark};
  ProvenanceCheck provenance_;
  Live<Source, double> bayes_error_;
};

/// Sets k when it is clicked. `corner` is as in `Chart`. Returns the k under the pointer.
std::optional<std::size_t> draw_k_chart(Ui& ui, Rect rect, const KReading& reading,
                                        Vec corner = {});

/// The row that chooses the measure and the largest k.
void draw_k_options(Ui& ui);

/// A fold with the rarer options.
void draw_more_k_options(Ui& ui);

/// A row for each k, which sets it. `height` is as in `Grid`.
void draw_every_k(Ui& ui, const KReading& reading, float height = 0);

} // namespace knn::inline ui
