// A chip for each setting that is away from its default, which opens or resets it.
#pragma once

#include "scene/departures.hpp"
#include "ui/kit/layout.hpp"

namespace knn::inline ui {

/// True when it is pressed to open the setting. It resets the setting by itself.
bool draw_chip(Ui& ui, Flow& flow, const Departure& departure);

} // namespace knn::inline ui
