// What a link, a scene file, a downloaded page and saved work each hold.
#pragma once

#include "lessons/player.hpp"

namespace knn::inline format {

struct Document {
  /// What is on screen.
  Scene scene;
  std::optional<Lesson> lesson{};
  /// Nothing for a lesson that starts afresh.
  std::optional<Progress> progress{};
  /// The student's own scene, to which leaving the lesson returns.
  std::optional<Scene> set_aside{};
  /// The lesson is its author's, may be unfinished, and opens in the builder.
  bool is_draft = false;
};

/// The scene with its other task, and the lesson and progress around it. Without the drag that may
/// be under way.
Document current_document(const Session& session, const LessonPlayer& player);

/// What is on screen, for others: no rows of the user's for the other task, and each mark of a
/// lesson beside the scene that earned it.
Document shared_document(const Session& session, const LessonPlayer& player);

/// Whether the student has done nothing in the running lesson.
bool is_at_start(const LessonPlayer& player);

Document draft_document(Lesson draft);

/// A lesson at its start.
Document lesson_document(Lesson lesson);

/// Shows it, whatever is locked. The scene that was there is one undo step away, or is set aside.
void open_document(Document document, Session& session, LessonPlayer& player);

/// For lists of saved work and for file names: the name of the table, or of the lesson.
std::string title_of(const Document& document);

/// Whether it hides or locks something, with no lesson to leave.
bool is_restricted(const Document& document);

/// Calls `visit` with each scene in it, but for the one set aside.
template <class Visit> void for_each_scene(Document& document, Visit visit) {
  const auto with_other_task = [&](Scene& scene) {
    visit(scene);
    if (scene.other_task) {
      Scene other = *scene.other_task;
      visit(other);
      scene.other_task = std::make_shared<const Scene>(std::move(other));
    }
  };
  with_other_task(document.scene);
  for (std::size_t i = 0; document.lesson && i < document.lesson->steps.size(); ++i) {
    with_other_task(document.lesson->steps[i].scene);
    if (!document.progress) {
      continue;
    }
    StepProgress& result = document.progress->steps[i];
    std::vector<std::optional<Scene>*> scenes = {&result.scene, &result.marked};
    for (Try& each : result.earlier) {
      scenes.push_back(&each.marked);
    }
    for (std::optional<Scene>* scene : scenes) {
      if (*scene) {
        with_other_task(**scene);
      }
    }
  }
}

} // namespace knn::inline format
