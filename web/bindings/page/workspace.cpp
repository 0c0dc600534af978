#include "bindings/page/workspace.hpp"

#include "base/digest.hpp"
#include "bindings/page/lessons.hpp"

namespace knn::inline bindings {

Workspace& page_workspace() {
  static Workspace workspace;
  return workspace;
}

LessonPlayer& page_lessons() {
  static LessonPlayer player(page_workspace().session());
  return player;
}

Desk& page_desk() {
  static Desk desk(page_workspace().session(), page_lessons(), [] {
    std::random_device device;
    return Digest().add_bits(device()).add_bits(device()).text().substr(0, 12);
  }());
  return desk;
}

} // namespace knn::inline bindings
