// A session together with the model that follows its scene: what panels and bindings work on.
#pragma once

#include "analysis/scheduler.hpp"
#include "scene/examples.hpp"
#include "scene/session.hpp"

#include <memory>
#include <string>

namespace knn::inline neighbours {
class Model;
}
namespace knn::inline learn {
class LinearModel;
}

namespace knn::inline analysis {

class SpareRows;

/// A scene and its model, all of one moment. On a big table it may lag the session by some frames.
struct Fitted {
  /// Use this, not the session's, with the members below.
  Scene scene;
  /// The same pointers for as long as the rows, or the rows and the options, stay the same: they
  /// serve as keys of a `Derived`.
  std::shared_ptr<const Examples> examples;
  /// Null when there is no training row.
  std::shared_ptr<const Model> model;
  Plane plane;
  /// For the next fit, which can edit them in place: the rows of the last few moments of a drag.
  std::shared_ptr<SpareRows> spare_rows{};
  /// Only in the pane of the linear rival, which shows this in place of `model`.
  std::shared_ptr<const LinearModel> linear{};
};

/// Reuses what it can of `previous`.
Job<Fitted> fit_scene(Scene scene, std::optional<Fitted> previous = std::nullopt);

/// Whether a drawing that was made for one fit means the same on the axes of another.
bool same_axes(const Fitted& a, const Fitted& b);

/// A message for the student. `serial` grows, so that the same text can be shown twice.
struct Notice {
  std::string text;
  std::uint64_t serial = 0;
};

class Workspace {
public:
  explicit Workspace(Scene scene = opening_scene());

  Session& session() { return session_; }
  const Scene& scene() const { return session_.scene(); }
  Scheduler& scheduler() { return scheduler_; }

  /// Dispatches for the student, and turns a refusal into a notice. True if it was accepted.
  bool send(const Command& command);

  /// Brings `fitted` up to the scene as far as the budget allows. Free when nothing has changed.
  void refresh(const Budget& budget);
  /// The latest that is ready. A `refresh` may replace it.
  const Fitted& fitted() const { return fitted_; }
  /// Whether `fitted` is of the session's scene.
  bool is_current() const { return fitted_revision_ == session_.revision(); }
  /// The worst of `fitted` and of every `Live` result that was shown since the last call. Each part
  /// of the page asks once it is drawn.
  Freshness take_freshness();
  /// Refreshes to the end, however long that takes: for a host's calls and for tests.
  const Fitted& fitted_now();

  void notify(std::string text) { notice_ = {std::move(text), notice_.serial + 1}; }
  const Notice& notice() const { return notice_; }

private:
  Session session_;
  Scheduler scheduler_;
  /// Keyed by the revision that last changed the rows or the options, so that panning does not
  /// restart a long fit.
  Derived<std::uint64_t, Fitted> fit_;
  Lag fit_lag_;
  std::optional<Scene> fit_scene_;
  Fitted fitted_;
  std::uint64_t fitted_revision_ = 0;
  Notice notice_;
};

} // namespace knn::inline analysis
