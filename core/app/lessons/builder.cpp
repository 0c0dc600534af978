#include "app/lessons/builder.hpp"

#include "app/lessons/challenge_form.hpp"
#include "app/lessons/controls.hpp"
#include "app/lessons/feasibility.hpp"
#include "app/lessons/figures.hpp"
#include "app/lessons/json_pieces.hpp"
#include "app/lessons/lesson_form.hpp"

#include <nlohmann/json.hpp>

namespace knn {
namespace {

/// "Iris, 150 points, k = 5".
std::string scene_text(const Scene& scene) {
  return scene.data.name + ", " + counted(scene.data.table.row_count(), "point") +
         ", k = " + std::to_string(scene.settings.model.k) + (scene.probe ? ", probe pinned" : "");
}

Json choice_json(const Choice& choice) { return {{"value", choice.key}, {"label", choice.label}}; }

Json choices_json(std::span<const Choice> choices) {
  Json list = Json::array();
  for (const Choice& choice : choices) {
    list.push_back(choice_json(choice));
  }
  return list;
}

} // namespace

LessonBuilder::LessonBuilder(const Scene& scene) {
  draft_.steps.push_back({.scene = for_others(scene)});
}

LessonBuilder::LessonBuilder(Lesson lesson) : draft_(std::move(lesson)) { draft_.key.clear(); }

Result<Lesson> LessonBuilder::finished() const {
  KNN_TRY(lesson, finished_lesson(draft_));
  for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
    if (const auto status = check_feasible(lesson.steps[step]); !status) {
      return in_step(step, status.error());
    }
  }
  return std::move(lesson);
}

Status LessonBuilder::describe(const Json& json) {
  KNN_TRY(title, read_words(json, "", "title"));
  KNN_TRY(summary, read_words(json, "", "summary"));
  draft_.title = title;
  draft_.summary = summary;
  return {};
}

Status LessonBuilder::edit_step(std::size_t step, const Json& json) {
  KNN_TRY(title, read_words(json, "", "title"));
  KNN_TRY(text, read_words(json, "", "text"));
  KNN_TRY(challenge, read_challenge(member(json, "challenge")));
  KNN_TRY(hide, read_parts(json, "", "hide"));
  KNN_TRY(lock, read_parts(json, "", "lock"));
  Step& edited = draft_.steps[step];
  // Whatever gives the class away waits for the guess.
  const PartSet giveaways = {"regions", "verdict", "why"};
  if (challenge.kind == ChallengeKind::prediction && challenge.reveal.empty()) {
    challenge.reveal = giveaways;
  } else if (challenge.kind != edited.challenge.kind &&
             edited.challenge.kind == ChallengeKind::prediction) {
    challenge.reveal.clear();
  }
  edited.title = title;
  edited.text = text;
  edited.challenge = challenge;
  edited.scene.hide = hide;
  edited.scene.lock = lock;
  return {};
}

Status LessonBuilder::add_step(std::size_t step, const Scene& scene) {
  if (draft_.steps.size() == max_steps) {
    return Error{"A lesson can have at most " + counted(max_steps, "step") + "."};
  }
  Step added{.scene = with_controls_of(for_others(scene), draft_.steps[step].scene)};
  draft_.steps.insert(draft_.steps.begin() + static_cast<std::ptrdiff_t>(step) + 1,
                      std::move(added));
  return {};
}

Status LessonBuilder::remove_step(std::size_t step) {
  if (draft_.steps.size() == 1) {
    return Error{"A lesson needs at least one step."};
  }
  draft_.steps.erase(draft_.steps.begin() + static_cast<std::ptrdiff_t>(step));
  return {};
}

void LessonBuilder::swap_steps(std::size_t step, std::size_t other) {
  std::swap(draft_.steps[step], draft_.steps[other]);
}

void LessonBuilder::spread_controls(std::size_t step) {
  const Scene model = draft_.steps[step].scene;
  for (Step& each : draft_.steps) {
    each.scene = with_controls_of(each.scene, model);
  }
}

void LessonBuilder::take_scene(std::size_t step, const Scene& scene) {
  draft_.steps[step].scene = with_controls_of(for_others(scene), draft_.steps[step].scene);
}

Scene LessonBuilder::workable_scene(std::size_t step, const Scene& on_screen) const {
  return seen_as(with_controls_of(draft_.steps[step].scene, Scene()), on_screen);
}

Json LessonBuilder::view(const Scene& on_screen) const {
  Json steps = Json::array();
  for (const Step& step : draft_.steps) {
    steps.push_back(
        {{"title", step.title},
         {"text", step.text},
         {"challenge", challenge_json(step.challenge)},
         {"hide", step.scene.hide},
         {"lock", step.scene.lock},
         {"scene", scene_text(step.scene)},
         {"onScreen", with_controls_of(for_others(on_screen), step.scene) == step.scene}});
  }
  return {{"title", draft_.title}, {"summary", draft_.summary}, {"steps", std::move(steps)}};
}

Json builder_menus() {
  std::vector<Choice> figures = model_figures();
  for (const Setting& row : all_settings()) {
    if (row.scope != Scope::display) {
      figures.push_back({row.key, row.label});
    }
  }
  Json controls = Json::array();
  for (const Control& control : all_controls()) {
    Json row = choice_json(control.name);
    row.update({{"help", control.name.help},
                {"hide", control.can_hide},
                {"lock", control.can_lock},
                {"common", control.common}});
    controls.push_back(std::move(row));
  }
  return {{"kinds", choices_json(challenge_kinds())},
          {"relations", choices_json(relations())},
          {"figures", choices_json(figures)},
          {"controls", std::move(controls)},
          {"mostChoices", max_choices},
          {"longestText", max_text_length}};
}

} // namespace knn
