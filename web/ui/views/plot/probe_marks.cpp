#include "ui/views/plot/probe_marks.hpp"

#include "ui/kit/measure.hpp"
#include "ui/views/plot/legs.hpp"

#include <cmath>
#include <numbers>

namespace knn::inline ui {
namespace {

/// More would be a solid blot. Beyond this, an even sample of the neighbours is marked.
constexpr std::size_t most_lines = 300;
constexpr std::size_t most_ranks = 9;

bool is_before(const ProbeLook& look, Stage stage) { return look.stage && *look.stage < stage; }

/// How much of what a stage brings is there yet.
float share_of(const ProbeLook& look, Stage stage) {
  return is_before(look, stage) ? 0 : look.stage == stage ? look.progress : 1;
}

/// While points are numbered, the legs and their lengths would be in the way.
std::optional<ExplainedNeighbour>
worked_neighbour(const Fitted& fitted, const ProbeReading& reading, const ProbeLook& look) {
  if (!look.worked_rank || look.stage.value_or(Stage::measure) != Stage::measure ||
      fitted.scene.hides(page_part.neighbours)) {
    return std::nullopt;
  }
  return listed_at(*fitted.examples, reading.explanation, *look.worked_rank);
}

/// On a curve only x counts, so the way to a neighbour is level.
Polyline way_to(const Fitted& fitted, Point probe, std::size_t example, double share) {
  const Point to = fitted.plane.position_of(*fitted.examples, example);
  const Point from{probe.x, fitted.plane.layout == Layout::curve ? to.y : probe.y};
  return {from, {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)}};
}

template <class Visit> void for_marked_neighbours(const ProbeReading& reading, Visit visit) {
  const auto& neighbours = reading.explanation.neighbours;
  for (std::size_t rank = 0; rank < neighbours.size(); rank += neighbours.size() / most_lines + 1) {
    visit(neighbours[rank]);
  }
}

void draw_neighbourhood(const PlotCanvas& canvas, const ProbeReading& reading, float share) {
  if (reading.outline.empty()) {
    return;
  }
  Polyline outline = reading.outline;
  for (Point& corner : outline) {
    corner = {std::lerp(reading.at.x, corner.x, share), std::lerp(reading.at.y, corner.y, share)};
  }
  canvas.fill(outline, canvas.theme.accent.faded(canvas.theme.dark ? 0.14F : 0.08F));
  outline.push_back(outline.front());
  canvas.stroke(outline, {canvas.theme.accent, 1.5F});
}

void draw_ways(const PlotCanvas& canvas, const Fitted& fitted, const ProbeReading& reading,
               float kept) {
  const auto& neighbours = reading.explanation.neighbours;
  const double heaviest = std::ranges::max(neighbours, {}, &ExplainedNeighbour::weight).weight;
  const bool equal = fitted.model->options().weights == Weights::uniform;
  const float strength = neighbours.size() > 40 ? 0.3F : 0.8F;
  for_marked_neighbours(reading, [&](const ExplainedNeighbour& neighbour) {
    const float width =
        equal ? 1.3F : 0.8F + 2.4F * static_cast<float>(neighbour.weight / heaviest);
    canvas.stroke(way_to(fitted, reading.at, neighbour.example, 1),
                  {canvas.theme.text.faded(strength * kept), width});
  });
}

/// Each number sits beside its point, on the side where it has most room.
void draw_ranks(const PlotCanvas& canvas, const Markers& markers, const ProbeReading& reading,
                std::size_t count) {
  constexpr int sides = 12;
  std::vector<Point> taken;
  taken.reserve(reading.ranked.size() + 1);
  for (const std::size_t example : reading.ranked) {
    taken.push_back(canvas.viewport.to_screen(markers.position(example)));
  }
  taken.push_back(canvas.viewport.to_screen(reading.at));
  for (std::size_t rank = 0; rank < std::min(count, reading.ranked.size()); ++rank) {
    Point best;
    double most_room = -INFINITY;
    for (int side = 0; side < sides; ++side) {
      const double angle = 2 * std::numbers::pi * side / sides;
      const Point centre{taken[rank].x + 17 * std::cos(angle),
                         taken[rank].y + 17 * std::sin(angle)};
      double room = INFINITY;
      for (std::size_t other = 0; other < taken.size(); ++other) {
        // Numbers and the pin, which come after the points, are larger.
        const double reach = other < reading.ranked.size() ? 0 : 6;
        room = other == rank ? room : std::min(room, length_between(taken[other], centre) - reach);
      }
      if (room > most_room) {
        best = centre;
        most_room = room;
      }
    }
    taken.push_back(best);
    canvas.painter.fill_circle(to_vec(best), 9.5F, canvas.theme.accent);
    canvas.painter.text(to_vec(best), count_text(rank + 1),
                        {.colour = canvas.theme.on_accent, .align = Align::centre});
  }
}

/// Smaller on a small plot, where it would hide the neighbours.
float pin_radius(const PlotCanvas& canvas) {
  return std::max(marker_radius(0, canvas.viewport.area) * 2.1F, 8.0F);
}

/// A speech bubble below the pin and to its left, where the first screen has no points.
void draw_invitation(const PlotCanvas& canvas, Vec pin) {
  const std::string words = tr("Drag the “?”");
  const Vec size{text_width(words, true) + 20, line_height + 4};
  const Vec tip = pin + Vec{0, pin_radius(canvas) + 3};
  const Rect bubble{pin.x + 14 - size.x, tip.y + 6, size.x, size.y};
  const Vec tail[] = {tip, tip + Vec{7, 7}, tip + Vec{-7, 7}};
  canvas.painter.fill_polygon(tail, canvas.theme.accent);
  canvas.painter.fill_rect(bubble, canvas.theme.accent, 6);
  canvas.painter.text(bubble.centre(), words,
                      {.colour = canvas.theme.on_accent, .align = Align::centre, .bold = true});
}

} // namespace

