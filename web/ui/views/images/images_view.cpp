// The Images view: a pad to draw on, and beside it images to pick or the nearest ones.
#include "analysis/images/image_query.hpp"
#include "analysis/images/shift.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/images/difference.hpp"
#include "ui/views/images/images_sighting.hpp"
#include "ui/views/images/pad.hpp"
#include "ui/views/images/teaching.hpp"
#include "ui/views/images/wall.hpp"
#include "ui/views/view.hpp"
#include "ui/views/why/why_example.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

/// Under the pictures of the differences: their captions, and the sum.
constexpr float sum_height = 4 * line_height + gap;

/// The rest of the current column, down to `bottom`.
float room_above(float bottom) {
  const float top = take(0).y;
  space(-gap);
  return bottom - top;
}

bool flow_button(Ui& ui, Flow& flow, const std::string& label, Button options) {
  options.at = flow.next(std::min(button_width(ui, label, options), column_width()));
  return button(ui, label, options);
}

class ImagesView : public View {
public:
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {860, 620}; }

private:
  void follow(const Ui& ui);
  std::string remark(const Ui& ui) const;
  void draw_pad(Ui& ui, Rect rect);
  void draw_teaching(Ui& ui);
  void draw_controls(Ui& ui);
  void draw_shift(Ui& ui, Flow& flow);
  void draw_choice(Ui& ui, float bottom);
  void draw_results(Ui& ui, float bottom, bool with_difference);
  void draw_difference(Ui& ui, float side);
  void draw_side_by_side(Ui& ui, Rect rect);
  void draw_stacked(Ui& ui, Rect rect);
  void pick(Ui& ui, std::size_t position);
  bool answers(const Ui& ui) const { return !query_.empty() && ui.workspace.fitted().model; }

  std::shared_ptr<ImagesSighting> sighting_ = shared_state<ImagesSighting>();
  Pad pad_;
  TeachingControls teaching_;
  Wall wall_;
  NearestImages nearest_;
  Difference difference_;

  std::shared_ptr<const PictureStyle> style_;
  /// Empty for none.
  Picture query_;
  Shift shift_;
  /// These are of `examples_`: what the query was before any shift, and the images on offer.
  std::optional<KnownImage> known_;
  ImageChoice choice_;
  std::shared_ptr<const Examples> examples_;
  bool could_split_ = false;
  bool could_draw_ = true;
  std::size_t tried_ = 0;
  /// There is room for the differences all the time, and not only while a neighbour is picked.
  bool shows_difference_ = false;
  /// A screen reader has yet to hear the vote.
  bool vote_due_ = false;
};

void ImagesView::follow(const Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  const bool other_rows = std::exchange(examples_, fitted.examples) != fitted.examples;
  const bool can_split = fitted.scene.offers(setting_key.test_size);
  if (std::exchange(could_split_, can_split) != can_split || other_rows) {
    choice_ = image_choice(fitted);
  }
  const Picture query = query_picture(ui.scene(), style_->pixels).value_or(Picture());
  if (std::exchange(query_, query) != query || other_rows) {
    shift_.follow(query_, *style_);
    known_ = query_.empty() ? std::nullopt : find_image(fitted, *style_, shift_.original());
  }
}

std::string ImagesView::remark(const Ui& ui) const {
  std::string text;
  const auto [across, down] = shift_.offset();
  const bool is_shifted = across != 0 || down != 0;
  if (known_ && !ui.scene().hides(page_part.verdict)) {
    const std::string truth = target_text(*examples_, examples_->y[known_->example]);
    text = known_->is_test || is_shifted
               ? tr("This image is really {target}.", truth)
               : tr("This is a training image of {target}, so it finds itself.", truth);
  }
  const auto add = [&](const std::string& sentence) {
    text += text.empty() ? sentence : " " + sentence;
  };
  if (across != 0) {
    add(across > 0 ? tr("Shifted {pixels} right.", across) : tr("Shifted {pixels} left.", -across));
  }
  if (down != 0) {
    add(down > 0 ? tr("Shifted {pixels} down.", down) : tr("Shifted {pixels} up.", -down));
  }
  return text;
}

void ImagesView::pick(Ui& ui, std::size_t position) {
  ui.gesture(false);
  if (!choice_.need_split || hold_back_test_rows(ui)) {
    vote_due_ =
        ui.send(image_query_for(ui.workspace.fitted(), style_->pixels, choice_.examples[position]));
  }
}

void ImagesView::draw_pad(Ui& ui, Rect rect) {
  vote_due_ = pad_.draw(ui, rect, *style_) || vote_due_;
}

