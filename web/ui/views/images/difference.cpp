#include "ui/views/images/difference.hpp"

#include "analysis/images/image_query.hpp"
#include "analysis/worked/distance.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/images/tiles.hpp"

#include <cmath>

namespace knn::inline ui {

void Difference::draw(Ui& ui, const PickedNeighbour& picked, float side, float corner) {
  const auto& [fitted, style, why] = *picked.answer;
  const std::size_t example = why.neighbours[picked.rank].example;
  if (worked_.answer != picked.answer || worked_.rank != picked.rank) {
    worked_ = picked;
    sum_ = work_out_distance(fitted, why.query, example).back().lines;
  }
  const Picture query = query_picture(fitted.scene, style.pixels).value();
  const Picture other =
      row_picture(fitted.scene.data.table, style.pixels, fitted.examples->rows[example]);
  // Each picture has its own colour, which is the key to the third: whose ink the other lacks.
  const Colour ours = ui.theme.accent;
  const Colour theirs = ui.theme.dark ? rgb(0xFF9F43) : rgb(0xD55E00);
  const std::vector<double> differences = pixel_differences(fitted, style, query, other);
  std::vector<Colour> colours;
  std::size_t differing = 0;
  for (const double difference : differences) {
    differing += difference != 0 ? 1 : 0;
    colours.push_back(mix(ui.theme.page, difference > 0 ? ours : theirs,
                          static_cast<float>(std::abs(difference))));
  }

  const Group group(ui, tr("Differences"));
  const float sign_room = column_width() > 420 ? 40 : 20;
  side = std::floor(std::min(side, (column_width() - corner - 2 * sign_room) / 3));
  Rect strip = take(side + line_height);
  const std::string summary =
      tr_count("{count} of the {pixels} pixels differs from neighbour {rank}.",
               "{count} of the {pixels} pixels differ from neighbour {rank}.", differing,
               differences.size(), picked.rank + 1);
  spoken_picture(ui, summary, strip);
  const auto frame = [&](const std::string& caption, std::string_view sign) {
    const Rect square = strip.cut_left(side).cut_top(side);
    ui.painter.stroke_rect(square, ui.theme.line, 6, 1);
    ui.painter.text(
        {square.centre().x, square.bottom() + line_height / 2 + 2}, caption,
        {.colour = ui.theme.muted, .align = Align::centre, .max_width = side + sign_room});
    ui.painter.text({strip.cut_left(sign_room).centre().x, square.centre().y}, sign,
                    {.colour = ui.theme.muted, .align = Align::centre, .size = 24});
    return square.inset(side > 70 ? 8 : 4);
  };
  draw_picture(ui.painter, ui.theme, frame(tr("New image"), "−"), query, style, ours);
  draw_picture(ui.painter, ui.theme, frame(tr("Neighbour {rank}", picked.rank + 1), "="), other,
               style, theirs);
  draw_pixels(ui.painter, frame(tr("Differences"), ""), colours, style.pixels);

  paragraph(ui, tr("{label}: {value}", tr("Distance"), sum_.back().result), Tone::strong);
  space(-gap);
  paragraph(ui, sum_.back().short_equation());
  for (const WorkedLine& line : std::span(sum_).first(sum_.size() - 1)) {
    space(-gap);
    paragraph(ui, tr("{label}: {value}", line.label, line.short_equation()), Tone::muted);
  }
}

} // namespace knn::inline ui
