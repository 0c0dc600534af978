#include "lessons/player.hpp"

#include "base/limits.hpp"
#include "lessons/controls.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline lessons {
namespace {

/// A table for each try would soon pass what saved work can hold, unless they are small.
void drop_big_tables(std::vector<Try>& earlier, const Table& latest) {
  constexpr std::size_t most_cells = max_cells / (max_steps * max_kept_tries);
  for (Try& each : earlier) {
    const Table& table = each.marked ? each.marked->data.table : latest;
    if (table.row_count() * table.columns.size() > most_cells && table != latest) {
      each.marked.reset();
    }
  }
}

} // namespace

void LessonPlayer::start(Lesson lesson) {
  Progress progress{.steps = std::vector<StepProgress>(lesson.steps.size())};
  Scene scene = lesson.steps.front().scene;
  resume(std::move(lesson), std::move(progress), std::move(scene), std::nullopt);
}

void LessonPlayer::resume(Lesson lesson, Progress progress, Scene scene,
                          std::optional<Scene> set_aside) {
  lesson_ = students_copy(std::move(lesson));
  progress_ = std::move(progress);
  ++runs_;
  restore_marked(progress_, *lesson_, scene);
  progress_.steps[shown_step()].scene.reset();
  arrive(progress_.step);
  if (set_aside) {
    session_->exchange({veiled(std::move(scene)), {}});
    set_aside_ = SceneWithHistory{std::move(*set_aside), {}};
  } else if (SceneWithHistory before = show({veiled(std::move(scene)), {}}); !set_aside_) {
    set_aside_ = std::move(before);
  }
}

void LessonPlayer::leave() {
  if (set_aside_) {
    show(std::move(*set_aside_));
    set_aside_.reset();
    lesson_.reset();
    start_.reset();
    progress_ = {};
    ++changes_;
  }
}

bool LessonPlayer::needs_name() const {
  return lesson_ && lesson_->own_samples && !progress_.student.is_known();
}

bool LessonPlayer::can_rename() const {
  const auto is_answered = [](const StepProgress& step) {
    return step.tries > 0 || !step.answer.empty();
  };
  return lesson_ && progress_.student.id.empty() &&
         (!lesson_->own_samples || needs_name() ||
          std::ranges::none_of(progress_.steps, is_answered));
}

Status LessonPlayer::identify(Student student) {
  KNN_TRY(checked_one, checked_student(std::move(student)));
  const bool is_other = student_key(checked_one) != student_key(progress_.student);
  if (!lesson_ || (is_other && !can_rename())) {
    return Error{tr("The name chose your sample, so it cannot change once you have answered.")};
  }
  progress_.student = std::move(checked_one);
  ++changes_;
  if (is_other && lesson_->own_samples) {
    for (StepProgress& step : progress_.steps) {
      step.scene.reset();
    }
    arrive(progress_.step);
    show({veiled(*start_), {}});
  }
  return {};
}

bool LessonPlayer::can_go_to(std::size_t step) const {
  if (!lesson_ || step > progress_.steps.size() || needs_name()) {
    return false;
  }
  const StepProgress& here = progress_.steps[shown_step()];
  const bool may_go_on = lesson_->marking == Marking::later ||
                         is_settled(lesson_->steps[shown_step()].challenge, here) ||
                         here.tries >= tries_before_skipping;
  return step <= progress_.furthest || (step == progress_.step + 1 && may_go_on);
}

void LessonPlayer::go_to(std::size_t step) {
  if (!can_go_to(step)) {
    return;
  }
  const std::size_t from = shown_step();
  arrive(step);
  if (shown_step() != from) {
    auto kept = std::exchange(progress_.steps[shown_step()].scene, std::nullopt);
    Scene scene = veiled(kept.value_or(*start_));
    progress_.steps[from].scene = show({std::move(scene), {}}).scene;
  }
}

void LessonPlayer::reset() {
  if (lesson_) {
    // An author's whole scene is never refused.
    static_cast<void>(session_->dispatch(ReplaceScene{teachers_scene()}, Origin::author));
  }
}

void LessonPlayer::write(std::string answer) {
  if (lesson_ && lesson_->steps[shown_step()].challenge.kind == ChallengeKind::open) {
    StepProgress& here = progress_.steps[shown_step()];
    here.done = here.tries > 0 && !trimmed(answer).empty();
    here.answer = std::move(answer);
    here.elsewhere = false;
    ++changes_;
  }
}

bool LessonPlayer::can_answer() const {
  if (!lesson_ || needs_name()) {
    return false;
  }
  const Challenge& challenge = lesson_->steps[shown_step()].challenge;
  const StepProgress& here = progress_.steps[shown_step()];
  const bool may_change = lesson_->marking == Marking::later &&
                          challenge.kind != ChallengeKind::none &&
                          challenge.kind != ChallengeKind::open;
  return (!here.done || may_change) && tries_left(challenge, here) != 0U;
}

void LessonPlayer::record(std::string answer, bool right, std::string feedback,
                          std::optional<std::size_t> choice) {
  StepProgress& here = progress_.steps[shown_step()];
  const Step& step = lesson_->steps[shown_step()];
  std::vector<Try> earlier = std::move(here.earlier);
  if (here.tries > 0 && step.challenge.kind != ChallengeKind::open &&
      earlier.size() < max_kept_tries) {
    earlier.push_back({std::move(here.answer), here.choice, std::move(here.marked)});
    drop_big_tables(earlier, session_->scene().data.table);
  }
  here = {.done = right,
          .tries = here.tries + 1,
          .answer = std::move(answer),
          .feedback = std::move(feedback),
          .choice = choice,
          .earlier = std::move(earlier)};
  ++changes_;
  if (right && lesson_->marking == Marking::at_once && !step.challenge.reveal.empty()) {
    Scene scene = session_->scene();
    std::erase_if(scene.hide,
                  [&](const auto& part) { return step.challenge.reveal.contains(part); });
    show({std::move(scene), {}});
  }
  if (step.challenge.kind != ChallengeKind::open) {
    here.marked = for_others(session_->scene());
  }
}

void LessonPlayer::allow_skipping() {
  progress_.furthest = std::max(progress_.furthest, shown_step() + 1);
  ++changes_;
}

void LessonPlayer::arrive(std::size_t step) {
  progress_.step = step;
  progress_.furthest = std::max(progress_.furthest, step);
  start_ = start_scene(*lesson_, shown_step(), progress_.student);
  if (lesson_->steps[shown_step()].challenge.kind == ChallengeKind::none) {
    progress_.steps[shown_step()].done = true;
  }
  ++changes_;
}

SceneWithHistory LessonPlayer::show(SceneWithHistory work) {
  work.scene = seen_as(std::move(work.scene), session_->scene());
  return session_->exchange(std::move(work));
}

Scene LessonPlayer::teachers_scene() const { return seen_as(veiled(*start_), session_->scene()); }

Scene LessonPlayer::veiled(Scene scene) const {
  for (const std::string& part : lesson_->steps[shown_step()].challenge.reveal) {
    if (progress_.steps[shown_step()].done && lesson_->marking == Marking::at_once) {
      scene.hide.erase(part);
    } else {
      scene.hide.insert(part);
    }
  }
  return scene;
}

} // namespace knn::inline lessons
