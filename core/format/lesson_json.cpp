#include "format/lesson_json.hpp"

#include "format/builtin_lessons.hpp"
#include "format/challenge_json.hpp"
#include "format/json_pieces.hpp"
#include "format/scene_json.hpp"
#include "lessons/controls.hpp"
#include "text/message.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline format {
namespace {

Result<Step> read_step(const Json& json, const Scene& before, PatchReader& patches) {
  KNN_CHECK(check_keys(json, tr_in("subject", "A step"),
                       {"title", "text", "scene", "controls", "challenge"}));
  KNN_TRY(title, read_words(json, "", "title"));
  KNN_TRY(text, read_words(json, "", "text"));
  KNN_TRY(challenge, read_challenge(member(json, "challenge")));
  KNN_TRY(controls, read_parts(json, "", "controls"));
  KNN_TRY(scene, patches.read(before, member(json, "scene")));
  if (json.contains("controls")) {
    keep_only(scene, controls);
  }
  return Step{title, text, std::move(scene), std::move(challenge)};
}

} // namespace

Result<Lesson> read_draft(const Json& json) {
  KNN_CHECK(
      check_keys(json, tr_in("subject", "A lesson"), {"version", "title", "summary", "steps"}));
  if (member(json, "version").is_null()) {
    return Error{tr("A lesson's version must be {version}, not nothing.", format_version)};
  }
  KNN_TRY(title, read_words(json, "", "title"));
  KNN_TRY(summary, read_words(json, "", "summary"));
  KNN_TRY(steps, read_list(json, "", "steps", max_steps));
  if (steps.empty()) {
    return Error{tr("A lesson needs at least one step.")};
  }
  Lesson lesson{.title = title, .summary = summary};
  PatchReader patches;
  for (const Json& entry : steps) {
    auto step = read_step(entry, lesson.steps.empty() ? opening_scene() : lesson.steps.back().scene,
                          patches);
    if (!step) {
      return in_step(lesson.steps.size(), step.error());
    }
    lesson.steps.push_back(*std::move(step));
  }
  return lesson;
}

Result<Lesson> read_lesson(const Json& json) {
  if (json.is_string()) {
    return builtin_lesson(json.get_ref<const std::string&>());
  }
  KNN_TRY(lesson, read_draft(json));
  return finished_lesson(std::move(lesson));
}

Json lesson_json(const Lesson& lesson) {
  if (!lesson.key.empty()) {
    return lesson.key;
  }
  Json json = {{"version", format_version}, {"title", lesson.title}};
  write_words(json, "summary", lesson.summary);
  Scene before = opening_scene();
  for (const Step& step : lesson.steps) {
    Json entry = {{"scene", scene_patch(before, step.scene)}};
    write_words(entry, "title", step.title);
    write_words(entry, "text", step.text);
    if (step.challenge != Challenge{}) {
      entry["challenge"] = challenge_json(step.challenge);
    }
    json["steps"].push_back(std::move(entry));
    before = step.scene;
  }
  return json;
}

} // namespace knn::inline format
