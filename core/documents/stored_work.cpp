// The desk's part in opening, copying out and deleting what was stored.
#include "documents/desk.hpp"
#include "format/link_reader.hpp"
#include "format/scene_file.hpp"
#include "lessons/controls.hpp"
#include "lessons/revision.hpp"
#include "text/message.hpp"

namespace knn::inline documents {
namespace {

/// `scene` without the rows of that lineage, for either task.
Scene without(Scene scene, const std::shared_ptr<const Table>& rows) {
  if (scene.other_task && scene.other_task->data.lineage.loaded == rows) {
    scene.other_task.reset();
  }
  return scene.data.lineage.loaded == rows ? seen_as(opening_scene(), scene) : scene;
}

/// What the host has changed since the work was stored applies to it: its controls, and each
/// setting whose attribute differs.
Scene with_changes_of_host(Scene scene, const Place& then, const Place& now, const Scene& asked) {
  LinkKeys changed;
  for (const Setting& row : all_settings()) {
    const std::string key = folded_key(row.key);
    const auto attribute = now.keys.find(key);
    if (attribute != now.keys.end() &&
        (!then.keys.contains(key) || then.keys.at(key) != attribute->second)) {
      changed[key] = value_text(row.get(asked.settings));
    }
  }
  std::vector<std::string> problems;
  if (Scene next = with_keys(scene, changed, problems); next.data.table == scene.data.table) {
    next.data.lineage = scene.data.lineage;
    scene = std::move(next);
  }
  scene.hide = asked.hide;
  scene.lock = asked.lock;
  return scene;
}

} // namespace

std::vector<const Record*> Desk::needed_for(std::string_view id) const {
  std::vector<const Record*> needed;
  const auto add = [&](std::string_view wanted) {
    const Record* record = catalogue().resolve(wanted, visit_.place);
    return record ? needed.emplace_back(record) : nullptr;
  };
  // Its owner may download what a frame's host must not be shown.
  const Record* record = catalogue().find(id);
  if (record != nullptr) {
    needed.push_back(record);
    record = record->kind == DocumentKind::scene ? record : add(record->beneath);
  }
  if (record != nullptr) {
    add(record->other_task);
  }
  return needed;
}

Result<Document> Desk::read(const std::string& id, const Contents& contents) {
  if (const OpenDocument* known = documents_.find(id); known && known->unstored) {
    return *known->unstored;
  }
  const Record* record = catalogue().find(id);
  if (record == nullptr || !contents.contains(id) || contents.at(id).empty()) {
    return Error{tr("It has been deleted, perhaps in another tab.")};
  }
  return record->kind == DocumentKind::draft ? contents.at(id).draft() : contents.at(id).document();
}

Result<Document> Desk::backup(const std::string& id, const Contents& contents) {
  follow();
  KNN_TRY(document, read(id, contents));
  const OpenDocument* known = documents_.find(id);
  const Record& record = known ? known->record : *catalogue().find(id);
  if (record.renamed && !document.lesson) {
    document.scene.data.name = record.name;
  }
  const Record* other = catalogue().resolve(record.other_task, visit_.place);
  if (auto theirs = read(other ? other->id : "", contents);
      theirs && theirs->scene.settings.task != document.scene.settings.task) {
    theirs->scene.other_task.reset();
    document.scene.other_task = std::make_shared<const Scene>(std::move(theirs->scene));
  }
  return std::move(document);
}

Result<Scene> Desk::restored_scene(const std::string& id, const Contents& contents) {
  KNN_TRY(document, backup(id, contents));
  const auto adopt = [&](const std::string& stored, const Scene& scene) {
    OpenDocument opened = *documents_.reopened(stored);
    if (!opened.record.listed) {
      documents_.mark_given(scene);
    }
    opened.lineage = scene.data.lineage.loaded;
    return &documents_.add(std::move(opened));
  };
  const Scene& scene = document.scene;
  OpenDocument* opened = adopt(id, scene);
  const Record* other = catalogue().resolve(opened->record.other_task, visit_.place);
  if (other && scene.other_task) {
    adopt(other->id, *scene.other_task);
  }
  return scene;
}

Status Desk::open_scene(const std::string& id, const Contents& contents, Opening opening) {
  KNN_TRY(scene, restored_scene(id, contents));
  Place& place = documents_.find(scene)->record.place;
  if (opening == Opening::chosen) {
    scene = seen_as(std::move(scene), session_->scene());
  } else if (place.framed && (place.subject.empty() || place.subject == visit_.place.subject)) {
    scene = with_changes_of_host(std::move(scene), place, visit_.place, asked_.scene);
    place = visit_.place;
  }
  show_scene(std::move(scene));
  return {};
}

Result<bool> Desk::open_attempt(const std::string& id, const Contents& contents, Opening opening) {
  KNN_TRY(document, read(id, contents));
  if (!document.lesson || !document.progress) {
    return Error{tr("It holds no lesson.")};
  }
  const OpenDocument* opened =
      opening == Opening::found && opened_.lesson ? documents_.attempt : nullptr;
  const Record* stored = catalogue().find(id);
  const bool is_revised =
      opened && stored && stored->kind == DocumentKind::attempt && !opened_.progress &&
      (stored->lesson == opened->record.lesson || stored->lesson == stored->place.subject) &&
      opened_.lesson != document.lesson;
  bool is_whole = true;
  if (is_revised) {
    Progress& progress = *document.progress;
    progress.steps[progress.shown_step()].scene = document.scene;
    CarriedProgress carried = carry_over(*document.lesson, progress, *opened_.lesson);
    if (carried.kept_steps == 0) {
      return false;
    }
    is_whole = carried.whole;
    progress = std::move(carried.progress);
    document.scene = *std::exchange(progress.steps[progress.shown_step()].scene, std::nullopt);
    document.lesson = opened_.lesson;
  }
  OpenDocument attempt = *documents_.reopened(id);
  attempt.is_whole = is_whole;
  if (opened && !attempt.record.is_preview() && (is_revised || opened_.lesson == document.lesson)) {
    attempt.record.lesson = opened->record.lesson;
    attempt.record.place =
        opened->record.lesson == visit_.place.subject ? opened->record.place : attempt.record.place;
    document.scene = seen_as(std::move(document.scene), session_->scene());
  }
  if (opened) {
    documents_.close(opened);
  }
  // Format version 1 kept the scene that a lesson covered inside the attempt.
  const bool holds_scene = document.set_aside && documents_.is_own(*document.set_aside);
  if (holds_scene) {
    documents_.note_scene(*document.set_aside);
  }
  // After a reload that scene comes back too, but never in place of other work.
  const Record* beneath = catalogue().resolve(attempt.record.beneath, visit_.place);
  if (documents_.find(player_->lesson() ? *player_->set_aside() : session_->scene())) {
    document.set_aside.reset();
  } else if (opening == Opening::found && opened_by_visit_ && beneath) {
    if (auto scene = restored_scene(beneath->id, contents)) {
      document.set_aside = *std::move(scene);
    }
  }
  begin_attempt(std::move(document), std::move(attempt));
  if (holds_scene) {
    note_attempt();
  }
  return true;
}

Result<bool> Desk::open(const std::string& id, const Contents& contents, Opening opening) {
  follow();
  const OpenDocument* known = documents_.find(id);
  const Record* record = known && known->unstored ? &known->record : catalogue().find(id);
  if (record != nullptr && !may_open(*record, visit_.place)) {
    return Error{tr("The page around this one could read the table in it. Download it instead.")};
  }
  if (record == nullptr || record->kind == DocumentKind::scene) {
    KNN_CHECK(open_scene(id, contents, opening));
    return true;
  }
  if (record->kind != DocumentKind::draft) {
    return open_attempt(id, contents, opening);
  }
  KNN_TRY(document, read(id, contents));
  if (opening == Opening::chosen) {
    leave_lesson();
  }
  builder_.emplace(*document.lesson);
  draft_seen_ = builder_->draft();
  ++drafts_opened_;
  documents_.draft = &documents_.add(*documents_.reopened(id));
  return true;
}

std::vector<Record> Desk::remove(const std::string& id) {
  const Unwatched unwatched(*this);
  std::vector<Record> removed = documents_.catalogue().remove(id);
  while (const OpenDocument* document = documents_.find(id)) {
    // A copy that was never stored takes with it the one that it was to replace.
    if (removed.empty()) {
      documents_.catalogue().put(document->record);
      removed = documents_.catalogue().remove(id);
    }
    const auto rows = document->lineage.lock();
    if (document == documents_.draft) {
      close_draft();
    } else if (document == documents_.attempt) {
      player_->leave();
    } else if (rows && player_->lesson()) {
      player_->resume(*player_->lesson(), player_->progress(), session_->scene(),
                      without(*player_->set_aside(), rows));
    } else if (rows) {
      session_->exchange({without(session_->scene(), rows), {}});
    }
    documents_.close(document);
  }
  // Nor may its rows linger in the record of a preview or of a draft's step.
  for (const Record& record : documents_.catalogue().remove_unlisted_imports(visit_.place)) {
    removed.push_back(record);
  }
  documents_.retry();
  return removed;
}

} // namespace knn::inline documents
