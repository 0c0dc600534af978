#include "api/builder_form.hpp"

#include "analysis/dataset_title.hpp"
#include "base/await.hpp"
#include "data/stored_size.hpp"
#include "format/challenge_json.hpp"
#include "format/json_pieces.hpp"
#include "format/scene_file.hpp"
#include "lessons/controls.hpp"
#include "lessons/trial.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline api {
namespace {

std::string scene_text(const Scene& scene) {
  const std::size_t rows = scene.data.table.row_count();
  const std::string k = std::to_string(scene.settings.model.k);
  return scene.probe ? tr_count("Scene: {name}, {count} point, k = {k}, probe pinned.",
                                "Scene: {name}, {count} points, k = {k}, probe pinned.", rows,
                                shown_data_name(scene.data.name), k)
                     : tr_count("Scene: {name}, {count} point, k = {k}.",
                                "Scene: {name}, {count} points, k = {k}.", rows,
                                shown_data_name(scene.data.name), k);
}

std::vector<MenuEntry> menu_of(std::span<const Choice> choices) {
  std::vector<MenuEntry> menu;
  for (const Choice& choice : choices) {
    menu.push_back({choice.key, choice.label});
  }
  return menu;
}

Job<Result<std::vector<std::string>>> trial_of(Lesson lesson) {
  KNN_AWAIT(warnings, try_samples(std::move(lesson)), 0, 1);
  co_return std::move(warnings);
}

} // namespace

BuilderMenus builder_menus() {
  BuilderMenus menus{menu_of(challenge_kinds()), menu_of(relations()), menu_of(model_variables())};
  for (const Setting& row : all_settings()) {
    if (row.scope != Scope::display) {
      menus.variables.push_back({row.key, row.label});
    }
  }
  for (const Part& part : all_controls()) {
    menus.parts.push_back({{part.key, part.label}, part.traits, part.help});
  }
  return menus;
}

bool may_build(const Desk& desk, const LessonPlayer& player, const Scene& on_screen) {
  return player.lesson() == nullptr ? on_screen.lock.empty() : desk.is_previewing();
}

Status draft_from_scene(Desk& desk, const Session& session) {
  KNN_CHECK(check_fits_lesson(session.scene().data.table));
  desk.leave_lesson();
  desk.begin_draft(LessonBuilder(session.scene()));
  return {};
}

Status draft_from_lesson(Desk& desk, std::string_view key) {
  KNN_TRY(lesson, builtin_lesson(key));
  desk.begin_draft(LessonBuilder(std::move(lesson)));
  return {};
}

Status draft_from_file(Desk& desk, const ByteString& bytes) {
  KNN_TRY(draft, read_draft_file(bytes));
  return desk.receive(std::move(draft), Sender::student);
}

Draft draft_view(const LessonBuilder& builder, const Scene& on_screen) {
  const Lesson& draft = builder.draft();
  Draft form{draft.title, draft.summary, {}, draft.marking, draft.own_samples};
  for (const auto& [title, text, scene, challenge] : draft.steps) {
    form.steps.push_back({{title, text, challenge, scene.hide, scene.lock},
                          scene_text(scene),
                          with_controls_of(for_others(on_screen), scene) == scene});
  }
  return form;
}

Status save_draft(LessonBuilder& builder, const Draft& form, std::size_t step) {
  KNN_CHECK(describe_draft(builder, {{"title", form.title}, {"summary", form.summary}}));
  builder.set_homework(form.marking, form.own_samples);
  const StepEdit& edit = form.steps.at(step);
  return edit_draft_step(builder, step,
                         {{"title", edit.title},
                          {"text", edit.text},
                          {"challenge", challenge_json(edit.challenge)},
                          {"hide", edit.hide},
                          {"lock", edit.lock}});
}

Status describe_draft(LessonBuilder& builder, const Json& json) {
  KNN_TRY(title, read_words(json, "", "title"));
  KNN_TRY(summary, read_words(json, "", "summary"));
  builder.describe(title, summary);
  return {};
}

Status edit_draft_step(LessonBuilder& builder, std::size_t step, const Json& json) {
  KNN_TRY(title, read_words(json, "", "title"));
  KNN_TRY(text, read_words(json, "", "text"));
  KNN_TRY(challenge, read_challenge(member(json, "challenge")));
  KNN_TRY(hide, read_parts(json, "", "hide"));
  KNN_TRY(lock, read_parts(json, "", "lock"));
  builder.edit_step(step, {title, text, challenge, hide, lock});
  return {};
}

Status check_draft(const LessonBuilder& builder) {
  KNN_CHECK(builder.finished());
  return {};
}

Status preview_draft(Desk& desk) {
  KNN_TRY(lesson, desk.builder()->finished());
  desk.preview(std::move(lesson));
  return {};
}

Result<Trial> begin_trial(const LessonBuilder& builder) {
  KNN_TRY(lesson, finished_lesson(builder.draft()));
  return Trial{{trial_of(std::move(lesson))}};
}

} // namespace knn::inline api
