// Checks and small changes that several kinds of edit share.
#pragma once

#include "scene/scene.hpp"

namespace knn::inline scene {

/// `name` starts the message.
Status check_magnitude(double value, std::string_view name);
Status check_row(const Dataset& data, std::size_t row);
Status check_column(const Table& table, std::size_t column);

/// Whether this is a number in range, or in a text column the position of a level.
bool holds(const Column& column, double cell);
Status check_cell(const Column& column, double cell);

/// Whether "20%" typed into this column is 20, as it would be in an imported file, rather than 0.2.
bool is_in_percent(const Scene& scene, std::size_t column);

/// That a table from outside is well formed: columns of one length, numbers in range, and texts
/// that are among their column's levels, which all differ.
Status check_cells(const Table& table);

/// Whether every feature of every example is sure to be a whole number from 0 to 255.
bool has_byte_features(const Scene& scene);

/// That the table, and the model's matrix made from it, are within the limits.
Status check_size(const Scene& scene);

/// The cell that stands for a label of the column's kind. A new text is added to the levels.
double cell_for(Column& column, const Label& label);

/// Gives a text column with no text one level, so that its slice can name something.
void ensure_level(Column& column);

/// The position of a class among `data.classes`.
Result<std::size_t> find_class(const Dataset& data, const Label& label);

/// Adds a class in the first style that is free.
Status add_class(Dataset& data, Label label);

/// Adds a class for each label in the target column that has none, in sorted order.
Status gather_classes(Dataset& data);

} // namespace knn::inline scene
