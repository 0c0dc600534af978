#include "ui/views/plot/plot_svg.hpp"

#include "plot/description.hpp"
#include "ui/kit/late_mark.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"
#include "ui/views/plot/axes.hpp"
#include "ui/views/plot/footer.hpp"
#include "ui/views/plot/svg_images.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float page_margin = 14;
constexpr float legend_line = 26;

/// In lines that end just above `bottom`. Returns the top of the first.
float draw_legend(Painter& painter, const Theme& theme, const PaneContent& content, Rect across,
                  float bottom) {
  const Fitted& fitted = content.fitted;
  const bool ties = content.backdrop && has_ties(*content.backdrop);
  const Rect tie_key = across.cut_right(ties ? tie_key_width() : 0);
  struct Entry {
    std::string name;
    std::size_t style;
    Vec at{};
  };
  std::vector<Entry> entries;
  entries.reserve(fitted.scene.data.classes.size());
  for (const ClassInfo& info : fitted.scene.data.classes) {
    entries.push_back({label_text(info.label), info.style});
  }
  const bool is_curve = fitted.plane.layout == Layout::curve;
  if (is_curve) {
    entries = {{tr("points"), 0}, {tr("prediction"), 1}};
  }
  Vec next{0, entries.empty() ? -legend_line : 0};
  for (Entry& entry : entries) {
    const float width = text_width(entry.name) * 1.1F + 40;
    if (next.x > 0 && next.x + width > across.width) {
      next = {0, next.y + legend_line};
    }
    entry.at = next;
    next.x += width;
  }
  const float top = bottom - next.y - legend_line;
  for (const Entry& entry : entries) {
    const Vec at = entry.at + Vec{across.x + 8, top + legend_line / 2};
    if (!is_curve) {
      draw_marker(painter, theme, at, 5.5F, entry.style);
    } else if (entry.style == 0) {
      Markers(fitted, theme, to_box(across)).draw({painter, theme, {}}, at, 5.5F, 0);
    } else {
      painter.line(at - Vec{8, 0}, at + Vec{8, 0}, curve_colour(theme), 2.2F);
    }
    painter.text(at + Vec{14, 0}, entry.name,
                 {.colour = theme.text, .max_width = across.width - 22});
  }
  if (ties) {
    draw_tie_key(painter, theme, {tie_key.x, top + legend_line / 2});
  }
  return top;
}

} // namespace

std::string plot_svg(std::vector<DrawnPane> panes, const Theme& theme, double density,
                     Freshness freshness) {
  if (panes.empty()) {
    return "";
  }
  SvgPainter painter;
  SvgImages images(painter, density);
  for (DrawnPane& pane : panes) {
    pane.place.probe_card = true;
    pane.content.highlighted.clear();
    pane.content.probe_look.invites = false;
    if (!pane.content.probe_look.pinned) {
      pane.content.probe = nullptr;
    }
    draw_pane({painter, theme, pane.viewport}, images, pane.place, pane.content);
  }

  const DrawnPane& first = panes.front();
  const PanePlace& last = panes.back().place;
  const Fitted& fitted = first.content.fitted;
  const auto right_of = [](const DrawnPane& pane) { return pane.place.plot.right(); };
  const PanePlace& rightmost = std::ranges::max_element(panes, {}, right_of)->place;
  const Rect plots{first.place.plot.x, first.place.plot.y,
                   rightmost.plot.right() - first.place.plot.x, 0};
  float top = draw_legend(painter, theme, first.content, plots, plots.y - first.place.header - 4);
  if (first.content.title.empty() && fitted.model) {
    top -= line_height;
    painter.text({plots.x, top + line_height / 2}, model_title(fitted),
                 {.colour = theme.text, .bold = true, .max_width = plots.width});
  }
  float bottom = last.plot.bottom() + (last.bottom_axis ? bottom_axis_height : gap);
  const std::string captions = captions_of(first.content);
  // The reader's typeface may be wider than ours.
  for (const std::string_view line : wrapped(captions, plots.width * 0.9F)) {
    painter.text({plots.x, bottom + line_height / 2}, line, {.colour = theme.text});
    bottom += line.empty() ? 0 : line_height;
  }

  const float left = plots.x - first.place.left_axis;
  const float right = plots.right() + (rightmost.colour_bar ? colour_bar_width : 0);
  const Rect page{std::floor(left), std::floor(top), std::ceil(right - left),
                  std::ceil(bottom - top)};
  const bool outdated = freshness != Freshness::current;
  if (outdated) {
    draw_late_mark(painter, theme, page.inset(-page_margin), theme.page);
  }
  return painter.document(
      page.inset(-page_margin), theme.page,
      sentences({outdated ? tr("Out of date: this shows an earlier scene.") : "",
                 describe_plot(fitted, first.viewport.shown, first.content.backdrop.get())}));
}

} // namespace knn::inline ui