void draw_probe_lines(const PlotCanvas& canvas, const Fitted& fitted, const ProbeReading& reading,
                      const ProbeLook& look) {
  const Theme& theme = canvas.theme;
  if (fitted.plane.across == fitted.plane.upwards) {
    const Box& shown = canvas.viewport.shown;
    canvas.stroke(Polyline{{reading.at.x, shown.y_min}, {reading.at.x, shown.y_max}},
                  {theme.accent, look.pinned ? 2.0F : 1.0F});
  }
  if (fitted.scene.hides(page_part.neighbours)) {
    return;
  }
  const float kept = share_of(look, Stage::keep);
  for (std::size_t rank = 0; rank < reading.ranked.size() && kept < 1; ++rank) {
    canvas.stroke(way_to(fitted, reading.at, reading.ranked[rank], share_of(look, Stage::measure)),
                  {theme.text.faded(0.3F * (1 - kept))});
  }
  if (kept > 0) {
    draw_neighbourhood(canvas, reading, kept);
    draw_ways(canvas, fitted, reading, kept);
  }
  if (const auto worked = worked_neighbour(fitted, reading, look)) {
    draw_legs(canvas, fitted, reading.at, worked->example);
  }
}

void draw_probe_marks(const PlotCanvas& canvas, const Fitted& fitted, const Markers& markers,
                      const ProbeReading& reading, const ProbeLook& look) {
  const Examples& examples = *fitted.examples;
  const std::size_t k = reading.explanation.neighbours.size();
  const bool shows_neighbours = !fitted.scene.hides(page_part.neighbours);
  if (shows_neighbours && !is_before(look, Stage::keep)) {
    const float radius = k > 40 ? markers.radius() : std::max(markers.radius() + 0.5F, 3.5F);
    for_marked_neighbours(reading, [&](const ExplainedNeighbour& neighbour) {
      if (const Point at = markers.position(neighbour.example); canvas.shows(at)) {
        markers.draw(canvas, canvas.place(at), radius, examples.y[neighbour.example]);
        markers.outline(canvas, canvas.place(at), radius, examples.y[neighbour.example]);
      }
    });
  }
  if (shows_neighbours && (look.stage == Stage::rank || look.stage == Stage::keep)) {
    const std::size_t ranks = std::min(most_ranks, look.stage == Stage::keep ? k : k + 4);
    draw_ranks(canvas, markers, reading,
               static_cast<std::size_t>(
                   std::ceil(static_cast<float>(ranks) * share_of(look, Stage::rank))));
  }
  if (const auto worked = worked_neighbour(fitted, reading, look)) {
    label_legs(canvas, fitted, markers, reading.at, worked->example);
  }

  const bool answers = !fitted.scene.hides(page_part.verdict) && !is_before(look, Stage::decide);
  Point at = reading.at;
  if (fitted.plane.layout == Layout::curve) {
    at.y = answers ? reading.explanation.prediction : canvas.viewport.shown.centre().y;
  }
  if (!canvas.shows(at)) {
    return;
  }
  if (look.invites) {
    draw_invitation(canvas, canvas.place(at));
  }
  if (look.pinned) {
    draw_pin(canvas, at);
  } else if (answers && fitted.plane.layout == Layout::curve) {
    canvas.painter.fill_circle(canvas.place(at), 5, canvas.theme.accent);
  }
}

void draw_pin(const PlotCanvas& canvas, Point at) {
  if (canvas.shows(at)) {
    draw_question_mark(canvas.painter, canvas.theme, canvas.place(at), pin_radius(canvas));
  }
}

void draw_question_mark(Painter& painter, const Theme& theme, Vec centre, float radius) {
  painter.fill_circle(centre, radius + 1.5F, theme.page);
  painter.fill_circle(centre, radius, theme.accent);
  painter.text(centre, "?",
               {.colour = theme.on_accent,
                .align = Align::centre,
                .bold = true,
                .size = std::max(text_size, std::round(radius * 1.5F))});
}

} // namespace knn::inline ui
