#include "format/document.hpp"

#include "format/scene_json.hpp"

namespace knn::inline format {
namespace {

/// An author's whole scene, or a value that a scene already had, is never refused.
void impose(Session& session, const Command& command) {
  static_cast<void>(session.dispatch(command, Origin::author));
}

void open_lesson(Document document, Session& session, LessonPlayer& player) {
  const Settings wanted = document.scene.settings;
  const Progress fresh{.steps = std::vector<StepProgress>(document.lesson->steps.size())};
  player.resume(std::move(*document.lesson), document.progress.value_or(fresh),
                std::move(document.scene), std::move(document.set_aside));
  // A lesson keeps the viewer's theme, but `#lesson=vote&theme=dark` asks for one.
  for (const Setting& row : all_settings()) {
    if (row.scope == Scope::display && row.get(wanted) != row.get(Settings())) {
      impose(session, SetSetting{std::string(row.key), row.get(wanted)});
    }
  }
}

} // namespace

bool is_at_start(const LessonPlayer& player) {
  const Progress& progress = player.progress();
  const StepProgress& first = progress.steps.front();
  return progress.furthest == 0 && first.tries == 0 && first.answer.empty() &&
         !progress.student.is_known() && !player.is_changed();
}

Document current_document(const Session& session, const LessonPlayer& player) {
  Document document{session.committed_scene()};
  if (player.lesson() != nullptr) {
    document.lesson = *player.lesson();
    document.progress = player.progress();
  }
  return document;
}

Document shared_document(const Session& session, const LessonPlayer& player) {
  if (player.lesson() != nullptr && is_at_start(player)) {
    return lesson_document(*player.lesson());
  }
  Document document = current_document(session, player);
  if (document.progress) {
    HandIn handed = hand_in(*std::move(document.progress), document.scene);
    document.progress = std::move(handed.progress);
    document.scene = std::move(handed.scene);
  }
  if (auto& other = document.scene.other_task; other && !table_is_from_source(*other)) {
    other.reset();
  }
  return document;
}

Document lesson_document(Lesson lesson) {
  Scene first = lesson.steps.front().scene;
  return {std::move(first), std::move(lesson)};
}

Document draft_document(Lesson draft) {
  Document document = lesson_document(std::move(draft));
  document.is_draft = true;
  return document;
}

void open_document(Document document, Session& session, LessonPlayer& player) {
  if (document.lesson) {
    open_lesson(std::move(document), session, player);
  } else {
    player.leave();
    impose(session, ReplaceScene{std::move(document.scene)});
  }
}

std::string title_of(const Document& document) {
  return document.lesson ? translated(*document.lesson).title : document.scene.data.name;
}

bool is_restricted(const Document& document) {
  return !document.lesson && !(document.scene.hide.empty() && document.scene.lock.empty());
}

} // namespace knn::inline format
