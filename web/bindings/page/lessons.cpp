// The running lesson, and the teacher's draft.
#include "api/builder_form.hpp"
#include "api/lesson_presenter.hpp"
#include "bindings/page/page.hpp"

namespace knn::inline bindings {

LessonPresenter& supplied(Tag<LessonPresenter>) {
  static LessonPresenter presenter(supplied(Tag<Workspace>{}), supplied(Tag<LessonPlayer>{}));
  return presenter;
}

/// Only while there is a draft.
LessonBuilder& supplied(Tag<LessonBuilder>) { return *supplied(Tag<Desk>{}).builder(); }
const Scene& supplied(Tag<Scene>) { return supplied(Tag<Session>{}).scene(); }

EMSCRIPTEN_BINDINGS(lessons) {
  expose<start_lesson>("startLesson");
  expose<&Desk::leave_lesson>("leaveLesson");
  expose<&LessonPlayer::go_to>("goToStep");
  expose<&LessonPlayer::reset>("resetStep");
  expose<&LessonPlayer::write>("writeAnswer");
  expose<[](LessonPlayer& it, const std::string& name) { return it.identify({name}); }>("giveName");
  expose<&LessonPresenter::refresh>("measureStep");
  expose<&LessonPresenter::answer>("answerStep");
  expose<&LessonPresenter::view>("lessonView");
  expose<progress_report>("lessonReport");

  expose<builder_menus>("builderMenus");
  expose<may_build>("mayBuild");
  expose<&Desk::close_draft>("closeDraft");
  expose<&Desk::drafts_opened>("draftsOpened");
  expose<draft_from_scene>("draftFromScene");
  expose<draft_from_lesson>("draftFromLesson");
  expose<draft_from_file>("draftFromFile");
  expose<draft_view>("draftView");
  expose<save_draft>("saveDraft");
  expose<&LessonBuilder::add_step>("addDraftStep");
  expose<&LessonBuilder::remove_step>("removeDraftStep");
  expose<&LessonBuilder::swap_steps>("swapDraftSteps");
  expose<&LessonBuilder::spread_controls>("spreadDraftControls");
  expose<&LessonBuilder::take_scene>("takeDraftScene");
  expose<&Desk::show_step>("showDraftScene");
  expose<check_draft>("checkDraft");
  expose<begin_trial>("beginTrial");
  expose<[](Trial& it, const Budget& budget) { return it.step(budget); }>("Trial.step");
  expose<[](Trial& it) { return *it.value; }>("Trial.warnings");
  expose<destroy<Trial>>("Trial.delete");
  expose<preview_draft>("previewDraft");
  expose<&Desk::is_previewing>("isPreviewing");
}

} // namespace knn::inline bindings
