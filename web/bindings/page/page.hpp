// What the page has one of. A call gets these without the shell passing them.
#pragma once

#include "analysis/workspace.hpp"
#include "bindings/common/expose.hpp"
#include "documents/desk.hpp"

namespace knn::inline bindings {

Workspace& supplied(Tag<Workspace>);
LessonPlayer& supplied(Tag<LessonPlayer>);
Desk& supplied(Tag<Desk>);
inline Session& supplied(Tag<Session>) { return supplied(Tag<Workspace>{}).session(); }

} // namespace knn::inline bindings
