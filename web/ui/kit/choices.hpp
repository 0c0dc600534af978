// Picking one of several. Each returns the position picked, in the frame in which it changes. A
// `current` past the end means that none is set.
#pragma once

#include "ui/kit/buttons.hpp"

namespace knn::inline ui {

/// Two to four short choices side by side. `name` is not shown.
std::optional<std::size_t> segmented(Ui& ui, std::string_view name, std::span<const Item> choices,
                                     std::size_t current, const ControlOptions& options = {});
float segmented_width(std::span<const Item> choices);

/// In the column it has its label on the left. With `at`, it is the box alone.
std::optional<std::size_t> dropdown(Ui& ui, std::string_view label, std::span<const Item> choices,
                                    std::size_t current, const ControlOptions& options = {});

float tab_bar_height(const Ui& ui);
/// Also returns the current tab when that is pressed.
std::optional<std::size_t> tab_bar(Ui& ui, std::string_view name, std::span<const Item> tabs,
                                   std::size_t current);

} // namespace knn::inline ui
