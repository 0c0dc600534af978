// What stands above and below a picture of the data on the stage. Each cuts its room off `room`.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// The classes' markers and names, above. Those that two lines cannot hold are left out.
/// Returns what is left of its last line.
Rect draw_class_key(Ui& ui, Rect& room, const Examples& examples);

/// Below, in at least `least_lines`, so that words which come and go leave the picture still. What
/// `most_lines` cannot hold is cut short, but still read out.
void draw_caption(Ui& ui, Rect& room, std::string_view text, Colour colour, std::size_t least_lines,
                  std::size_t most_lines);

} // namespace knn::inline ui
