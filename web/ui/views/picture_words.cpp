#include "ui/views/picture_words.hpp"

#include "ui/kit/fitted_text.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {

Rect draw_class_key(Ui& ui, Rect& room, const Examples& examples) {
  constexpr float marker_room = 18;
  Rect line;
  int lines = 0;
  for (const ClassInfo& info : examples.classes) {
    const std::string name = label_text(info.label);
    const float width = std::min(text_width(name), room.width / 2) + marker_room;
    if (width > line.width) {
      if (++lines > 2) {
        break;
      }
      line = room.cut_top(line_height);
    }
    const Rect entry = line.cut_left(width + (name.size() > 2 ? 14 : 8));
    draw_marker(ui.painter, ui.theme, {entry.x + 7, entry.centre().y}, 5, info.style);
    ui.painter.text({entry.x + marker_room, entry.centre().y}, name,
                    {.colour = ui.theme.text, .max_width = width - marker_room + 1});
  }
  room.cut_top(lines > 0 ? 4 : 0);
  return line;
}

void draw_caption(Ui& ui, Rect& room, std::string_view text, Colour colour, std::size_t least_lines,
                  std::size_t most_lines) {
  // The reader of a file may have a wider typeface than ours.
  const float width = room.width * (ui.for_file ? 0.92F : 1);
  const std::size_t count = std::min(wrapped(text, width).size(), most_lines);
  const Rect place =
      room.cut_bottom(line_height * static_cast<float>(std::max(count, least_lines)));
  draw_text_block(ui.painter, place, width, text, colour, false);
  if (count > 0) {
    spoken_text(ui, text, place);
  }
}

} // namespace knn::inline ui
