// The teacher's draft, for the builder's form. shell/page/lessons/types.ts has the types.
#include "api/builder_form.hpp"
#include "bindings/page/lessons.hpp"
#include "format/builtin_lessons.hpp"
#include "format/scene_file.hpp"
#include "lessons/builder.hpp"

#include <emscripten/bind.h>
#include <nlohmann/json.hpp>

namespace knn::inline bindings {
namespace {

const Scene& on_screen() { return page_workspace().scene(); }

LessonBuilder& builder() { return *page_desk().builder(); }

Status open_draft(const std::string& bytes) {
  KNN_TRY(draft, read_draft_file(bytes));
  return page_desk().receive(std::move(draft), Sender::student);
}

Status adapt_lesson(const std::string& key) {
  KNN_TRY(lesson, builtin_lesson(key));
  page_desk().begin_draft(LessonBuilder(std::move(lesson)));
  return {};
}

/// Not from inside an exercise, where it would show the answers and lift the locks.
bool may_build() {
  return page_lessons().lesson() == nullptr ? on_screen().lock.empty()
                                            : page_desk().is_previewing();
}

Status describe(const std::string& text) {
  KNN_TRY(json, parse_json(text, "The title"));
  return describe_draft(builder(), json);
}

Status edit_step(std::size_t step, const std::string& text) {
  KNN_TRY(json, parse_json(text, "The step"));
  return edit_draft_step(builder(), step, json);
}

EMSCRIPTEN_BINDINGS(lesson_builder) {
  using emscripten::function;
  using std::size_t;
  using Text = const std::string&;
  // clang-format off
  function("builderMenus", +[] { return json_text(builder_menus()); });
  function("mayBuild", &may_build);
  function("hasDraft", +[] { return page_desk().builder() != nullptr; });
  function("draftsOpened", +[] { return page_desk().drafts_opened(); });
  function("draftFromScene", +[] { page_desk().leave_lesson(); page_desk().begin_draft(LessonBuilder(on_screen())); return std::string(); });
  function("draftFromLesson", +[](Text key) { return problem_of(adapt_lesson(key)); });
  function("draftFromFile", +[](Text bytes) { return problem_of(open_draft(bytes)); });
  function("draftView", +[] { return json_text(draft_view(builder(), on_screen())); });
  function("draftProblem", +[] { return problem_of(builder().finished()); });
  function("isPreviewing", +[] { return page_desk().is_previewing(); });
  function("previewDraft", +[] { page_desk().preview(*builder().finished()); });
  function("describeDraft", +[](Text text) { return problem_of(describe(text)); });
  function("editDraftStep", +[](size_t step, Text text) { return problem_of(edit_step(step, text)); });
  function("addDraftStep", +[](size_t step) { return problem_of(builder().add_step(step, on_screen())); });
  function("removeDraftStep", +[](size_t step) { return problem_of(builder().remove_step(step)); });
  function("swapDraftSteps", +[](size_t step, size_t other) { builder().swap_steps(step, other); });
  function("spreadDraftControls", +[](size_t step) { builder().spread_controls(step); });
  function("takeDraftScene", +[](size_t step) { builder().take_scene(step, on_screen()); });
  function("showDraftScene", +[](size_t step) { page_desk().show_step(step); });
  // clang-format on
}

} // namespace
} // namespace knn::inline bindings
