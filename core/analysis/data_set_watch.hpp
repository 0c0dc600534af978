// For what a view remembers by position, such as a picked row or class: in another data set the
// same position means something else.
#pragma once

#include "scene/scene.hpp"

#include <memory>

namespace knn::inline analysis {

class DataSetWatch {
public:
  /// Whether other rows were loaded since the last call, or the task or the target changed. An edit
  /// of the rows does not count.
  bool changed(const Scene& scene) {
    const bool same = loaded_.lock() == scene.data.lineage.loaded && task_ == scene.settings.task &&
                      target_ == scene.data.target;
    loaded_ = scene.data.lineage.loaded;
    task_ = scene.settings.task;
    target_ = scene.data.target;
    return !same;
  }

private:
  std::weak_ptr<const Table> loaded_;
  Task task_ = Task::classification;
  std::size_t target_ = 0;
};

} // namespace knn::inline analysis
