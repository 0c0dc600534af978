#include "documents/imports.hpp"

#include "format/scene_json.hpp"
#include "text/message.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline documents {

Status admit(Document& document, Sender sender, const Scene& on_screen) {
  const bool by_student = sender == Sender::student || sender == Sender::student_in_frame;
  if (by_student && !on_screen.lock.empty()) {
    return Error{tr("Parts of this scene are locked, so no file can be opened over it. "
                    "Leave the lesson, or open the playground in a new tab.")};
  }
  document.set_aside.reset(); // or it would take the place of the student's own scene
  if (sender == Sender::host || sender == Sender::student_in_frame) {
    for_each_scene(document, [&](Scene& scene) {
      scene.data.imported = by_student && !table_is_from_source(scene);
    });
  }
  return {};
}

bool holds_import(Document document) {
  bool found = false;
  for_each_scene(document, [&](const Scene& scene) { found = found || scene.data.imported; });
  return found;
}

Json state_without_rows(const Scene& scene) {
  Json state = scene_json(scene, Cells::left_out);
  for (const char* key : {"table", "view", "probe", "featureWeights", "dataset", "testRows"}) {
    state.erase(key);
  }
  state["withheld"] = true;
  return state;
}

Status patch_blindly(Session& session, Json patch) {
  const Error refusal{
      tr("That does not go with the student's own data, which this page may not read.")};
  // Whether these are accepted would tell which columns there are.
  const bool names_columns =
      patch.contains("table") || (patch.contains("testRows") && patch["testRows"] != Json(""));
  if (names_columns && !member(patch, "table").contains("columns")) {
    return refusal;
  }
  if (patch.contains("withheld")) {
    patch.erase("withheld");
  }
  if (apply_patch(session, patch)) {
    return {};
  }
  // What is wrong with it whatever the rows are can safely be said.
  Session fresh;
  KNN_CHECK(apply_patch(fresh, std::move(patch)));
  return refusal;
}

} // namespace knn::inline documents
