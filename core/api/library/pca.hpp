// The library's principal component analysis, which shell/library/pca.ts documents.
#pragma once

#include "api/arguments.hpp"
#include "api/values.hpp"
#include "learn/pca.hpp"

namespace knn::inline api {

KNN_MEMBERS(Pca, means, factors, components, explained)

namespace library {

Result<Pca> principal_components(const Argument& x, const Argument& options);
/// `fitted` is what that returned.
Result<Matrix> transform_rows(const Argument& fitted, const Argument& rows);

} // namespace library
} // namespace knn::inline api
