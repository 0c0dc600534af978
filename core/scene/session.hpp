// The dispatcher: the one place where a scene changes. It validates, honours locks and records
// undo.
#pragma once

#include "base/result.hpp"
#include "scene/commands.hpp"
#include "scene/history.hpp"

#include <cstdint>
#include <functional>

namespace knn::inline scene {

enum class Origin : std::uint8_t {
  student, ///< a gesture, a key or an import: what the scene locks is refused
  author,  ///< a link, a lesson or the host page
};

/// A scene with its undo and redo steps.
struct SceneWithHistory {
  Scene scene;
  History history;
};

/// The refusal of a change that ran out of memory.
Error no_memory_for_change();

class Session {
public:
  explicit Session(Scene scene = opening_scene());

  const Scene& scene() const { return work_.scene; }

  /// All or nothing. Outside a gesture, a command that changes anything is one commit.
  Status dispatch(const Command& command, Origin origin = Origin::student);

  /// Commands from here to `end_gesture` show at once but are one commit and one undo step. Each of
  /// the three does nothing when called out of turn.
  void begin_gesture();
  void end_gesture();
  /// Puts the scene back as it was at `begin_gesture`.
  void cancel_gesture();
  bool in_gesture() const { return gesture_start_.has_value(); }

  /// The scene without the gesture that is under way.
  const Scene& committed_scene() const { return gesture_start_ ? *gesture_start_ : work_.scene; }

  bool can_undo() const { return work_.history.can_undo(); }
  bool can_redo() const { return work_.history.can_redo(); }

  /// Swaps in other work, as one commit, and returns what was here: for setting a scene aside.
  SceneWithHistory exchange(SceneWithHistory work);

  /// Hears of each command or gesture that changed the scene, but not of `exchange`.
  std::function<void(const Scene& before, Origin)> on_commit;

  /// Grows with every change, within a gesture too.
  std::uint64_t revision() const { return revision_; }
  /// Grows by one for each committed change.
  std::uint64_t commits() const { return commits_; }

private:
  Status carry_out(const Command& command, Origin origin);

  SceneWithHistory work_;
  std::optional<Scene> gesture_start_;
  std::uint64_t revision_ = 1;
  std::uint64_t commits_ = 0;
};

} // namespace knn::inline scene
