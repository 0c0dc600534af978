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
  PatchReader earlier;
};

/// `from` is what its scene is a patch on, and becomes that scene.
Result<Try> read_try(const Json& json, const Challenge& challenge, Scene& from,
                     PatchReader& patches) {
  // Not held to the length of a lesson's texts: it may be several of them, figures filled in.
  KNN_TRY(answer, read_text(json.value("answer", Json("")), "progress.answer"));
  Try made{answer};
  if (json.contains("choice")) {
    KNN_TRY(choice, read_index(json["choice"], "progress.choice", challenge.options.size()));
    made.choice = choice;
  }
  if (json.contains("marked")) {
    KNN_TRY(scene, patches.read(from, json["marked"]));
    made.marked = from = std::move(scene);
  }
  return made;
}

Json try_json(const Try& made, Scene& from) {
  Json json = Json::object();
  write_words(json, "answer", made.answer);
  if (made.choice) {
    json["choice"] = *made.choice;
  }
  if (made.marked) {
    json["marked"] = *made.marked == from ? Json::object() : scene_patch(from, *made.marked);
    from = *made.marked;
  }
  return json;
}

Result<StepProgress> read_result(const Json& json, const Challenge& challenge, const Scene& start,
                                 SceneReaders& patches) {
  constexpr std::string_view name = "progress";
  constexpr std::size_t most_tries = 1'000'000;
  KNN_CHECK(check_keys(json, name,
                       {"done", "tries", "answer", "choice", "feedback", "scene", "marked",
                        "earlier", "elsewhere"}));
  KNN_TRY(done, read_flag(member(json, "done"), "progress.done"));
  KNN_TRY(tries, read_index(member(json, "tries"), "progress.tries", most_tries));
  KNN_TRY(feedback, read_text(json.value("feedback", Json("")), "progress.feedback"));
  KNN_TRY(elsewhere, read_flag(json.value("elsewhere", Json(false)), "progress.elsewhere"));
  StepProgress result{.tries = tries, .feedback = feedback, .elsewhere = elsewhere};
  if (json.contains("scene")) {
    KNN_TRY(scene, patches.left.read(start, member(json, "scene")));
    result.scene = std::move(scene);
  }
  Scene from = result.scene.value_or(start);
  KNN_TRY(last, read_try(json, challenge, from, patches.marked));
  const bool is_blank = challenge.kind == ChallengeKind::open && trimmed(last.answer).empty();
  result.done = done && (elsewhere || !is_blank);
  result.answer = std::move(last.answer);
  result.choice = last.choice;
  result.marked = std::move(last.marked);
  from = start;
  KNN_TRY(earlier, read_list(json, name, "earlier", max_kept_tries));
  for (const Json& entry : earlier) {
    KNN_CHECK(check_keys(entry, "progress.earlier", {"answer", "choice", "marked"}));
    KNN_TRY(made, read_try(entry, challenge, from, patches.earlier));
    result.earlier.push_back(std::move(made));
  }
  return result;
}

Json result_json(const StepProgress& result, const Scene& start) {
  Scene from = result.scene.value_or(start);
  Json json = try_json({result.answer, result.choice, result.marked}, from);
  json["done"] = result.done;
  json["tries"] = result.tries;
  write_words(json, "feedback", result.feedback);
  if (result.scene) {
    json["scene"] = scene_patch(start, *result.scene);
  }
  if (result.elsewhere) {
    json["elsewhere"] = true;
  }
  from = start;
  for (const Try& each : result.earlier) {
    json["earlier"].push_back(try_json(each, from));
  }
  return json;
}

Result<Student> read_student(const Json& json) {
  KNN_TRY(name, read_words(json, "progress", "name"));
  KNN_TRY(id, read_words(json, "progress", "id"));
  return name.empty() && id.empty() ? Student() : checked_student({name, id});
}

} // namespace

Result<Lesson> read_draft(const Json& json) {
  KNN_CHECK(check_keys(json, tr_in("subject", "A lesson"),
                       {"version", "title", "summary", "marking", "ownSamples", "steps"}));
  if (member(json, "version").is_null()) {
    return Error{tr("A lesson's version must be {version}, not nothing.", format_version)};
  }
  KNN_TRY(title, read_words(json, "", "title"));
  KNN_TRY(summary, read_words(json, "", "summary"));
  KNN_TRY(steps, read_list(json, "", "steps", max_steps));
  if (steps.empty()) {
    return Error{tr("A lesson needs at least one step.")};
  }
  KNN_TRY(marking, read_marking(member(json, "marking")));
  KNN_TRY(own_samples, read_flag(json.value("ownSamples", Json(false)), "ownSamples"));
  Lesson lesson{.title = title, .summary = summary, .marking = marking, .own_samples = own_samples};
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
  return playable_lesson(std::move(lesson));
}

Json lesson_json(const Lesson& lesson) {
  if (!lesson.key.empty()) {
    return lesson.key;
  }
  Json json = {{"version", format_version}, {"title", lesson.title}};
  write_words(json, "summary", lesson.summary);
  if (lesson.marking != Marking::at_once) {
    json["marking"] = marking_key(lesson.marking);
  }
  if (lesson.own_samples) {
    json["ownSamples"] = true;
  }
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
    KNN_CHECK(check_keys(json, "progress", {"step", "furthest", "steps", "name", "id"}));
    KNN_TRY(furthest, read_index(member(json, "furthest"), "progress.furthest", count + 1));
    KNN_TRY(step, read_index(member(json, "step"), "progress.step", furthest + 1));
    KNN_TRY(results, read_list(json, "progress", "steps", count));
    KNN_TRY(student, read_student(json));
    progress = {.step = step, .furthest = furthest, .student = student};
    SceneReaders patches;
    for (const Json& entry : results) {
      const std::size_t place = progress.steps.size();
      auto result = read_result(entry, lesson.steps[place].challenge,
                                start_scene(lesson, place, student), patches);
      if (!result) {
        return in_step(place, result.error());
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
    steps.push_back(result_json(result, start_scene(lesson, steps.size(), progress.student)));
  }
  Json json = {
      {"step", progress.step}, {"furthest", progress.furthest}, {"steps", std::move(steps)}};
  write_words(json, "name", progress.student.name);
  write_words(json, "id", progress.student.id);
  return json;
}

} // namespace knn::inline format
