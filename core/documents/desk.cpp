// Following the screen, and opening new work. stored_work.cpp opens what was stored.
#include "documents/desk.hpp"

#include "data/table_digest.hpp"
#include "documents/fingerprint.hpp"
#include "lessons/controls.hpp"
#include "lessons/revision.hpp"
#include "scene/first_screen.hpp"

#include <algorithm>

namespace knn::inline documents {
namespace {

bool same_rows(const Scene& a, const Scene& b) {
  return a.data.lineage.loaded == b.data.lineage.loaded;
}

/// The same scene as the start of other work.
Scene renewed(Scene scene) {
  scene.data.lineage = Lineage::of(scene.data.table);
  if (scene.other_task) {
    scene.other_task = std::make_shared<const Scene>(renewed(*scene.other_task));
  }
  return scene;
}

/// What `Place::subject` and `Record::lesson` know it by.
std::string identity_of(const Document& document) {
  Digest digest;
  if (!document.lesson) {
    return add_table(digest, document.scene.data.table).text();
  }
  return document.progress ? digest.add(pack(document).part(0)).text()
                           : lesson_fingerprint(*document.lesson);
}

/// Changes with each answer that is given or checked.
std::string answers_in(const Progress& progress) {
  Digest digest;
  for (const StepProgress& step : progress.steps) {
    digest.add(step.answer).add_bits(step.tries);
  }
  return digest.text();
}

bool is_written_in(const Lesson& draft) {
  const Step& first = draft.steps.front();
  return draft.steps.size() > 1 ||
         !(draft.title + draft.summary + first.title + first.text + first.challenge.text).empty();
}

} // namespace

Desk::Desk(Session& session, LessonPlayer& player, std::string writer)
    : session_(&session), player_(&player), documents_(std::move(writer)), asked_{session.scene()} {
  session.on_commit = [this](const Scene& before, Origin origin) { committed(before, origin); };
}

OpenDocuments& Desk::documents() {
  follow();
  return documents_;
}

const OpenDocument* Desk::current() {
  follow();
  return player_->lesson() ? documents_.attempt : documents_.find(session_->committed_scene());
}

void Desk::committed(const Scene& before, Origin origin) {
  const Scene& now = session_->scene();
  if (!watching_ || arriving_) {
    return;
  }
  if (origin == Origin::author && visit_.place.framed && !now.data.imported &&
      !same_rows(before, now)) {
    documents_.mark_given(now);
  }
  if (player_->lesson() == nullptr) {
    documents_.note_scene(now);
    return;
  }
  if (before.data.table != now.data.table) {
    answers_sent_.clear();
  }
  // An attempt holds one table for each step, so rows that give way to others get a document.
  const Scene& teachers = player_->start_of_step();
  if (!same_rows(before, now) && before.data.table != teachers.data.table &&
      documents_.is_own(before)) {
    Scene freed = before;
    freed.hide = freed.lock = {};
    freed.other_task.reset();
    documents_.note_scene(std::move(freed));
  }
}

void Desk::follow() {
  if (!watching_) {
    return;
  }
  if (documents_.attempt && changes_seen_ != session_->commits() + player_->changes()) {
    note_attempt();
  }
  if (documents_.draft && draft_seen_ != builder_->draft()) {
    draft_seen_ = builder_->draft();
    documents_.draft->record.listed |= is_written_in(*draft_seen_);
    documents_.note(*documents_.draft, draft_document(*draft_seen_));
  }
}

void Desk::note_attempt() {
  changes_seen_ = session_->commits() + player_->changes();
  // A hand-in stays as it was sent. Whoever answers or draws in it goes on in a copy.
  if (const OpenDocument& open = *documents_.attempt;
      open.record.kind == DocumentKind::hand_in && (open.record.revision > 0 || open.unstored)) {
    if (answers_sent_ == answers_in(player_->progress())) {
      return;
    }
    documents_.attempt = &documents_.add(documents_.fresh(DocumentKind::attempt));
    documents_.attempt->record.lesson = lesson_fingerprint(*player_->lesson());
  }
  Record& record = documents_.attempt->record;
  record.listed = record.listed || (!is_previewing() && !is_at_start(*player_));
  const OpenDocument* beneath = documents_.find(*player_->set_aside());
  record.beneath = beneath ? beneath->record.id : "";
  documents_.note(*documents_.attempt, current_document(*session_, *player_));
}

void Desk::begin_attempt(Document document, OpenDocument attempt) {
  const Unwatched unwatched(*this);
  if (const Scene& covered = session_->committed_scene();
      !player_->lesson() && !document.set_aside && !documents_.find(covered) &&
      covered != opening_scene() && covered != first_screen()) {
    documents_.note_scene(covered);
  }
  end_attempt();
  open_document(std::move(document), *session_, *player_);
  attempt.record.aside = false;
  answers_sent_ = answers_in(player_->progress());
  documents_.attempt = &documents_.add(std::move(attempt));
  changes_seen_ = session_->commits() + player_->changes();
  if (documents_.attempt->ours) {
    note_attempt();
  }
}

void Desk::end_attempt() {
  OpenDocument* attempt = documents_.attempt;
  if (attempt && attempt->record.listed && attempt->record.kind == DocumentKind::attempt) {
    attempt->record.aside = true;
    note_attempt();
  } else if (attempt && !attempt->record.listed && attempt->record.revision == 0) {
    documents_.close(attempt);
  }
  documents_.attempt = nullptr;
}

void Desk::leave_lesson() {
  const Unwatched unwatched(*this);
  end_attempt();
  player_->leave();
}

void Desk::show_scene(Scene scene) {
  const Unwatched unwatched(*this);
  end_attempt();
  open_document({scene}, *session_, *player_);
  // A scene that equals the one on screen is no change to the session, but it is other work.
  if (!same_rows(scene, session_->scene())) {
    session_->exchange({std::move(scene), {}});
  }
}

void Desk::open_anew(Document document) {
  opened_ = document.lesson && !document.is_draft ? document : Document();
  opened_by_visit_ = false;
  just_opened_ = opened_.lesson.has_value();
  if (document.is_draft) {
    begin_draft(LessonBuilder(*std::move(document.lesson)));
  } else if (document.lesson) {
    // An embed that starts in the middle of a lesson is an exercise like any other.
    const bool is_hand_in = document.progress && !(arriving_ && visit_.place.framed);
    OpenDocument attempt =
        documents_.fresh(is_hand_in ? DocumentKind::hand_in : DocumentKind::attempt);
    attempt.record.lesson = identity_of(document);
    attempt.record.listed = is_hand_in;
    begin_attempt(std::move(document), std::move(attempt));
  } else {
    const Scene scene = renewed(std::move(document.scene));
    if (visit_.place.framed && !scene.data.imported) {
      documents_.mark_given(scene);
    }
    show_scene(scene);
  }
}

Status Desk::receive(Document document, Sender sender) {
  KNN_CHECK(admit(document, sender, session_->scene()));
  const bool is_scene = !document.lesson;
  open_anew(std::move(document));
  if (is_scene && !arriving_) {
    documents_.note_scene(session_->scene()).record.imported |= sender == Sender::student;
  }
  return {};
}

void Desk::start_afresh() {
  Document document = opened_.lesson ? opened_ : asked_;
  document.scene = seen_as(std::move(document.scene), session_->scene());
  // In a lesson too, nothing that came back with the earlier work stays within reach of undo.
  if (opened_by_visit_) {
    documents_.move_to(visit_.place);
    show_scene(renewed(asked_.lesson ? opening_scene() : document.scene));
    session_->exchange({session_->scene(), {}});
  }
  if (document.lesson) {
    open_anew(std::move(document));
    just_opened_ = false;
  } else {
    if (visit_.place.framed) {
      documents_.mark_given(session_->scene());
    }
    documents_.note_scene(session_->scene());
  }
}

std::optional<Found> Desk::earlier_work(const std::vector<std::string>& own) {
  if (!std::exchange(just_opened_, false)) {
    return std::nullopt;
  }
  for (const std::string& id : own) {
    // An embedded exercise comes back with the page, even if it was closed.
    const Record* record = catalogue().resolve(id, visit_.place);
    if (record && (!visit_.place.framed || !asked_.lesson ||
                   (record->kind != DocumentKind::scene && !record->aside &&
                    record->place.subject == visit_.place.subject))) {
      return Found{record->id, Claim::own};
    }
  }
  return opened_.lesson ? catalogue().attempt_for(visit_, identity_of(opened_))
                        : catalogue().scene_for(visit_);
}

void Desk::begin_visit(Visit visit) {
  follow();
  visit_ = std::move(visit);
  visit_.place.twin = visit_.siblings.twin();
  documents_.move_to(visit_.place);
  opened_ = {};
  arriving_ = true;
}

void Desk::end_visit() {
  arriving_ = false;
  opened_by_visit_ = just_opened_ = true;
  // A host's table, and its attributes, go straight into the session.
  opened_.scene = opened_.lesson ? session_->scene() : Scene();
  asked_ = opened_;
  asked_.scene = session_->scene();
  if (visit_.place.framed && !asked_.lesson) {
    documents_.mark_given(asked_.scene);
  }
  visit_.place.subject = identity_of(asked_);
  documents_.move_to(visit_.place);
  if (documents_.attempt && asked_.lesson) {
    documents_.attempt->record.place = visit_.place;
  }
}

bool Desk::shows_lesson_of_visit() const {
  return documents_.attempt && documents_.attempt->record.kind == DocumentKind::attempt &&
         documents_.attempt->record.lesson == visit_.place.subject;
}

bool Desk::has_left_exercise() {
  if (is_home_of_lesson()) {
    return player_->lesson() == nullptr;
  }
  if (!visit_.place.framed) {
    return false;
  }
  const OpenDocument* shown = current();
  return is_restricted(asked_) && shown && shown->record.kind == DocumentKind::scene &&
         shown->record.place.subject != visit_.place.subject;
}

void Desk::revisit() {
  open_anew(asked_);
  opened_by_visit_ = just_opened_ = true;
}

void Desk::begin_draft(LessonBuilder builder) {
  leave_lesson();
  builder_ = std::move(builder);
  draft_seen_.reset();
  ++drafts_opened_;
  documents_.draft = &documents_.add(documents_.fresh(DocumentKind::draft));
}

void Desk::show_step(std::size_t step) {
  // As other work, or going back to a step would take back what was done to its table since.
  Scene scene = renewed(builder_->workable_scene(step, session_->scene()));
  scene.other_task = session_->scene().other_task;
  if (scene.settings.task != session_->scene().settings.task) {
    Scene other = session_->scene();
    other.other_task.reset();
    scene.other_task = std::make_shared<const Scene>(std::move(other));
  }
  documents_.mark_given(scene);
  show_scene(scene);
  documents_.note_scene(std::move(scene)).record.aside = true; // the draft is the work, not this
}

void Desk::close_draft() {
  follow();
  documents_.draft = nullptr;
  builder_.reset();
  ++drafts_opened_;
}

void Desk::preview(Lesson lesson) {
  begin_attempt(lesson_document(std::move(lesson)), documents_.fresh(DocumentKind::attempt));
}

bool Desk::is_previewing() const {
  return documents_.attempt && documents_.attempt->record.is_preview();
}

} // namespace knn::inline documents
