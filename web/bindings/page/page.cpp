#include "bindings/page/page.hpp"

#include "base/digest.hpp"

#include <unistd.h>

namespace knn::inline bindings {

Workspace& supplied(Tag<Workspace>) {
  static Workspace workspace;
  return workspace;
}

LessonPlayer& supplied(Tag<LessonPlayer>) {
  static LessonPlayer player(supplied(Tag<Session>{}));
  return player;
}

Desk& supplied(Tag<Desk>) {
  static Desk desk(supplied(Tag<Session>{}), supplied(Tag<LessonPlayer>{}), [] {
    std::uint64_t bits = 0;
    getentropy(&bits, sizeof bits);
    return Digest().add_bits(bits).text().substr(0, 12);
  }());
  return desk;
}

} // namespace knn::inline bindings
