// One neighbour's distance and weight, and the answer, written out step by step.
#pragma once

#include "analysis/explanation.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// `listed_at` has a neighbour for `rank`. The vote or average comes only `with_answer`.
/// With `reveal`, the panel scrolls as far as it must to show the sum.
void draw_worked_sum(Ui& ui, const Fitted& fitted, const Explanation& why, std::size_t rank,
                     bool with_answer, bool reveal);

} // namespace knn::inline ui
