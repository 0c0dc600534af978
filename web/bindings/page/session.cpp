// The scene and its model, for `window.playground`.
#include "bindings/common/arguments.hpp"
#include "bindings/page/js_json.hpp"
#include "bindings/page/workspace.hpp"
#include "format/json_input.hpp"
#include "format/scene_json.hpp"
#include "knn/predict.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline bindings {
namespace {

Result<Val> get_state() { return Val(json_text(state_of(page_workspace().scene()))); }

Result<Val> set_state(const Val& patch) {
  KNN_TRY(json, json_from_js(patch));
  KNN_CHECK(apply_patch(page_workspace().session(), json));
  return Val::undefined();
}

Result<Val> predict(const Val& rows) {
  const Fitted& fitted = page_workspace().fitted_now();
  if (!page_workspace().is_current()) {
    return Error{"There is not enough memory to fit the model."};
  }
  if (!fitted.model) {
    return Error{"predict needs at least 1 training row, but the scene has none."};
  }
  KNN_TRY(queries, read_rows(rows, "Q", fitted.model->features()));
  std::vector<double> values;
  for (const Prediction& prediction : predict_rows(fitted.model, std::move(queries)).finish()) {
    values.push_back(prediction.value);
  }
  Val labels = fitted.examples->classes.empty() ? Val::undefined() : Val::array();
  for (const ClassInfo& info : fitted.examples->classes) {
    labels.call<void>("push", std::visit([](const auto& label) { return Val(label); }, info.label));
  }
  return array_of(values, labels);
}

double commits() { return static_cast<double>(page_workspace().session().commits()); }

} // namespace

EMSCRIPTEN_BINDINGS(session) {
  expose<get_state>("getState");
  expose<set_state>("setState");
  expose<predict>("predict");
  emscripten::function("commits", &commits);
}

} // namespace knn::inline bindings
