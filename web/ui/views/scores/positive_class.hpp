// The class that the threshold, the ROC curve, precision and recall are about.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// For both, `fitted` has a classifier.
std::string positive_name(const Fitted& fitted);
/// The list that picks it, unless the scene hides that.
void draw_positive_class(Ui& ui, const Fitted& fitted);

} // namespace knn::inline ui
