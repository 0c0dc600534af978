// Opening links and files, and a host's view of a scene with imported rows.
#include "api/lesson_presenter.hpp"
#include "bindings/common/script_values.hpp"
#include "bindings/page/js_json.hpp"
#include "bindings/page/lessons.hpp"
#include "documents/imports.hpp"
#include "format/json_input.hpp"
#include "format/link_reader.hpp"
#include "format/scene_file.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline bindings {
namespace {

Session& session() { return page_workspace().session(); }

LinkKeys keys_from(const Val& entries, Origin origin) {
  LinkKeys keys;
  for (const Val& entry : entries) {
    add_link_key(keys, entry[0].as<std::string>(), entry[1].as<std::string>(), origin);
  }
  return keys;
}

/// `packed` is bytes, or an Error that says why there are none. The answer is the notice.
Result<Val> open_link(const Val& entries, const Val& packed, Sender sender) {
  const bool failed = packed.instanceof(Val::global("Error"));
  const Origin origin = sender == Sender::host ? Origin::author : Origin::student;
  auto [document, problems] =
      read_link(keys_from(entries, origin),
                failed ? Result<std::string>(Error{packed["message"].as<std::string>()})
                       : packed.as<std::string>(),
                origin);
  if (document) {
    KNN_CHECK(page_desk().receive(std::move(*document), sender));
  }
  return Val(link_notice(problems));
}

Result<Val> apply_link_keys(const Val& entries) {
  std::vector<std::string> problems;
  Scene scene =
      with_keys(session().committed_scene(), keys_from(entries, Origin::author), problems);
  KNN_CHECK(session().dispatch(ReplaceScene{std::move(scene)}, Origin::author));
  return Val(link_notice(problems));
}

Result<Val> open_scene_file(const Val& bytes, Sender sender) {
  KNN_TRY(document, read_scene_file(bytes.as<std::string>()));
  KNN_CHECK(page_desk().receive(std::move(document), sender));
  return Val::undefined();
}

Result<Val> check_scene_file_size(const std::string& start, double size) {
  KNN_CHECK(check_file_size(start, size));
  return Val::undefined();
}

bool starts_scene_file(const std::string& start) { return is_scene_file(start); }

void forget_history() { session().exchange({session().scene(), {}}); }

bool holds_imported_rows() { return holds_import(current_document(session(), page_lessons())); }

std::string withheld_state() { return json_text(state_without_rows(session().scene())); }

Result<Val> set_state_blindly(const Val& patch) {
  KNN_TRY(json, json_from_js(patch));
  KNN_CHECK(patch_blindly(session(), std::move(json)));
  return Val::undefined();
}

std::string progress_for_host() { return json_text(progress_report(page_lessons())); }

EMSCRIPTEN_BINDINGS(link_reading) {
  emscripten::enum_<Sender>("Sender")
      .value("address", Sender::address)
      .value("host", Sender::host)
      .value("student", Sender::student)
      .value("studentInFrame", Sender::student_in_frame);
  expose<open_link>("openLink");
  expose<apply_link_keys>("applyLinkKeys");
  expose<open_scene_file>("openSceneFile");
  expose<check_scene_file_size>("checkSceneFileSize");
  emscripten::function("startsSceneFile", &starts_scene_file);
  emscripten::function("forgetHistory", &forget_history);
  emscripten::function("holdsImportedRows", &holds_imported_rows);
  emscripten::function("withheldState", &withheld_state);
  expose<set_state_blindly>("setStateBlindly");
  emscripten::function("progressForHost", &progress_for_host);
}

} // namespace
} // namespace knn::inline bindings
