// The table of rows, in the Data tab and on the stage. Pointing at a row rings its point, and
// pointing at a point finds its row.
#pragma once

#include "analysis/data_set_watch.hpp"
#include "analysis/live.hpp"
#include "analysis/row_order.hpp"
#include "analysis/scaled_cells.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {

class DataRows : public View {
public:
  /// A few rows in the column, with their buttons below.
  void draw(Ui& ui) override;
  /// As many rows as fit, under the buttons and the choice of raw or scaled values.
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {760, 560}; }

private:
  /// Forgets what no longer means the same in the scene's table.
  void follow_table(const Scene& scene);
  void follow_probe(Ui& ui);
  /// Null for the table's own order.
  const RowOrder* listed_order(Ui& ui);
  /// `height` is as for `Grid`.
  void draw_table(Ui& ui, const ScaledCells& scaled, float height);
  /// `columns` are the table's, in the order in which they follow the rows' numbers.
  void act_on(Ui& ui, const GridResult& result, const RowOrder& order,
              std::span<const std::size_t> columns);
  /// `is_above` the table, and not below it.
  void draw_actions(Ui& ui, Flow& flow, bool is_above);
  void draw_values_choice(Ui& ui, Flow& flow);

  DataSetWatch data_set_;
  /// A row of the table, wherever it is listed.
  std::optional<std::size_t> chosen_;
  /// When the rows are more or fewer than this, `chosen_` may mean another.
  std::size_t row_count_ = 0;
  std::optional<Point> probe_;
  /// What the next table that is drawn must do: show the chosen row, or start afresh.
  bool reveals_ = false;
  bool restarts_ = false;
  /// The row to show is a new one, so the cursor goes into it.
  bool takes_focus_ = false;
  /// Where the table on the screen has scrolled to, which a saved picture follows.
  CellAt corner_;
  bool editing_ = false;
  bool wants_scaled_ = false;
  Sorting sorting_;
  Live<SortKey, RowOrder> sorted_;
  std::shared_ptr<const RowOrder> order_;
};

} // namespace knn::inline ui
