#include "lessons/player.hpp"

#include "lessons/controls.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline lessons {

void LessonPlayer::start(Lesson lesson) {
  Progress progress{.steps = std::vector<StepProgress>(lesson.steps.size())};
  Scene scene = lesson.steps.front().scene;
  resume(std::move(lesson), std::move(progress), std::move(scene), std::nullopt);
}

void LessonPlayer::resume(Lesson lesson, Progress progress, Scene scene,
                          std::optional<Scene> set_aside) {
  lesson_ = std::move(lesson);
  progress_ = std::move(progress);
  ++runs_;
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
    progress_ = {};
    ++changes_;
  }
}

bool LessonPlayer::can_go_to(std::size_t step) const {
  if (!lesson_ || step > progress_.steps.size()) {
    return false;
  }
  const StepProgress& here = progress_.steps[shown_step()];
  return step <= progress_.furthest ||
         (step == progress_.step + 1 && (here.done || here.tries >= tries_before_skipping));
}

void LessonPlayer::go_to(std::size_t step) {
  if (!can_go_to(step)) {
    return;
  }
  const std::size_t from = shown_step();
  arrive(step);
  if (shown_step() != from) {
    auto kept = std::exchange(progress_.steps[shown_step()].scene, std::nullopt);
    Scene scene = veiled(kept.value_or(lesson_->steps[shown_step()].scene));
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
    ++changes_;
  }
}

void LessonPlayer::record(std::string answer, bool right, std::string feedback) {
  StepProgress& here = progress_.steps[shown_step()];
  here = {right, here.tries + 1, std::move(answer), std::move(feedback)};
  ++changes_;
  const Step& step = lesson_->steps[shown_step()];
  if (right && !step.challenge.reveal.empty()) {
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
  if (lesson_->steps[shown_step()].challenge.kind == ChallengeKind::none) {
    progress_.steps[shown_step()].done = true;
  }
  ++changes_;
}

SceneWithHistory LessonPlayer::show(SceneWithHistory work) {
  work.scene = seen_as(std::move(work.scene), session_->scene());
  return session_->exchange(std::move(work));
}

Scene LessonPlayer::teachers_scene() const {
  return seen_as(veiled(lesson_->steps[shown_step()].scene), session_->scene());
}

Scene LessonPlayer::veiled(Scene scene) const {
  for (const std::string& part : lesson_->steps[shown_step()].challenge.reveal) {
    if (progress_.steps[shown_step()].done) {
      scene.hide.erase(part);
    } else {
      scene.hide.insert(part);
    }
  }
  return scene;
}

} // namespace knn::inline lessons
