#include "ui/kit/grid.hpp"

#include "text/numbers.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/grid_layout.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"

namespace knn::inline ui {
namespace {

void draw_content(Ui& ui, Rect rect, const GridCell& cell, Align align) {
  rect = rect.inset(cell_padding, 0);
  const float marker = cell.marker ? (cell.text.empty() ? 14 : cell_marker_room) : 0;
  const float words = std::min(text_width(cell.text, cell.bold), rect.width - marker);
  const float spare = rect.width - marker - words;
  const float left = rect.x + (align == Align::left    ? 0
                               : align == Align::right ? spare
                                                       : spare / 2);
  if (cell.marker) {
    draw_marker(ui.painter, ui.theme, {left + 7, rect.centre().y}, 5, *cell.marker);
  }
  // By their right end, numbers line up in a saved picture too, whose typeface may be another.
  const bool by_end = align == Align::right && !cell.marker;
  ui.painter.text({by_end ? rect.right() : left + marker, rect.centre().y}, cell.text,
                  {.colour = cell.muted ? ui.theme.muted : ui.theme.text,
                   .align = by_end ? Align::right : Align::left,
                   .bold = cell.bold,
                   .max_width = std::max(words, 1.0F)});
}

void draw_name(Ui& ui, Rect rect, const GridColumn& head) {
  constexpr float pitch = 18;
  GridCell cell{
      .text = head.marker_only ? "" : head.name, .marker = head.marker, .muted = !head.descending};
  if (head.descending) {
    constexpr Icon up("12 19 12 5, 6 11 12 5 18 11");
    constexpr Icon down("12 5 12 19, 6 13 12 19 18 13");
    const float words =
        std::min(text_width(head.name) + 2 * cell_padding, rect.width - sort_arrow_room);
    const float x = head.align == Align::left ? rect.x + words : rect.right() - sort_arrow_room;
    rect.cut_right(sort_arrow_room);
    draw_icon(ui.painter, *head.descending ? down : up,
              {x + sort_arrow_room / 2 - 2, rect.bottom() - 15}, ui.theme.accent, 16);
  }
  const float room = rect.width - 2 * cell_padding - (head.marker ? cell_marker_room : 0);
  rect.cut_bottom(6);
  const auto [first, second] = two_lines(head.name);
  if (rect.height > 2 * pitch && !second.empty() && text_width(cell.text) > room) {
    draw_content(ui, rect.cut_bottom(pitch), {.text = std::string(second), .muted = cell.muted},
                 head.align);
    cell.text = first;
  }
  draw_content(ui, rect.cut_bottom(pitch), cell, head.align);
}

/// One table, for one frame.
class GridView {
public:
  GridView(Ui& ui, const Grid& spec)
      : ui_(ui), spec_(spec), layout_(ui, spec),
        id_(ui.twins.add("table", spec.name, layout_.frame()).id), cursor_row_(ui.memory(id_)),
        cursor_column_(ui.memory(id_ + 1)), editing_(ui.memory(id_ + 2)),
        in_header_(ui.memory(id_ + 3)), placed_at_height_(ui.memory(id_ + 4)) {}

  GridResult draw() {
    if (spec_.restart) {
      cursor_row_ = cursor_column_ = editing_ = in_header_ = 0;
      ui_.twins.scroll_to(id_, {});
    }
    if (spec_.corner) {
      layout_.crop_from(*spec_.corner);
    } else {
      layout_.set_scroll(ui_.twins.scroll_of(id_));
    }
    if (spec_.rows > 0) {
      follow_keys();
    }
    result_.corner = layout_.corner();
    describe();
    {
      const Group table(ui_, id_);
      draw_header();
      ui_.painter.push_clip(layout_.body());
      const auto [first, last] = layout_.rows();
      for (std::size_t row = first; row < last; ++row) {
        draw_row(row);
      }
      ui_.painter.pop_clip();
    }
    if (!spec_.corner) {
      draw_scroll_hints();
    }
    if (editing_ != 0) {
      draw_editor();
    }
    result_.editing = editing_ != 0;
    return result_;
  }

private:
  bool picks() const { return spec_.picks != Picks::nothing; }
  bool cursor_in_rows() const {
    const bool placed = placed_at_height_ != 0 && ui_.twins.has_focus(id_);
    return picks() && (placed || ui_.twins.shows_focus(id_)) && in_header_ == 0;
  }
  CellAt cursor() const {
    return {std::min(static_cast<std::size_t>(cursor_row_), spec_.rows - 1),
            std::min(static_cast<std::size_t>(cursor_column_), spec_.columns.size() - 1)};
  }

