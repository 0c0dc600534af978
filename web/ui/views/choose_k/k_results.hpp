// The score or the error at every k, as the tab and the stage both show it.
#pragma once

#include "analysis/k_curves.hpp"
#include "analysis/live.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// The curves, read by the scene's `measure`.
struct KReading {
  std::shared_ptr<const KCurves> curves;
  Measure measure = Measure::score;
  std::vector<KLine> lines;
  /// Why there are no lines.
  std::string excuse;
};

class KResults {
public:
  KReading read(Ui& ui);

private:
  Live<KCurvesKey, KCurves> curves_{WhenLate::mark};
};

/// Sets k when it is clicked. `corner` is as in `Chart`. Returns the k under the pointer.
std::optional<std::size_t> draw_k_chart(Ui& ui, Rect rect, const KReading& reading,
                                        Vec corner = {});

/// The row that chooses the measure and the largest k.
void draw_k_options(Ui& ui);

/// A row for each k, which sets it. `height` is as in `Grid`.
void draw_every_k(Ui& ui, const KReading& reading, float height = 0);

} // namespace knn::inline ui
