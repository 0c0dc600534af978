#include "ui/views/why/neighbour_table.hpp"
#include "ui/views/images/tiles.hpp"

#include "plot/probe.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/view.hpp"
#include "ui/views/why/probe_answer.hpp"
#include "ui/views/why/why_example.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline ui {
namespace {

GridCell target_cell(const Ui& ui, const Fitted& fitted, const ExplainedNeighbour& neighbour) {
  const Examples& examples = *fitted.examples;
  GridCell cell{.text = target_text(examples, neighbour.target)};
  if (examples.task == Task::classification) {
    cell.marker = examples.classes[static_cast<std::size_t>(neighbour.target)].style;
  }
  if (picture_style(fitted)) {
    cell.marker.reset();
    cell.face = [&ui, &fitted, example = neighbour.example, text = cell.text](Rect rect) {
      draw_example_picture(ui, fitted, example, text, rect.inset(6, 0));
    };
  }
  return cell;
}

class NeighboursOnStage : public View {
public:
  Vec least_room() const override { return {270, 300}; }

  void draw_in(Ui& ui, Rect rect) override {
    const Fitted fitted = ui.workspace.fitted();
    if (fitted.model) {
      answer_.update(ui, fitted);
    }
    if (!fitted.model || !answer_.has_probe()) {
      paragraph(ui, tr("Put the probe among some points to list its neighbours."), Tone::muted);
      return;
    }
    constexpr float header_and_note = 100;
    const Explanation& why = answer_.why();
    const float room = rect.height - header_and_note;
    const auto rows = static_cast<float>(why.neighbours.size() + (why.passed_over ? 1 : 0));
    const float least = picture_style(fitted) ? example_picture_side + 6 : ui.touch ? 44.0F : 28.0F;
    const float row_height =
        std::max(std::min(std::floor(room / std::max(rows, 1.0F)), 64.0F), least);
    const auto fitting = static_cast<std::size_t>(std::max(room / row_height, 3.0F));
    draw_neighbour_table(ui, fitted, why, ui.for_file ? 25 : fitting, row_height);
  }

private:
  ProbeAnswer answer_;
};

const StageRegistration registration(stage_view.neighbours, make_view<NeighboursOnStage>);

} // namespace

bool draw_neighbour_table(Ui& ui, const Fitted& fitted, const Explanation& why,
                          std::size_t rows_in_sight, float row_height) {
  const Examples& examples = *fitted.examples;
  const bool classifies = examples.task == Task::classification;
  const bool pictured = picture_style(fitted) != nullptr;
  const bool narrow = column_width() < 300;
  const auto cell = [&](std::size_t row, std::size_t column) {
    const ExplainedNeighbour neighbour = *listed_at(examples, why, row);
    const bool counts = row < why.neighbours.size();
    GridCell made;
    switch (column) {
    case 0:
      made.text = counts ? count_text(row + 1) : "=";
      break;
    case 1:
      made = target_cell(ui, fitted, neighbour);
      break;
    case 2:
      made.text = distance_text(fitted, neighbour.distance, why.neighbours.back().distance);
      break;
    default:
      made.text = counts ? percent_text(neighbour.weight) : tr_in("weight", "none");
    }
    made.muted = !counts;
    made.selected = row == ui.worked_rank;
    return made;
  };
  const GridResult result = grid(
      ui,
      {.name = tr("Neighbours"),
       .columns = {{narrow ? "#" : tr("Rank")},
                   {.name = classifies ? tr("Class") : tr("Value"), .width = pictured ? 84.0F : 0},
                   {tr("Distance"), Align::right},
                   {tr("Weight"), Align::right}},
       .rows = why.neighbours.size() + (why.passed_over ? 1 : 0),
       .cell = cell,
       .picks = Picks::rows,
       .row_headers = true,
       .rows_in_sight = rows_in_sight,
       .row_height = std::max<float>(row_height, pictured ? example_picture_side + 6 : 0)});
  if (result.pressed) {
    const std::size_t rank = result.pressed->row;
    ui.worked_rank = rank == ui.worked_rank ? std::nullopt : std::optional(rank);
    if (ui.worked_rank) {
      ui.announce(distance_sentence(fitted, why, rank));
    }
    ui.animate();
  }
  if (result.hovered) {
    ui.highlight({listed_at(examples, why, result.hovered->row)->example});
  }
  paragraph(ui, distance_tie_sentence(fitted, why), Tone::muted);
  return result.pressed.has_value();
}

} // namespace knn::inline ui
