#include "api/course_platform.hpp"

#include "documents/gradebook.hpp"
#include "documents/unused_columns.hpp"
#include "lessons/controls.hpp"

#include <cmath>

namespace knn::inline api {

Result<Snapshot> for_students(const Snapshot& teachers) {
  if (!teachers.document.is_draft) {
    return teachers;
  }
  KNN_TRY(lesson, LessonBuilder(*teachers.document.lesson).finished());
  return Snapshot(for_sharing(draft_document(std::move(lesson)), {}));
}

Result<Snapshot> snapshot_of_lesson(std::string_view key) {
  KNN_TRY(lesson, builtin_lesson(key));
  return Snapshot(lesson_document(std::move(lesson)));
}

Result<Snapshot> snapshot_of_lesson_file(const ByteString& bytes) {
  KNN_TRY(document, read_lesson_file(bytes));
  return Snapshot(std::move(document));
}

Result<std::string> join_platform(Desk& desk, LessonPlayer& player, const Session& session,
                                  Student student, const ByteString& resume_data) {
  KNN_TRY(known, checked_student(std::move(student)));
  const Lesson lesson = *player.lesson();
  Progress local = player.progress();
  local.steps[local.shown_step()].scene = for_others(session.scene());
  const bool is_theirs = student_key(local.student) == student_key(known);

  Progress progress{.steps = std::vector<StepProgress>(lesson.steps.size()), .student = known};
  std::string notice;
  if (!resume_data.empty()) {
    if (auto saved = read_resume_data(resume_data, lesson, known)) {
      progress = *std::move(saved);
    } else {
      notice = tr("The answers that the course platform kept could not be opened.") + " " +
               saved.error().message;
    }
    progress = is_theirs ? fuller_of(local, std::move(progress)) : progress;
  }
  if (!is_at_start(player) && !(is_theirs && progress.steps == local.steps)) {
    desk.revisit();
  }
  const std::size_t shown = progress.shown_step();
  Scene scene = progress.steps[shown].scene.value_or(start_scene(lesson, shown, known));
  player.resume(lesson, std::move(progress), std::move(scene), std::nullopt);
  return notice;
}

Standing standing_of(const LessonPlayer& player) {
  const Lesson& lesson = *player.lesson();
  const Progress& progress = player.progress();
  Standing standing{.complete = true};
  double earned = 0;
  double possible = 0;
  for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
    const Step& step = lesson.steps[place];
    const StepProgress& result = progress.steps[place];
    standing.tries += result.tries;
    standing.complete &=
        is_settled(step.challenge, result) || progress.furthest == lesson.steps.size();
    if (lesson.marking == Marking::later || step.challenge.kind == ChallengeKind::open) {
      standing.needs_hand_in = true;
    } else {
      possible += worth(step);
      earned += result.done ? worth(step) : 0;
    }
  }
  if (possible > 0) {
    standing.score = std::round(10'000 * earned / possible) / 100;
  }
  return standing;
}

} // namespace knn::inline api