  void reveal(CellAt cell) {
    layout_.set_scroll(layout_.scroll_showing(cell));
    ui_.twins.scroll_to(id_, layout_.scroll());
  }

  void press_name(std::size_t column) {
    cursor_row_ = editing_ = placed_at_height_ = 0;
    cursor_column_ = static_cast<double>(column);
    in_header_ = 1;
    reveal(cursor());
    result_.sort_by = column;
    ui_.animate();
  }

  void press(CellAt cell) {
    in_header_ = placed_at_height_ = 0;
    cursor_row_ = static_cast<double>(cell.row);
    cursor_column_ = static_cast<double>(cell.column);
    editing_ = spec_.cell(cell.row, cell.column).editable ? 1 : 0;
    result_.pressed = cell;
    ui_.animate();
  }

  void move_cursor(std::string_view key) {
    const auto page = static_cast<double>(layout_.page());
    const auto rows = static_cast<double>(spec_.rows);
    const double down = key == "ArrowDown" ? 1 : key == "PageDown" ? page : key == "End" ? rows : 0;
    const double up = key == "ArrowUp" ? 1 : key == "PageUp" ? page : key == "Home" ? rows : 0;
    const double across = key == "ArrowRight" ? 1 : key == "ArrowLeft" ? -1 : 0;
    const CellAt from = cursor();
    const double row = static_cast<double>(from.row) - in_header_ + down - up;
    in_header_ = spec_.sortable && row < 0 && (key == "ArrowUp" || in_header_ != 0) ? 1 : 0;
    cursor_row_ = std::max(row, 0.0);
    cursor_column_ = std::max(static_cast<double>(from.column) + across, 0.0);
    reveal(cursor());
    ui_.announce(cursor_sentence());
  }

  std::string cursor_sentence() const {
    const CellAt at = cursor();
    if (in_header_ != 0) {
      return tr("Enter sorts by {column}.", spec_.columns[at.column].name);
    }
    std::string sentence;
    for (std::size_t column = 0; column < spec_.columns.size(); ++column) {
      if (column == 0 || column == at.column || (spec_.picks == Picks::rows && column < 8)) {
        sentence +=
            tr("{column} {value}.", spec_.columns[column].name, spec_.cell(at.row, column).text) +
            " ";
      }
    }
    return sentence;
  }

  void follow_keys() {
    for (const Input& input : ui_.twins.take_inputs(id_)) {
      const bool presses = input.text == "Enter" || input.text == " ";
      if (presses && in_header_ != 0) {
        press_name(cursor().column);
      } else if (presses) {
        press(cursor());
      } else if (input.kind == Input::Kind::key && input.text.size() > 1) {
        move_cursor(input.text);
      }
    }
    if (spec_.reveal && *spec_.reveal < spec_.rows) {
      cursor_row_ = static_cast<double>(*spec_.reveal);
      in_header_ = placed_at_height_ = 0;
      if (spec_.takes_focus) {
        cursor_column_ = spec_.row_headers ? 1 : 0;
        placed_at_height_ = layout_.body().height;
        reveal({*spec_.reveal, 0});
        ui_.twins.move_focus(id_);
      }
      reveal(cursor());
    }
    // A new row can bring a note above the table a moment later, which takes room from the rows.
    if (placed_at_height_ != 0 && placed_at_height_ != layout_.body().height) {
      placed_at_height_ = layout_.body().height;
      reveal(cursor());
    }
    if (cursor_in_rows()) {
      result_.hovered = cursor();
    }
  }

