#include "api/library/pca.hpp"

#include "bindings/common/arguments.hpp"

namespace knn::inline api {
namespace library {

EMSCRIPTEN_BINDINGS(pca) {
  expose<principal_components>("pca");
  expose<transform_rows>("pcaTransform");
}

} // namespace library
} // namespace knn::inline api
