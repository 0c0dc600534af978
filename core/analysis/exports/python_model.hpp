// A model's options as scikit-learn code.
#pragma once

#include "base/task.hpp"
#include "knn/options.hpp"
#include "knn/training_set.hpp"

#include <map>
#include <set>
#include <string>

namespace knn::inline analysis {

struct Sampling;

/// The names to import, by module.
using PythonImports = std::map<std::string, std::set<std::string>>;

struct PythonPart {
  std::string code;
  PythonImports imports;
};

/// Statements that define `model`, with a comment wherever scikit-learn has no equivalent.
std::string python_model(Task task, const ModelOptions& options, PythonImports& imports);

/// Statements that define `rival`, the linear model that stands beside k-NN with these options.
std::string python_rival(const TrainingSet& training, ModelOptions options, PythonImports& imports);

/// The statement that defines `folds`.
std::string python_folds(const Sampling& sampling, PythonImports& imports);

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
