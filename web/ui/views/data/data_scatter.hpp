// A scatter matrix whose every little plot is a button that puts its pair on the axes.
#pragma once

#include "analysis/data_set_watch.hpp"
#include "analysis/table_overview.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

class DataScatter {
public:
  /// Draws its own fold, and nothing for a table with fewer than three columns of numbers.
  void draw(Ui& ui);

private:
  void update(const Fitted& fitted);
  void draw_matrix(Ui& ui, Rect all, std::size_t shown) const;
  void draw_dots(Ui& ui, Rect rect, std::size_t across, std::size_t upwards) const;
  /// Both are positions in `ScatterSample::columns`.
  void draw_pair(Ui& ui, Rect rect, std::size_t across, std::size_t upwards) const;
  void draw_paging(Ui& ui, std::size_t shown);

  DataSetWatch data_set_;
  std::shared_ptr<const Examples> sampled_;
  Table sampled_table_;
  ScatterSample sample_;
  /// Where the part in sight starts, when the whole matrix does not fit.
  std::size_t first_across_ = 0;
  std::size_t first_upwards_ = 0;
};

} // namespace knn::inline ui
