// The page's one workspace, shared by the frame loop and the bindings.
#pragma once

#include "analysis/workspace.hpp"

namespace knn::inline bindings {

Workspace& page_workspace();

} // namespace knn::inline bindings