void ImagesView::draw_teaching(Ui& ui) {
  if (!ui.for_file && is_teaching(ui.scene()) && !ui.scene().locks(page_part.points)) {
    teaching_.draw(ui, *style_, !query_.empty() && (!known_ || shift_.offset() != Offset()));
  }
}

void ImagesView::draw_shift(Ui& ui, Flow& flow) {
  const Group group(ui, tr("Shift"));
  // They keep to one line, if need be by being a little narrower than they are high.
  const float arrows = std::min(4 * ui.control_height() + 12, column_width());
  const float words = std::ceil(text_width(tr("Shift"))) + gap;
  Rect row = flow.next(words + arrows <= column_width() ? words + arrows : arrows);
  if (row.width > arrows) {
    const Rect label = row.cut_left(words);
    ui.painter.text({label.x, label.centre().y}, tr("Shift"), {.colour = ui.theme.text});
  }
  const float width = std::floor((row.width - 12) / 4);
  const auto arrow = [&](const std::string& label, Icon::Path icon, Offset way) {
    if (button(ui, label,
               {.help = tr("Moves the image by one pixel."),
                .at = row.cut_left(width),
                .icon = icon,
                .icon_only = true})) {
      if (const auto moved = shift_.step(way, *style_)) {
        vote_due_ = ui.send(SetQuery{cells_with(ui.scene(), style_->pixels, *moved)});
      } else {
        ui.workspace.notify(tr("That is as far as it goes."));
      }
    }
    row.cut_left(4);
  };
  arrow(tr("Shift left"), "19 12 5 12, 11 6 5 12 11 18", {-1, 0});
  arrow(tr("Shift up"), "12 19 12 5, 6 11 12 5 18 11", {0, -1});
  arrow(tr("Shift down"), "12 5 12 19, 6 13 12 19 18 13", {0, 1});
  arrow(tr("Shift right"), "5 12 19 12, 13 6 19 12 13 18", {1, 0});
}

void ImagesView::draw_controls(Ui& ui) {
  if (ui.for_file) {
    return;
  }
  // A copy, because a command replaces the session's.
  const Scene scene = ui.scene();
  const bool teaches = is_teaching(scene);
  const bool changes_query = !scene.locks(page_part.probe);
  const bool changes_rows = !scene.locks(page_part.points);
  Flow flow(ui);
  if (teaches && changes_rows && scene.offers(page_part.classes)) {
    teaching_.draw_menu(ui, flow);
  }
  if (query_.empty()) {
    if (!teaches && changes_query && changes_rows && scene.offers(setting_key.dataset) &&
        flow_button(ui, flow, tr("Teach it your own"),
                    {.help = tr("Starts with no images, for you to draw some of each class.")})) {
      ui.send(StartPictures{});
      pad_.take_focus(ui);
    }
    return;
  }
  if (changes_query && flow_button(ui, flow, tr("Clear"), {.help = tr("Empties the pad.")})) {
    clear_query(ui, *style_);
    pad_.take_focus(ui);
  }
  if (changes_query && choice_.are_tests &&
      flow_button(ui, flow, tr("Test image"),
                  {.help = tr("Tries the next image that the model has not seen.")})) {
    pick(ui, tried_++ % choice_.examples.size());
  }
  if (teaches && changes_rows && known_ && ui.workspace.is_current() &&
      flow_button(ui, flow, tr("Remove"), {.help = tr("Takes this image out of the examples.")})) {
    ui.send(RemoveRows{{examples_->rows[known_->example]}});
    pad_.take_focus(ui);
  }
  if (!answers(ui)) {
    return;
  }
  const bool compares = nearest_.compares();
  if (scene.offers(setting_key.compare) &&
      flow_button(
          ui, flow, tr("Compare"),
          {.help = tr("Shows a row of neighbours for each metric."), .selected = compares})) {
    ui.set(setting_key.compare, compares ? "off" : "metric");
  }
  if (changes_query && !teaches) {
    draw_shift(ui, flow);
  }
}

