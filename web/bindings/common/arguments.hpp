// Checked reading of callers' arguments. `name` is what a message calls the value: "X".
#pragma once

#include "bindings/common/expose.hpp"

namespace knn::inline bindings {

/// Finite, and within `max_magnitude`.
Result<double> read_real(const Val& value, std::string_view name);

Result<std::size_t> read_whole(const Val& value, std::string_view name, std::size_t low,
                               std::size_t high);

/// An object with no key but these. Undefined gives an empty one.
Result<Val> read_record(const Val& value, std::string_view name,
                        const std::vector<std::string>& keys);

/// How long a list must be, and why: "one for each row of X". Without a reason, any length from 1.
struct Length {
  std::size_t count = 0;
  std::string_view reason{};
};

Result<std::vector<double>> read_reals(const Val& list, std::string_view name, Length length);

/// An array of rows, or `{values, columns}`. Given `columns`, these are queries and may be none;
/// otherwise they are training rows, within the limits of a table.
Result<Matrix> read_rows(const Val& rows, std::string_view name,
                         std::optional<std::size_t> columns = {});

/// Each label's position in the array `classes`, to which new labels are added.
Result<std::vector<double>> read_labels(const Val& list, std::string_view name, Length length,
                                        const Val& classes);

/// Returns `classes` sorted, and changes the positions in `lists` to match.
Val sort_classes(const Val& classes, std::initializer_list<std::vector<double>*> lists);

} // namespace knn::inline bindings
