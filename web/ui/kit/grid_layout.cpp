#include "ui/kit/grid_layout.hpp"

#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"

#include <cmath>
#include <numeric>

namespace knn::inline ui {
namespace {

/// Browsers cap an element's height, and a float counts whole pixels only so far.
constexpr double tallest_content = 4'000'000;
constexpr float widest_column = 200;
constexpr float scroll_bar = 10;

/// Between columns, on top of their padding, where there is room.
constexpr float breathing_room = 8;

float cells_width(const Grid& spec, std::size_t column) {
  // A sample spread over all the rows, so that widths stay put while the table scrolls.
  const std::size_t samples =
      std::min(spec.rows, std::clamp<std::size_t>(400 / spec.columns.size(), 2, 24));
  float width = 0;
  for (std::size_t i = 0; i < samples; ++i) {
    const GridCell cell =
        spec.cell(i * (spec.rows - 1) / std::max<std::size_t>(samples - 1, 1), column);
    width = std::max(width, (cell.face ? 0 : text_width(cell.text, cell.bold)) +
                                (cell.marker ? cell_marker_room : 0));
  }
  return width;
}

float name_width(const GridColumn& head, bool wraps) {
  const auto [first, second] =
      wraps ? two_lines(head.name) : std::array<std::string_view, 2>{head.name};
  const float words = head.marker_only ? 0 : std::max(text_width(first), text_width(second));
  return words + (head.marker ? cell_marker_room : 0) + (head.descending ? sort_arrow_room : 0);
}

struct Widths {
  std::vector<float> columns;
  bool wraps_names = false;