void ImagesView::draw_choice(Ui& ui, float bottom) {
  const Fitted& fitted = ui.workspace.fitted();
  const bool teaches = is_teaching(fitted.scene);
  const std::string title = teaches             ? tr("Your examples")
                            : choice_.are_tests ? tr("Or pick a test image")
                                                : tr("Or pick an image");
  if (teaches || !choice_.examples.empty()) {
    heading(ui, title);
  }
  if (teaches) {
    paragraph(ui, tr("Draw a few examples for each class. Then draw a new one to try it."),
              Tone::muted);
  }
  const auto tile = [&](std::size_t position) {
    const std::size_t example = choice_.examples[position];
    Tile made = tile_of(*examples_, examples_->rows[example], examples_->y[example]);
    made.name = tr("Row {row}: {target}", made.row + 1, made.caption);
    made.disabled = lock_reason(ui, page_part.probe);
    return made;
  };
  if (const auto picked =
          wall_.draw(ui, bottom,
                     {title, fitted.scene.data.table, *style_, choice_.examples.size(), 1, tile})) {
    pick(ui, *picked);
    pad_.take_focus(ui);
  }
}

void ImagesView::draw_results(Ui& ui, float bottom, bool with_difference) {
  if (!answers(ui)) {
    draw_choice(ui, bottom);
    return;
  }
  const float side = std::clamp(room_above(bottom) * 0.24F, 80.0F, 160.0F);
  nearest_.draw(ui, bottom - (with_difference ? side + sum_height + 2 * gap : 0), remark(ui),
                shows_difference_);
  if (with_difference) {
    draw_difference(ui, side);
  }
}

void ImagesView::draw_difference(Ui& ui, float side) {
  if (const auto picked = nearest_.picked(ui, true); picked && answers(ui)) {
    divider(ui);
    difference_.draw(ui, *picked, side);
  }
}

void ImagesView::draw_side_by_side(Ui& ui, Rect rect) {
  const float side = std::floor(std::min(rect.width * 0.36F, 340.0F));
  shows_difference_ = true;
  // Several rows of neighbours need all of their column.
  const bool compares = nearest_.compares();
  float height = 0;
  {
    const Stack column(rect.cut_left(side));
    draw_pad(ui, take(side));
    draw_teaching(ui);
    draw_controls(ui);
    if (compares) {
      draw_difference(ui, side);
    }
    height = column.height();
  }
  rect.cut_left(3 * gap);
  {
    const Stack column(rect);
    draw_results(ui, rect.bottom(), !compares);
    height = std::max(height, column.height());
  }
  take(height);
}

void ImagesView::draw_stacked(Ui& ui, Rect rect) {
  const float side =
      std::floor(std::clamp(std::min(rect.width - 196, rect.height * 0.46F), 132.0F, 260.0F));
  shows_difference_ = rect.height - side >= (nearest_.compares() ? 600.0F : 420.0F);
  Rect band{rect.x, rect.y, rect.width, side};
  float height = side;
  // With no room for both, the differences take the pad's place, so that they are in sight.
  if (const auto picked = nearest_.picked(ui, false); picked && answers(ui) && !shows_difference_) {
    const Stack column(band);
    difference_.draw(ui, *picked, side - sum_height + line_height, ui.control_height());
    height = std::max(height, column.height());
    if (!ui.for_file &&
        button(ui, tr("Close: {view}", tr("Differences")),
               {.at = band.cut_right(ui.control_height()).cut_top(ui.control_height()),
                .look = Look::quiet,
                .icon = Icon::close,
                .icon_only = true})) {
      nearest_.unpick(ui);
    }
  } else {
    draw_pad(ui, band.cut_left(side));
    band.cut_left(gap);
    const Stack column(band);
    draw_controls(ui);
    height = std::max(height, column.height());
  }
  take(height);
  draw_teaching(ui);
  draw_results(ui, rect.bottom(), shows_difference_);
}

void ImagesView::draw_in(Ui& ui, Rect rect) {
  sighting_->frame = ui.workspace.scheduler().frame();
  style_ = current_picture_style(ui);
  if (!style_) {
    paragraph(ui, tr("Working…"), Tone::muted);
    return;
  }
  follow(ui);
  // The differences may cover the pad, which a lesson's step that unlocks it is about to ask for.
  const bool can_draw = !ui.scene().locks(page_part.probe);
  if (!ui.for_file && !std::exchange(could_draw_, can_draw) && can_draw) {
    nearest_.unpick(ui);
  }
  if (answers(ui)) {
    nearest_.update(ui, *style_);
    ui.probe_telling.gives_answer = true;
    if (const std::string vote = nearest_.current_vote(ui);
        !vote.empty() && !ui.for_file && std::exchange(vote_due_, false)) {
      ui.announce(vote + " " + remark(ui));
    }
  }
  if (rect.width >= 600 && rect.height >= 440) {
    draw_side_by_side(ui, rect);
  } else {
    draw_stacked(ui, rect);
  }
}

const StageRegistration registration(stage_view.images, make_view<ImagesView>);

} // namespace
} // namespace knn::inline ui
