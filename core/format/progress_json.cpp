#include "format/json_pieces.hpp"
#include "format/lesson_json.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline format {
namespace {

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
