#include "ui/views/why/worked_sum.hpp"

#include "analysis/worked/distance.hpp"
#include "analysis/worked/vote.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline ui {
namespace {

/// Left of the steps, for their numbers.
constexpr float margin = 28;

/// Lines that follow each other closely, down from `at`.
struct Sheet {
  Ui& ui;
  Vec at;
  float width = 0;

  void write(std::string_view text, Colour colour, bool bold = false) {
    const float top = at.y;
    for (const std::string_view line : wrapped(text, width, bold)) {
      ui.painter.text({at.x, at.y + line_height / 2}, line, {.colour = colour, .bold = bold});
      at.y += line_height;
    }
    spoken_text(ui, text, {at.x, top, width, at.y - top});
  }

  /// The label on the left and the sum on the right, with its result in bold. What does not fit on
  /// one line breaks before each "=".
  void write(const WorkedLine& line) {
    const float top = at.y;
    const float right = at.x + width;
    const std::string result = line.forms.empty() ? line.result : "= " + line.result;
    float used = 0;
    const auto put = [&](std::string_view text, const TextStyle& style, float before) {
      for (const std::string_view part : wrapped(text, width, style.bold)) {
        const float part_width = text_width(part, style.bold);
        if (used > 0 && used + before + part_width > width) {
          at.y += line_height;
          used = 0;
        }
        used += used > 0 ? before : 0;
        ui.painter.text({at.x + used, at.y + line_height / 2}, part, style);
        used += part_width;
      }
    };
    const float space = text_width("= =") - 2 * text_width("=");
    const float sum_width =
        text_width(result, true) +
        (line.forms.empty() ? 0 : text_width(joined(line.forms, " = ")) + space);
    if (!line.label.empty()) {
      put(line.label, {.colour = ui.theme.muted}, 0);
      if (used + gap + sum_width > width) {
        at.y += line_height;
        used = 0;
      }
      used = std::max(right - at.x - sum_width - space - 1, 0.0F);
    }
    for (std::size_t form = 0; form < line.forms.size(); ++form) {
      put((form > 0 ? "= " : "") + line.forms[form], {.colour = ui.theme.text}, space);
    }
    put(result, {.colour = ui.theme.text, .bold = true}, space);
    at.y += line_height;
    spoken_text(ui,
                line.label.empty() ? line.equation()
                                   : tr("{label}: {value}", line.label, line.equation()),
                {at.x, top, width, at.y - top});
  }
};

void draw_step(Ui& ui, std::size_t number, const WorkedStep& step) {
  const Rect first = take(line_height);
  const Vec badge{first.x + 10, first.centre().y};
  ui.painter.fill_circle(badge, 10, ui.theme.accent_soft);
  ui.painter.text(badge, count_text(number), {.colour = ui.theme.accent, .align = Align::centre});
  Sheet sheet{ui, {first.x + margin, first.y}, first.width - margin};
  sheet.write(step.title, ui.theme.text, true);
  if (!step.rule.empty()) {
    sheet.write(step.rule, ui.theme.muted);
  }
  for (const WorkedLine& line : step.lines) {
    sheet.write(line);
  }
  space(-gap);
  take(sheet.at.y - first.bottom());
}

/// Scrolls the panel around `twin` by the least that shows `top` to `bottom`, or else their start.
void scroll_into_sight(Ui& ui, TwinId twin, float top, float bottom) {
  while (twin != 0 && ui.twins[twin].role != "scroller") {
    twin = ui.twins[twin].parent;
  }
  if (twin == 0) {
    return;
  }
  const Rect window = ui.twins[twin].rect;
  const float shift = std::min(std::max(bottom - window.bottom(), 0.0F), top - window.y - gap);
  ui.twins.scroll_to(twin, {0, std::max(std::floor(ui.twins.scroll_of(twin).y + shift), 0.0F)});
  ui.animate();
}

} // namespace

void draw_worked_sum(Ui& ui, const Fitted& fitted, const Explanation& why, std::size_t rank,
                     bool with_answer, bool reveal) {
  const Examples& examples = *fitted.examples;
  const ExplainedNeighbour neighbour = *listed_at(examples, why, rank);
  const std::size_t row = examples.rows[neighbour.example] + 1;
  const std::string target = target_text(examples, neighbour.target);
  const Group group(ui, tr("Worked distance"));
  const float top = take(0).y;
  space(-gap);
  heading(ui, rank < why.neighbours.size()
                  ? tr("Neighbour {rank} is row {row}: {target}", rank + 1, row, target)
                  : tr("Row {row} was left out: {target}", row, target));
  std::vector<WorkedStep> steps = work_out_distance(fitted, why.query, neighbour.example);
  WorkedVote vote = work_out_vote(fitted, why, rank);
  steps.push_back(std::move(vote.weight));
  if (with_answer) {
    steps.push_back(std::move(vote.answer));
  }
  for (std::size_t step = 0; step < steps.size(); ++step) {
    draw_step(ui, step + 1, steps[step]);
  }
  if (reveal) {
    scroll_into_sight(ui, group.id(), top, take(0).y);
    space(-gap);
  }
}

} // namespace knn::inline ui