  void describe() {
    Twin& twin = ui_.twins[id_];
    twin.name = spec_.name;
    twin.content = layout_.content();
    twin.scroll = layout_.scroll();
    twin.set("aria-rowcount", std::to_string(spec_.rows + 1))
        .set("aria-colcount", std::to_string(spec_.columns.size()));
    if (picks()) {
      twin.set("data-picks", "")
          .set("aria-description",
               spec_.sortable
                   ? tr("Arrow keys move, and Enter picks. On a column's name, Enter sorts.")
                   : tr("Arrow keys move, and Enter picks."));
    }
    if (picks() || twin.content != Vec{}) {
      twin.set("tabindex", "0");
    }
  }

  /// Twins are keyed by their place among those in sight, so that scrolling reuses them.
  TwinId add_part(std::string_view role, std::size_t place, Rect rect, std::size_t index) {
    return ui_.twins.add(role, std::to_string(place), rect)
        .set(role == "row" ? "aria-rowindex" : "aria-colindex", std::to_string(index + 1))
        .id;
  }

  void draw_header() {
    const Rect header = layout_.header();
    const Group row(ui_, add_part("row", 0, header, 0));
    ui_.painter.push_clip(Rect(header).cut_left(layout_.body().width));
    const auto [first, last] = layout_.columns();
    for (std::size_t column = first; column < last; ++column) {
      const GridColumn& head = spec_.columns[column];
      const Rect rect = layout_.cell_rect(header, column);
      const TwinId id =
          add_part(head.name.empty() ? "cell" : "columnheader", column - first, rect, column);
      ui_.twins[id].name = head.name;
      if (spec_.sortable) {
        offer_sorting(id, column, rect);
      }
      draw_name(ui_, rect, head);
    }
    ui_.painter.pop_clip();
    ui_.painter.fill_rect(Rect(header).cut_left(layout_.body().width).cut_bottom(1),
                          mix(ui_.theme.line, ui_.theme.outline, 0.5F), 0);
  }

  void offer_sorting(TwinId id, std::size_t column, Rect rect) {
    ui_.twins[id].set("data-cursor", "pointer");
    if (const auto descending = spec_.columns[column].descending) {
      ui_.twins[id].set("aria-sort", *descending ? "descending" : "ascending");
    }
    if (!ui_.twins.take_inputs(id).empty()) {
      press_name(column);
    }
    if (ui_.twins.is_hovered(id)) {
      ui_.painter.fill_rect(rect, ui_.theme.sunken, 0);
    }
    if (in_header_ != 0 && ui_.twins.shows_focus(id_) && cursor().column == column) {
      ui_.painter.stroke_rect(rect, ui_.theme.accent, 4, 2);
    }
  }

  void draw_row(std::size_t row) {
    const Rect rect = layout_.row_rect(row);
    const Group group(ui_, add_part("row", row - layout_.rows().first + 1, rect, row + 1));
    const auto [first, last] = layout_.columns();
    bool hovered = false;
    for (std::size_t column = first; column < last; ++column) {
      hovered =
          draw_cell({row, column}, layout_.cell_rect(rect, column), column - first) || hovered;
    }
    ui_.painter.fill_rect(Rect(rect).cut_bottom(1), ui_.theme.line, 0);
    const bool at_cursor = cursor_in_rows() && cursor().row == row;
    const bool whole_row = spec_.picks == Picks::rows;
    if (hovered && whole_row) {
      ui_.painter.fill_rect(rect, ui_.theme.accent.faded(0.08F), 0);
    }
    if (at_cursor) {
      ui_.painter.stroke_rect(whole_row ? rect : layout_.cell_rect(rect, cursor().column),
                              ui_.theme.accent, 4, 2);
    }
  }

