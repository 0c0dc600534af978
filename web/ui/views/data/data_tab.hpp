// The Data tab: the rows, what the columns are used for, statistics and a scatter matrix.
#pragma once

#include "analysis/live.hpp"
#include "data/statistics.hpp"
#include "ui/kit/ui.hpp"
#include "ui/views/data/data_rows.hpp"
#include "ui/views/data/data_scatter.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {

class DataTab : public View {
public:
  void draw(Ui& ui) override;

private:
  void draw_classes(Ui& ui);
  void draw_statistics(Ui& ui);

  DataRows rows_;
  DataScatter scatter_;
  /// What `sizes_` were counted from.
  std::shared_ptr<const Examples> counted_;
  std::vector<std::size_t> sizes_;
  Live<Table, std::vector<ColumnStatistics>> statistics_;
};

} // namespace knn::inline ui
