#include "format/lesson_json.hpp"

#include "format/builtin_lessons.hpp"
#include "format/challenge_json.hpp"
#include "format/json_pieces.hpp"
#include "format/scene_json.hpp"
#include "lessons/controls.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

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

/// Marked scenes have an allowance of cells of their own, so that they cannot crowd out the others.
struct SceneReaders {
  PatchReader left;
  PatchReader marked;
};

Result<StepProgress> read_result(const Json& json, const Step& step, SceneReaders& patches) {
  constexpr std::string_view name = "progress";
  KNN_CHECK(check_keys(json, name, {"done", "tries", "answer", "feedback", "scene", "marked"}));
  KNN_TRY(done, read_flag(member(json, "done"), "progress.done"));
  KNN_TRY(tries, read_index(member(json, "tries"), "progress.tries", 1'000'000));
  // Not held to the length of a lesson's texts: these may be several of them, figures filled in.
  KNN_TRY(answer, read_text(json.value("answer", Json("")), "progress.answer"));
  KNN_TRY(feedback, read_text(json.value("feedback", Json("")), "progress.feedback"));
  const bool is_blank = step.challenge.kind == ChallengeKind::open && trimmed(answer).empty();
  StepProgress result{done && !is_blank, tries, answer, feedback};
  if (json.contains("scene")) {
    KNN_TRY(scene, patches.left.read(step.scene, member(json, "scene")));
    result.scene = std::move(scene);
  }
  if (json.contains("marked")) {
    KNN_TRY(scene, patches.marked.read(result.scene.value_or(step.scene), member(json, "marked")));
    result.marked = std::move(scene);
  }
  return result;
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

Result<Progress> read_progress(const Json& json, const Lesson& lesson) {
  const std::size_t count = lesson.steps.size();
  Progress progress;
  if (!json.is_null()) {
    KNN_CHECK(check_keys(json, "progress", {"step", "furthest", "steps"}));
    KNN_TRY(furthest, read_index(member(json, "furthest"), "progress.furthest", count + 1));
    KNN_TRY(step, read_index(member(json, "step"), "progress.step", furthest + 1));
    KNN_TRY(results, read_list(json, "progress", "steps", count));
    progress = {.step = step, .furthest = furthest};
    SceneReaders patches;
    for (const Json& entry : results) {
      auto result = read_result(entry, lesson.steps[progress.steps.size()], patches);
      if (!result) {
        return in_step(progress.steps.size(), result.error());
      }
      progress.steps.push_back(*std::move(result));
    }
  }
  progress.steps.resize(count);
  return progress;
}

Json progress_json(const Progress& progress, const Lesson& lesson) {
  Json steps = Json::array();
  for (const StepProgress& result : progress.steps) {
    Json entry = {{"done", result.done}, {"tries", result.tries}};
    write_words(entry, "answer", result.answer);
    write_words(entry, "feedback", result.feedback);
    const Scene& teachers = lesson.steps[steps.size()].scene;
    if (result.scene) {
      entry["scene"] = scene_patch(teachers, *result.scene);
    }
    if (result.marked) {
      entry["marked"] = scene_patch(result.scene.value_or(teachers), *result.marked);
    }
    steps.push_back(std::move(entry));
  }
  return {{"step", progress.step}, {"furthest", progress.furthest}, {"steps", std::move(steps)}};
}

} // namespace knn::inline format
