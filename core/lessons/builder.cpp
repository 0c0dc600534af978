#include "lessons/builder.hpp"

#include "data/stored_size.hpp"
#include "lessons/controls.hpp"
#include "lessons/marking.hpp"
#include "text/message.hpp"

namespace knn::inline lessons {

LessonBuilder::LessonBuilder(const Scene& scene) {
  draft_.steps.push_back({.scene = for_others(scene)});
}

LessonBuilder::LessonBuilder(Lesson lesson) : draft_(translated(std::move(lesson))) {
  draft_.key.clear();
}

Result<Lesson> LessonBuilder::finished() const {
  KNN_TRY(lesson, finished_lesson(draft_));
  for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
    if (const auto status = check_feasible(lesson.steps[step]); !status) {
      return in_step(step, status.error());
    }
  }
  return std::move(lesson);
}

void LessonBuilder::describe(std::string title, std::string summary) {
  draft_.title = std::move(title);
  draft_.summary = std::move(summary);
}

void LessonBuilder::set_homework(Marking marking, bool own_samples) {
  draft_.marking = marking;
  draft_.own_samples = own_samples;
}

void LessonBuilder::edit_step(std::size_t step, StepEdit edit) {
  auto& [title, text, challenge, hide, lock] = edit;
  Step& edited = draft_.steps[step];
  // Whatever gives the class away waits for the guess.
  if (challenge.kind == ChallengeKind::prediction && challenge.reveal.empty()) {
    for (const Part& part : {page_part.regions, page_part.verdict, page_part.why}) {
      challenge.reveal.emplace(part.key);
    }
  } else if (challenge.kind != edited.challenge.kind &&
             edited.challenge.kind == ChallengeKind::prediction) {
    challenge.reveal.clear();
  }
  edited.title = title;
  edited.text = text;
  edited.challenge = challenge;
  edited.scene.hide = hide;
  edited.scene.lock = lock;
}

Status LessonBuilder::add_step(std::size_t step, const Scene& scene) {
  if (draft_.steps.size() == max_steps) {
    return Error{tr("A lesson can have at most {most} steps.", max_steps)};
  }
  KNN_CHECK(check_fits_lesson(scene.data.table));
  Step added{.scene = with_controls_of(for_others(scene), draft_.steps[step].scene)};
  draft_.steps.insert(draft_.steps.begin() + static_cast<std::ptrdiff_t>(step) + 1,
                      std::move(added));
  return {};
}

Status LessonBuilder::remove_step(std::size_t step) {
  if (draft_.steps.size() == 1) {
    return Error{tr("A lesson needs at least one step.")};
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

Status LessonBuilder::take_scene(std::size_t step, const Scene& scene) {
  KNN_CHECK(check_fits_lesson(scene.data.table));
  draft_.steps[step].scene = with_controls_of(for_others(scene), draft_.steps[step].scene);
  return {};
}

Scene LessonBuilder::workable_scene(std::size_t step, const Scene& on_screen) const {
  return seen_as(with_controls_of(draft_.steps[step].scene, Scene()), on_screen);
}

} // namespace knn::inline lessons
