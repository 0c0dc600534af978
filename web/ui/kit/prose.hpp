// Things to read, in the column. Screen readers get the same words.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

enum class Tone : std::uint8_t { normal, strong, muted, good, bad };

void heading(Ui& ui, std::string_view text);
/// Wrapped to the column.
void paragraph(Ui& ui, std::string_view text, Tone tone = Tone::normal);
/// A paragraph in a tinted box, for what must not be missed.
void note(Ui& ui, std::string_view text);
/// A label on the left and its value on the right.
void figure(Ui& ui, std::string_view label, std::string_view value, std::string_view help = {});

struct Bar {
  std::string label;
  /// How full, 0 to 1.
  double share = 0;
  /// Shown after the bar: "3 votes", "60 %".
  std::string value;
  /// A class's style, for its marker and colour. Without one, the bar has the accent colour.
  std::optional<std::size_t> marker{};
  bool strong = false;
};

/// Bars with their labels lined up. The twin is a list called `name`.
void bars(Ui& ui, std::string_view name, std::span<const Bar> rows);

/// Gives screen readers words that were drawn with the painter. Draws nothing.
void spoken_text(Ui& ui, std::string_view text, Rect rect);
/// The same for a picture that takes no input.
void spoken_picture(Ui& ui, std::string_view description, Rect rect);

} // namespace knn::inline ui
