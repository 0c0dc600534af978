// A model's options as scikit-learn code.
#pragma once

#include "base/task.hpp"
#include "knn/options.hpp"

#include <map>
#include <set>
#include <string>

namespace knn::inline analysis {

/// The names to import, by module.
using PythonImports = std::map<std::string, std::set<std::string>>;

/// Statements that define `model`, with a comment wherever scikit-learn has no equivalent.
std::string python_model(Task task, const ModelOptions& options, PythonImports& imports);

/// A sentence on why scikit-learn may score this model differently.
std::string reason_to_differ(Task task, const ModelOptions& options);

/// "[a, b]", from `text(item)`.
template <class Items, class Text> std::string python_list(const Items& items, Text text) {
  std::string list;
  for (const auto& item : items) {
    list += list.empty() ? "" : ", ";
    list += text(item);
  }
  return "[" + list + "]";
}

} // namespace knn::inline analysis