  /// True if the pointer is over it.
  bool draw_cell(CellAt at, Rect rect, std::size_t place) {
    const GridCell cell = spec_.cell(at.row, at.column);
    const TwinId id = add_part(spec_.row_headers && at.column == 0 ? "rowheader" : "cell", place,
                               rect, at.column);
    ui_.twins[id].name = cell.text;
    if (cell.selected) {
      ui_.twins[id].flag("aria-current", true);
    }
    const bool hovered = ui_.twins.is_hovered(id);
    if (hovered) {
      result_.hovered = at;
    }
    if (!ui_.twins.take_inputs(id).empty() && (picks() || cell.editable)) {
      press(at);
    }
    if (in_sight(rect)) {
      draw_ground(rect, cell, hovered);
      if (cell.face) {
        cell.face(rect);
      } else {
        draw_content(ui_, rect, cell, spec_.columns[at.column].align);
      }
    }
    return hovered;
  }

  void draw_ground(Rect rect, const GridCell& cell, bool hovered) {
    if (cell.fill || cell.selected) {
      ui_.painter.fill_rect(rect, cell.fill.value_or(ui_.theme.accent_soft), 0);
    }
    const bool outlined = cell.selected && cell.fill;
    if (spec_.picks == Picks::cells && (outlined || hovered)) {
      ui_.painter.stroke_rect(rect, outlined ? ui_.theme.accent : ui_.theme.outline, 0,
                              outlined ? 2 : 1);
    }
  }

  /// Many browsers show no scroll bar until one scrolls, so the cut edge fades out, and under
  /// fingers there is a bar of our own.
  void draw_scroll_hints() {
    Rect frame = layout_.frame();
    frame.height = layout_.body().bottom() - frame.y;
    if (const float whole = layout_.content().x; ui_.touch && whole > 0) {
      const float scale = frame.width / whole;
      ui_.painter.fill_rect(
          {frame.x + layout_.scroll().x * scale, frame.bottom() + 4, frame.width * scale, 3},
          ui_.theme.outline, 1.5F);
    }
    if (layout_.scroll().x + frame.width + 1 < layout_.content().x) {
      frame.width = layout_.body().width;
      for (int i = 0; i < 8; ++i) {
        ui_.painter.fill_rect(frame.cut_right(2), ui_.theme.surface.faded(0.9F - 0.11F * i), 0);
      }
    }
  }

  void draw_editor() {
    const auto text =
        spec_.rows > 0 ? spec_.cell(cursor().row, cursor().column).editable : std::nullopt;
    if (!text) {
      editing_ = 0;
      return;
    }
    const CellAt at = cursor();
    const Rect body = layout_.body();
    Rect rect = layout_.cell_rect(layout_.row_rect(at.row), at.column);
    rect.width = std::min(std::max(rect.width, 96.0F), body.width);
    rect.x = std::max(std::min(rect.x, body.right() - rect.width), body.x);
    rect.y = std::max(std::min(rect.y, body.bottom() - rect.height), body.y);
    const std::string label =
        tr("{column}, row {row}", spec_.columns[at.column].name,
           spec_.row_headers ? spec_.cell(at.row, 0).text : count_text(at.row + 1));
    const Edit edit = inline_editor(ui_, label, *text, rect);
    editing_ = edit.done ? 0 : 1;
    if (edit.text) {
      result_.edited = at;
      result_.text = *edit.text;
    }
  }

  Ui& ui_;
  const Grid& spec_;
  GridLayout layout_;
  TwinId id_;
  double& cursor_row_;
  double& cursor_column_;
  double& editing_;
  /// 1 while the cursor is on a column's name.
  double& in_header_;
  /// The rows' height in sight while the cursor is as `takes_focus` placed it, and otherwise 0.
  double& placed_at_height_;
  GridResult result_;
};

} // namespace

GridResult grid(Ui& ui, const Grid& spec) {
  return spec.columns.empty() ? GridResult{} : GridView(ui, spec).draw();
}

} // namespace knn::inline ui
