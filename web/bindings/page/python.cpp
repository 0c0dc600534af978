// The scene as a scikit-learn script, written in short turns.
#include "analysis/exports/python_script.hpp"
#include "bindings/common/table_file.hpp"
#include "bindings/page/workspace.hpp"

namespace knn::inline bindings {
namespace {

SteppedJob<std::string>& writing() {
  static SteppedJob<std::string> script;
  return script;
}

Result<Val> start_python() {
  const Fitted& fitted = page_workspace().fitted_now();
  if (!page_workspace().is_current()) {
    return Error{"There is not enough memory to fit the model."};
  }
  writing() = {python_script(fitted)};
  return Val::undefined();
}

Result<Val> step_python(double milliseconds) { return writing().step(milliseconds); }

/// Also drops unfinished work.
Result<Val> take_python() { return Val(std::exchange(writing(), {}).value.value_or("")); }

} // namespace

EMSCRIPTEN_BINDINGS(python) {
  expose<start_python>("startPython");
  expose<step_python>("stepPython");
  expose<take_python>("takePython");
}

} // namespace knn::inline bindings
