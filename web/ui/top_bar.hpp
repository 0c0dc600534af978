// The slim bar across the top: the task, the data set, undo, and the ways in and out.
#pragma once

#include "ui/kit/buttons.hpp"

namespace knn::inline ui {

float top_bar_height(const Ui& ui);

/// False if there was no room for the data set menu, which the side panel then shows. Without a
/// side panel, the bar offers the theme and projector mode.
bool draw_top_bar(Ui& ui, Rect rect, bool with_display_menu);

/// Shows the current data set, and has the shell open the pictures of the others.
void dataset_menu(Ui& ui, std::optional<Rect> at);

/// Undoes or redoes a step, if there is one and the scene allows it.
void travel(Ui& ui, bool backwards);

} // namespace knn::inline ui
