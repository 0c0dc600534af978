#include "api/builder_form.hpp"

#include "format/challenge_json.hpp"
#include "format/json_pieces.hpp"
#include "lessons/controls.hpp"
#include "lessons/variables.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline api {
namespace {

/// "Iris, 150 points, k = 5".
std::string scene_text(const Scene& scene) {
  return scene.data.name + ", " + counted(scene.data.table.row_count(), "point") +
         ", k = " + std::to_string(scene.settings.model.k) + (scene.probe ? ", probe pinned" : "");
}

Json choice_json(const Choice& choice) {
  return {{"value", choice.key}, {"label", tr(choice.label)}};
}

Json choices_json(std::span<const Choice> choices) {
  Json list = Json::array();
  for (const Choice& choice : choices) {
    list.push_back(choice_json(choice));
  }
  return list;
}

} // namespace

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

Json draft_view(const LessonBuilder& builder, const Scene& on_screen) {
  const Lesson& draft = builder.draft();
  Json steps = Json::array();
  for (const Step& step : draft.steps) {
    steps.push_back(
        {{"title", step.title},
         {"text", step.text},
         {"challenge", challenge_json(step.challenge)},
         {"hide", step.scene.hide},
         {"lock", step.scene.lock},
         {"scene", scene_text(step.scene)},
         {"onScreen", with_controls_of(for_others(on_screen), step.scene) == step.scene}});
  }
  return {{"title", draft.title}, {"summary", draft.summary}, {"steps", std::move(steps)}};
}

Json builder_menus() {
  std::vector<Choice> variables = model_variables();
  for (const Setting& row : all_settings()) {
    if (row.scope != Scope::display) {
      variables.push_back({row.key, row.label});
    }
  }
  Json controls = Json::array();
  for (const Part& control : all_controls()) {
    Json row = choice_json({control.key, control.label});
    row.update({{"help", tr(control.help)},
                {"hide", control.traits.can_hide},
                {"lock", control.traits.can_lock},
                {"common", control.traits.common}});
    controls.push_back(std::move(row));
  }
  return {{"kinds", choices_json(challenge_kinds())},
          {"relations", choices_json(relations())},
          {"figures", choices_json(variables)},
          {"controls", std::move(controls)},
          {"mostChoices", max_choices},
          {"longestText", max_text_length}};
}

} // namespace knn::inline api
