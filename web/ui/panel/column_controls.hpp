// For lists with a control for each of a table's columns.
#pragma once

#include "ui/kit/layout.hpp"

namespace knn::inline ui {

/// A table may have a thousand columns, so a long list shows one page, under buttons to turn it.
std::span<const std::size_t> page_of(Ui& ui, const Group& list,
                                     std::span<const std::size_t> columns);

/// A dropdown of a text column's levels, labelled with its name. Returns the cell that was picked.
std::optional<double> level_dropdown(Ui& ui, const Column& column, double cell,
                                     const std::string& disabled);

} // namespace knn::inline ui
