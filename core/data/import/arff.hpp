// The header of Weka's ARFF files. What follows it is CSV.
#pragma once

#include "data/import/dialect.hpp"

namespace knn::inline data {

bool is_arff(std::string_view start);

Result<Dialect> arff_dialect(std::string_view start);

} // namespace knn::inline data
