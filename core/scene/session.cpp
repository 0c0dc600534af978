#include "scene/session.hpp"

#include "scene/data_views.hpp"
#include "scene/edits/cells.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/setting_changes.hpp"
#include "scene/locks.hpp"

#include <new>

namespace knn::inline scene {
namespace {

bool travels(const Command& command) {
  return std::holds_alternative<Undo>(command) || std::holds_alternative<Redo>(command);
}

/// The scene that a command leads to.
struct Outcome {
  const SceneWithHistory& work;

  Result<Scene> operator()(const ReplaceScene& command) const { return command.scene; }
  Result<Scene> operator()(const Undo& /*command*/) const {
    return work.history.can_undo() ? work.history.peek(true, work.scene) : work.scene;
  }
  Result<Scene> operator()(const Redo& /*command*/) const {
    return work.history.can_redo() ? work.history.peek(false, work.scene) : work.scene;
  }
  template <class Edit> Result<Scene> operator()(const Edit& command) const {
    Scene scene = work.scene;
    KNN_CHECK(perform(scene, command));
    KNN_CHECK(check_size(scene));
    remember_other_task(scene, work.scene);
    follow_table(scene, work.scene);
    return scene;
  }
};

} // namespace

Error no_memory_for_change() {
  return {tr("There is not enough memory for that. The scene is as it was.")};
}

Session::Session(Scene scene) : work_{std::move(scene), {}} {}

Status Session::dispatch(const Command& command, Origin origin) {
  // What arrives in the middle of a drag, but is no part of it, is a step of its own.
  const bool interrupts = in_gesture() && (origin == Origin::author || travels(command));
  try {
    if (interrupts) {
      end_gesture();
    }
    Status status = carry_out(command, origin);
    if (interrupts) {
      begin_gesture();
    }
    return status;
  } catch (const std::bad_alloc&) {
    return no_memory_for_change();
  }
}

Status Session::carry_out(const Command& command, Origin origin) {
  KNN_TRY(next, std::visit(Outcome{work_}, command));
  if (origin == Origin::student) {
    KNN_CHECK(check_locks(work_.scene, next, command));
    next.data.imported = next.data.imported || std::holds_alternative<LoadTable>(command) ||
                         std::holds_alternative<AddTestRows>(command);
  }
  // Whatever can run out of memory comes before the scene is replaced.
  if (travels(command)) {
    const bool backwards = std::holds_alternative<Undo>(command);
    if (!(backwards ? can_undo() : can_redo())) {
      return {};
    }
    work_.history.step(backwards, work_.scene);
    ++commits_;
  } else if (next == work_.scene) {
    return {};
  } else if (!in_gesture()) {
    work_.history.record(work_.scene, next);
    ++commits_;
  }
  std::swap(work_.scene, next);
  ++revision_;
  if (on_commit && !in_gesture()) {
    on_commit(next, origin);
  }
  return {};
}

void Session::begin_gesture() {
  if (!in_gesture()) {
    gesture_start_ = work_.scene;
  }
}

void Session::end_gesture() {
  auto start = std::exchange(gesture_start_, std::nullopt);
  if (start && *start != work_.scene) {
    ++commits_;
    work_.history.record(*start, work_.scene);
    if (on_commit) {
      on_commit(*start, Origin::student);
    }
  }
}

void Session::cancel_gesture() {
  if (auto start = std::exchange(gesture_start_, std::nullopt)) {
    work_.scene = std::move(*start);
    ++revision_;
  }
}

SceneWithHistory Session::exchange(SceneWithHistory work) {
  end_gesture();
  ++revision_;
  ++commits_;
  return std::exchange(work_, std::move(work));
}

} // namespace knn::inline scene