  float total() const { return std::accumulate(columns.begin(), columns.end(), 0.0F); }
};

/// Names go on two lines if that saves scrolling sideways, or at least much of it.
Widths widths_for(const Grid& spec, float room, float least) {
  Widths plain;
  Widths wrapped{.wraps_names = true};
  for (std::size_t column = 0; column < spec.columns.size(); ++column) {
    const GridColumn& head = spec.columns[column];
    const float cells = head.width > 0 ? 0 : cells_width(spec, column);
    for (Widths* widths : {&plain, &wrapped}) {
      const float fitted =
          std::ceil(std::max(cells, name_width(head, widths->wraps_names))) + 2 * cell_padding;
      widths->columns.push_back(
          std::max(head.width > 0 ? head.width : std::min(fitted, widest_column), least));
    }
  }
  return plain.total() > room && wrapped.total() < plain.total() ? wrapped : plain;
}

/// Shares out spare room. A small lack comes off the widest column of words, and a large one
/// scrolls.
void fit(Widths& widths, const Grid& spec, float room) {
  const float spare = room - widths.total();
  float* widest = nullptr;
  for (std::size_t column = 0; column < spec.columns.size(); ++column) {
    float& width = widths.columns[column];
    if (spec.columns[column].align == Align::left && (widest == nullptr || width > *widest)) {
      widest = &width;
    }
  }
  if (spare < 0 && widest != nullptr && -spare <= *widest / 4) {
    *widest += spare;
    return;
  }
  for (float& width : widths.columns) {
    width += spare >= 0 ? spare / static_cast<float>(spec.columns.size()) : breathing_room;
  }
}

} // namespace

std::array<std::string_view, 2> two_lines(std::string_view name) {
  std::array<std::string_view, 2> best{name};
  for (std::size_t at = name.find(' '); at != std::string_view::npos; at = name.find(' ', at + 1)) {
    if (std::max(at, name.size() - at - 1) < std::max(best[0].size(), best[1].size())) {
      best = {name.substr(0, at), name.substr(at + 1)};
    }
  }
  return best;
}

GridLayout::GridLayout(const Ui& ui, const Grid& spec)
    : row_count_(spec.rows), page_(spec.rows_in_sight),
      row_height_(
          std::max(spec.row_height, spec.picks != Picks::nothing && ui.touch ? 44.0F : 28.0F)),
      edges_{0} {
  if (spec.height > 0) {
    constexpr float tallest_header = 48;
    const float rows = (spec.height - tallest_header - scroll_bar) / row_height_ - 0.5F;
    page_ = static_cast<std::size_t>(std::max(rows, 1.0F));
  }
  bars_.x = spec.rows > page_ ? scroll_bar : 0;
  const float room = std::floor(column_width() - bars_.x);
  Widths widths = widths_for(spec, room, spec.picks == Picks::cells && ui.touch ? 44 : 28);
  fit(widths, spec, room);
  for (const float width : widths.columns) {
    edges_.push_back(edges_.back() + width);
  }
  header_height_ += widths.wraps_names ? 18 : 0;
  if (spec.sortable && ui.touch) {
    header_height_ = std::max(header_height_, ui.control_height());
  }
  bars_.y = edges_.back() > room + 0.5F ? scroll_bar : 0;
  // On the screen, half a row shows that there are more.
  const bool scrolls = bars_.x > 0 && !ui.for_file;
  const float rows = static_cast<float>(std::min(spec.rows, page_)) + (scrolls ? 0.5F : 0);
  const float height = header_height_ + rows * row_height_ + bars_.y;
  frame_ = take(scrolls ? std::max(height, spec.height) : height);
}

Rect GridLayout::body() const {
  return {frame_.x, frame_.y + header_height_, frame_.width - bars_.x,
          frame_.height - header_height_ - bars_.y};
}

Vec GridLayout::content() const {
  const double rows = std::min(static_cast<double>(row_count_) * row_height_, tallest_content);
  return {bars_.y > 0 ? edges_.back() + bars_.x : 0,
          bars_.x > 0 ? header_height_ + static_cast<float>(rows) + bars_.y : 0};
}

double GridLayout::gearing() const {
  const double rows = static_cast<double>(row_count_) * row_height_;
  return rows > tallest_content ? (rows - body().height) / (tallest_content - body().height) : 1;
}

void GridLayout::set_scroll(Vec offset) {
  scroll_ = {std::clamp(offset.x, 0.0F, std::max(content().x - frame_.width, 0.0F)),
             std::clamp(offset.y, 0.0F, std::max(content().y - frame_.height, 0.0F))};
}

Vec GridLayout::scroll_showing(CellAt cell) const {
  const double row_top = static_cast<double>(cell.row) * row_height_;
  const double least = std::ceil((row_top + row_height_ - body().height) / gearing());
  const double most = std::floor(row_top / gearing());
  return {
      std::min(std::max(scroll_.x, edges_[cell.column + 1] - body().width), edges_[cell.column]),
      static_cast<float>(std::min(std::max<double>(scroll_.y, least), most))};
}

double GridLayout::top() const {
  return crop_ ? static_cast<double>(crop_->first.row) * row_height_ : scroll_.y * gearing();
}

CellAt GridLayout::corner() const {
  const auto column = std::ranges::lower_bound(edges_, scroll_.x - cell_padding) - edges_.begin();
  return {static_cast<std::size_t>(std::round(top() / row_height_)),
          std::min(static_cast<std::size_t>(column), edges_.size() - 2)};
}

void GridLayout::crop_from(CellAt corner) {
  const std::size_t rows = std::min(page_, row_count_);
  const float room = body().width + 0.5F;
  CellAt first{std::min(corner.row, row_count_ - rows), std::min(corner.column, edges_.size() - 2)};
  while (first.column > 0 && edges_.back() - edges_[first.column - 1] <= room) {
    --first.column;
  }
  CellAt end{first.row + rows, first.column + 1};
  while (end.column + 1 < edges_.size() && edges_[end.column + 1] - edges_[first.column] <= room) {
    ++end.column;
  }
  scroll_.x = edges_[first.column];
  frame_.width = edges_[end.column] - scroll_.x + bars_.x;
  crop_ = {first, end};
}

std::pair<std::size_t, std::size_t> GridLayout::rows() const {
  if (crop_) {
    return {crop_->first.row, crop_->second.row};
  }
  // A short table is given whole, so that a screen reader can read it without scrolling.
  if (row_count_ * (edges_.size() - 1) <= 300) {
    return {0, row_count_};
  }
  const auto last = static_cast<std::size_t>(std::ceil((top() + body().height) / row_height_));
  return {static_cast<std::size_t>(top() / row_height_), std::min(last, row_count_)};
}

std::pair<std::size_t, std::size_t> GridLayout::columns() const {
  if (crop_) {
    return {crop_->first.column, crop_->second.column};
  }
  const std::size_t count = edges_.size() - 1;
  if (count <= 16) {
    return {0, count};
  }
  const auto first = std::ranges::upper_bound(edges_, scroll_.x) - edges_.begin() - 1;
  const auto last = std::ranges::lower_bound(edges_, scroll_.x + frame_.width) - edges_.begin();
  return {static_cast<std::size_t>(first), std::min(static_cast<std::size_t>(last), count)};
}

Rect GridLayout::row_rect(std::size_t row) const {
  const auto down = static_cast<float>(static_cast<double>(row) * row_height_ - top());
  return {frame_.x - scroll_.x, body().y + down, edges_.back(), row_height_};
}

Rect GridLayout::cell_rect(Rect row, std::size_t column) const {
  return {frame_.x - scroll_.x + edges_[column], row.y, edges_[column + 1] - edges_[column],
          row.height};
}

} // namespace knn::inline ui
