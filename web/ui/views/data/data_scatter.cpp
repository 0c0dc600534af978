#include "ui/views/data/data_scatter.hpp"

#include "ui/kit/choices.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"
#include "ui/stage/enlarge.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr std::size_t most_shown = 3;
constexpr float name_room = 2 * line_height;

std::size_t number_columns(const Dataset& data) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < data.table.columns.size(); ++at) {
    count += at != data.target && data.table.columns[at].kind == ColumnKind::number ? 1 : 0;
  }
  return count;
}

/// In up to two lines about `centre`.
void draw_name(Ui& ui, std::string_view name, Vec centre, float length, bool upwards) {
  auto lines = wrapped(name, length);
  if (lines.size() > 2) {
    lines = {lines[0], name.substr(static_cast<std::size_t>(lines[1].data() - name.data()))};
  }
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const float off =
        (static_cast<float>(line) - static_cast<float>(lines.size() - 1) / 2) * (line_height - 3);
    ui.painter.text(centre + (upwards ? Vec{off, 0} : Vec{0, off}), lines[line],
                    {.colour = ui.theme.muted,
                     .align = Align::centre,
                     .upwards = upwards,
                     .max_width = length});
  }
}

} // namespace

void DataScatter::draw_dots(Ui& ui, Rect rect, std::size_t across, std::size_t upwards) const {
  const Rect plot = rect.inset(7);
  const float radius = std::clamp(std::min(rect.width, rect.height) / 55, 1.7F, 4.0F);
  const auto place = [&](std::size_t row) {
    return Vec{plot.x + static_cast<float>(sample_.places[across][row]) * plot.width,
               plot.bottom() - static_cast<float>(sample_.places[upwards][row]) * plot.height};
  };
  for (std::size_t row = 0; row < sample_.places[across].size(); ++row) {
    const Vec at = place(row);
    if (std::isnan(at.x + at.y)) {
      continue;
    }
    // Shapes cannot be told apart in the smallest pairs.
    if (sample_.styles.empty() || radius < 2.2F) {
      ui.painter.fill_circle(at, radius,
                             sample_.styles.empty() ? ui.theme.accent
                                                    : class_colour(ui.theme, sample_.styles[row]));
    } else {
      draw_marker(ui.painter, ui.theme, at, radius, sample_.styles[row]);
    }
  }
}

void DataScatter::draw_pair(Ui& ui, Rect rect, std::size_t across, std::size_t upwards) const {
  const auto face = [&](Rect inside, Colour) { draw_dots(ui, inside, across, upwards); };
  const std::array axes{sample_.columns[across], sample_.columns[upwards]};
  const auto& columns = sampled_table_.columns;
  const std::string name =
      tr("{upwards} against {across}", columns[axes[1]].name, columns[axes[0]].name);
  const auto shown = ui.scene().data.axes;
  if (button(ui, name,
             {.help = name,
              .disabled = lock_reason(ui, page_part.axes),
              .at = rect,
              .selected = shown == axes || shown == std::array{axes[1], axes[0]},
              .face = face})) {
    ui.send(SetAxes{axes[0], axes[1]});
  }
}

void DataScatter::draw_paging(Ui& ui, std::size_t shown) {
  const std::size_t starts = sample_.columns.size() - shown;
  const auto pick = [&](std::string_view label, std::size_t& first, std::size_t skipped) {
    std::vector<Item> names;
    for (const std::size_t column : std::span(sample_.columns).subspan(skipped, starts)) {
      names.push_back({sampled_table_.columns[column].name});
    }
    first = std::min(first, starts - 1);
    if (starts > 1) {
      first = dropdown(ui, label, names, first, {.help = tr("Moves through the matrix.")})
                  .value_or(first);
    }
  };
  pick(tr("Across from"), first_across_, 0);
  pick(tr("Down from"), first_upwards_, 1);
}

void DataScatter::update(const Fitted& fitted) {
  if (data_set_.changed(fitted.scene)) {
    first_across_ = first_upwards_ = 0;
  }
  if (sampled_ != fitted.examples || sampled_table_ != fitted.scene.data.table) {
    sampled_ = fitted.examples;
    sampled_table_ = fitted.scene.data.table;
    sample_ = scatter_sample(fitted.scene.data, *sampled_);
  }
}

void DataScatter::draw(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  if (number_columns(fitted.scene.data) < 3 ||
      !enlargeable_fold(ui, stage_view.pairs, tr("Scatter matrix"))) {
    return;
  }
  update(fitted);
  const std::size_t shown = std::min(most_shown, sample_.columns.size() - 1);
  draw_paging(ui, shown);
  const float side = std::min(column_width(), 440.F);
  draw_matrix(ui, take(side).cut_left(side), shown);
}

void DataScatter::draw_matrix(Ui& ui, Rect all, std::size_t shown) const {
  const Vec side =
      Vec{all.width - name_room, all.height - name_room} * (1 / static_cast<float>(shown));
  const auto name = [&](std::size_t at) -> const std::string& {
    return sampled_table_.columns[sample_.columns[at]].name;
  };
  const Group group(ui, tr("Pairs of axes"));
  for (std::size_t down = 0; down < shown; ++down) {
    const Vec offset = side * (static_cast<float>(down) + 0.5F);
    const std::size_t upwards = first_upwards_ + down + 1;
    draw_name(ui, name(upwards), {all.x + name_room / 2, all.y + offset.y}, side.y - 6, true);
    draw_name(ui, name(first_across_ + down),
              {all.x + name_room + offset.x, all.bottom() - name_room / 2}, side.x - 6, false);
    for (std::size_t right = 0; right < shown; ++right) {
      const std::size_t across = first_across_ + right;
      // Above the diagonal the same pairs would only come again.
      if (across < upwards || (across > upwards && first_across_ > first_upwards_)) {
        const Rect cell{all.x + name_room + side.x * static_cast<float>(right),
                        all.y + side.y * static_cast<float>(down), side.x, side.y};
        draw_pair(ui, cell.inset(2), across, upwards);
      }
    }
  }
}

} // namespace knn::inline ui
