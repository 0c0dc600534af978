#pragma once

#include "scene/helpers.hpp"

namespace knn {

inline Fitted fitted_with(std::string_view patch) {
  Workspace workspace(session_with(patch).scene());
  return workspace.fitted_now();
}

} // namespace knn
