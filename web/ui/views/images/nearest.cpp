#include "ui/views/images/nearest.hpp"

#include "plot/probe.hpp"
#include "scene/query.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/images/tiles.hpp"

namespace knn::inline ui {
namespace {

Job<ImageAnswer> search(Fitted fitted, PictureStyle style, std::vector<double> query) {
  // On a big table each search takes a good part of a frame, so they must not all run in one.
  co_yield 0;
  Explanation why = explain(fitted, query);
  co_return ImageAnswer{std::move(fitted), style, std::move(why)};
}

std::string vote_of(const Ui& ui, const ImageAnswer& answer) {
  return ui.scene().hides(page_part.verdict)
             ? tr("The answer is hidden for now.")
             : with_full_stop(verdict_text(answer.fitted, answer.why));
}

/// The winner, large, and beside it the vote in words.
void draw_verdict(Ui& ui, const ImageAnswer& answer, const std::string& remark) {
  Rect row = take(0);
  space(-gap);
  row.height = row.width > 420 ? 64 : 2 * line_height + 4;
  const bool answers = !ui.scene().hides(page_part.verdict);
  const Tile winner =
      answers ? tile_of(*answer.fitted.examples, 0, answer.why.prediction) : Tile{.caption = "?"};
  const float size = row.height * (winner.caption.size() <= 2 ? 0.75F : 0.4F);
  const Rect badge = row.cut_left(std::clamp(text_width(winner.caption, true, size) + 2 * gap,
                                             row.height, std::max(row.width * 0.4F, row.height)));
  ui.painter.fill_rect(
      badge, winner.marker ? class_tint(ui.theme, *winner.marker) : ui.theme.sunken, corner_radius);
  if (winner.marker) {
    ui.painter.stroke_rect(badge, class_colour(ui.theme, *winner.marker), corner_radius, 2.5F);
  }
  ui.painter.text(badge.centre(), winner.caption,
                  {.colour = ui.theme.text,
                   .align = Align::centre,
                   .bold = true,
                   .size = size,
                   .max_width = badge.width - gap});
  row.cut_left(gap + 4);

  const std::string vote = vote_of(ui, answer);
  const std::size_t lines = wrapped(vote, row.width, true).size() +
                            (remark.empty() ? 0 : wrapped(remark, row.width).size());
  const float words = static_cast<float>(lines) * line_height;
  row.y += std::max(row.height - words, 0.0F) / 2;
  {
    const Stack column(row);
    paragraph(ui, vote, Tone::strong);
    space(-gap);
    paragraph(ui, remark, Tone::muted);
  }
  take(std::max(row.height, words));
}

} // namespace

void NearestImages::update(Ui& ui, const PictureStyle& style) {
  const Fitted own = ui.workspace.fitted();
  // The linear rival has no neighbours to show.
  const std::vector<Variant> variants = own.scene.settings.compare == Compare::linear
                                            ? std::vector<Variant>()
                                            : compared_variants(own);
  count_ = std::max<std::size_t>(variants.size(), 1);
  own_ = variants.empty() ? 0 : explained_variant(own, variants);
  for (std::size_t at = 0; at < lines_.size(); ++at) {
    Line& line = lines_[at];
    line.answer = nullptr;
    if (at >= count_) {
      continue;
    }
    line.label = variants.empty() ? "" : variants[at].label;
    const Fitted fitted =
        variants.empty() ? own : line.variant.show(ui.workspace, variants[at], ui.budget);
    if (fitted.model && fitted.scene.probe && fitted.examples == own.examples) {
      const std::vector<double> query = fitted.plane.query_at(*fitted.scene.probe);
      line.answer = line.live.show(
          ui.workspace, tr("Finding the nearest images"),
          {fitted.model, query_cells(fitted.scene, fitted.scene.probe)},
          [fitted, style, query] { return search(fitted, style, query); }, ui.budget);
    }
  }
  if (ui.worked_rank || (other_pick_ && other_pick_->first >= count_)) {
    other_pick_.reset();
  }
}

std::optional<PickedNeighbour> NearestImages::picked(const Ui& ui, bool or_nearest) const {
  if (ui.scene().hides(page_part.neighbours) || !(or_nearest || other_pick_ || ui.worked_rank)) {
    return std::nullopt;
  }
  const auto [line, rank] = other_pick_.value_or(std::pair(own_, ui.worked_rank.value_or(0)));
  const auto& answer = lines_[line].answer;
  if (!answer || (rank >= answer->why.neighbours.size() && !or_nearest)) {
    return std::nullopt;
  }
  return PickedNeighbour{answer, rank < answer->why.neighbours.size() ? rank : 0};
}

void NearestImages::unpick(Ui& ui) {
  other_pick_.reset();
  ui.worked_rank.reset();
  ui.animate();
}

std::string NearestImages::current_vote(const Ui& ui) const {
  const Line& line = lines_[own_];
  return line.answer && line.live.current() && ui.workspace.is_current() ? vote_of(ui, *line.answer)
                                                                         : "";
}

void NearestImages::draw(Ui& ui, float bottom, const std::string& remark, bool marks_nearest) {
  if (compares()) {
    paragraph(ui, remark, Tone::muted);
  }
  for (std::size_t at = 0; at < count_; ++at) {
    const Line& line = lines_[at];
    const float top = take(0).y;
    space(-gap);
    const float share = (bottom - top + gap) / static_cast<float>(count_ - at) - gap;
    if (!line.answer) {
      paragraph(ui, tr("Working…"), Tone::muted);
      take(std::max(share - line_height - gap, 0.0F));
      continue;
    }
    if (compares()) {
      paragraph(ui, tr("{title}: {text}", line.label, vote_of(ui, *line.answer)), Tone::strong);
      space(-gap);
    } else {
      draw_verdict(ui, *line.answer, remark);
    }
    if (!ui.scene().hides(page_part.neighbours)) {
      draw_tiles(ui, at, top + share, marks_nearest);
    }
  }
}

void NearestImages::draw_tiles(Ui& ui, std::size_t line, float bottom, bool marks_nearest) {
  const ImageAnswer& answer = *lines_[line].answer;
  const Examples& examples = *answer.fitted.examples;
  const std::vector<ExplainedNeighbour>& neighbours = answer.why.neighbours;
  const Group group(ui, compares() ? tr("{title}: {text}", lines_[line].label, tr("Nearest images"))
                                   : tr("Nearest images"));
  Rect room = take(0);
  space(-gap);
  room.height = bottom - room.y;
  // The distances give way before the pictures do.
  TileGrid grid(room, neighbours.size(), 2, 64, 168);
  if (grid.places() < neighbours.size() || grid.height(1) > room.height) {
    grid = TileGrid(room, neighbours.size(), 1, 44, 168);
  }
  const bool all_fit = neighbours.size() <= grid.places();
  const std::size_t shown = all_fit ? neighbours.size() : grid.places() - 1;
  const auto pick = picked(ui, marks_nearest);
  for (std::size_t rank = 0; rank < shown; ++rank) {
    const ExplainedNeighbour& neighbour = neighbours[rank];
    Tile tile = tile_of(examples, examples.rows[neighbour.example], neighbour.target);
    tile.second_caption =
        distance_text(answer.fitted, neighbour.distance, neighbours.back().distance);
    tile.name = tr("Neighbour {rank}: {target}, at distance {distance}", rank + 1, tile.caption,
                   tile.second_caption);
    tile.selected = pick && pick->answer.get() == &answer && pick->rank == rank;
    if (draw_tile(ui, grid.place(rank), answer.fitted.scene.data.table, answer.style, tile)) {
      const bool again = *tile.selected && picked(ui, false);
      unpick(ui);
      if (!again && line == own_) {
        ui.worked_rank = rank;
      } else if (!again) {
        other_pick_ = {line, rank};
      }
    }
  }
  if (!all_fit) {
    Rect rest = grid.place(shown);
    rest.height = rest.width;
    const std::size_t more = neighbours.size() - shown;
    ui.painter.text(rest.centre(), "+" + count_text(more),
                    {.colour = ui.theme.muted, .align = Align::centre, .bold = true});
    spoken_text(ui, tr_count("{count} other", "{count} others", more), rest);
  }
  take(grid.height(neighbours.size()));
}

} // namespace knn::inline ui
