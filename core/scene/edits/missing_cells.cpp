#include "data/checks/missing_codes.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/framing.hpp"
#include "scene/edits/loading.hpp"

#include <algorithm>

namespace knn::inline scene {

Status perform(Scene& scene, const BlankCode& command) {
  Dataset& data = scene.data;
  bool is_plotted = false;
  for (const std::size_t at : command.columns) {
    KNN_CHECK(check_column(data.table, at));
    if (Column& column = data.table.columns[at]; column.kind == ColumnKind::number) {
      blank_codes(column, {command.code});
      data.slice[at] = data.slice[at] == command.code ? typical_cell(column) : data.slice[at];
      is_plotted = is_plotted || at == data.target || std::ranges::count(data.axes, at) > 0;
    }
  }
  if (is_plotted) {
    reframe(scene);
  }
  return {};
}

} // namespace knn::inline scene
