// Documents: in links and files, and in the browser's storage.
#include "api/document_listing.hpp"
#include "api/storage.hpp"
#include "bindings/page/js_json.hpp"
#include "bindings/page/page.hpp"
#include "documents/unused_columns.hpp"
#include "format/link_writer.hpp"
#include "format/scene_file.hpp"

namespace knn::inline bindings {

OpenDocuments& supplied(Tag<OpenDocuments>) { return supplied(Tag<Desk>{}).documents(); }

namespace {

using Text = const std::string&;

// clang-format off
EMSCRIPTEN_BINDINGS(sharing) {
  expose<open_link>("openLink");
  expose<apply_link_keys>("applyLinkKeys");
  expose<open_scene_file>("openSceneFile");
  expose<check_file_size>("checkSceneFileSize");
  expose<[](const ByteString& start) { return is_scene_file(start); }>("startsSceneFile");
  expose<[] { return max_link_length; }>("maxLinkLength");
  expose<[] { return max_link_bytes; }>("maxLinkBytes");
  expose<[] { return Contents(); }>("newContents");
  expose<[](Contents& it, Text id, const ByteString& bytes) { it[id].add(bytes); }>("Contents.add");
  expose<destroy<Contents>>("Contents.delete");
  expose<[](Session& it, LessonPlayer& player) { return holds_import(current_document(it, player)); }>("holdsImportedRows");

  expose<[](Session& it, LessonPlayer& player) { return Snapshot(shared_document(it, player)); }>("snapshot");
  expose<[](Desk& it) { return snapshot_of_draft(*it.builder()); }>("snapshotOfDraft");
  expose<[](Desk& it, Session& session, LessonPlayer& player) { return std::optional<Snapshot>(address_document(it, session, player)); }>("snapshotOfAddress");
  expose<[](Snapshot& it) { return title_of(it.document); }>("Snapshot.title");
  expose<[](Snapshot& it) { return it.document.is_draft; }>("Snapshot.isDraft");
  expose<[](Snapshot& it) { return holds_import(it.document); }>("Snapshot.hasImportedRows");
  expose<[](Snapshot& it) { return unused_columns(it.document); }>("Snapshot.unusedColumns");
  expose<[](Snapshot& it, const std::vector<std::string>& kept) { return Snapshot(for_sharing(it.document, kept)); }>("Snapshot.shared");
  expose<[](Snapshot& it) { return it.document.progress.has_value(); }>("Snapshot.hasAnswers");
  expose<[](Snapshot& it) { return Snapshot(lesson_document(*it.document.lesson)); }>("Snapshot.withoutAnswers");
  expose<&Snapshot::link>("Snapshot.link");
  expose<[](Snapshot& it) { return scene_file_json(it.document); }>("Snapshot.json");
  expose<[](Snapshot& it) { return it.packing.part_count(); }>("Snapshot.partCount");
  expose<[](Snapshot& it, std::size_t index) { return ByteString{it.packing.part(index)}; }>("Snapshot.part");
  expose<destroy<Snapshot>>("Snapshot.delete");
}

EMSCRIPTEN_BINDINGS(storage) {
  expose<[](OpenDocuments& it, Text entries) { it.catalogue() = Catalogue(read_records(Json::parse(entries, nullptr, false))); }>("learnStorage");
  expose<begin_visit>("beginVisit");
  expose<end_visit>("endVisit");
  expose<earlier_work>("earlierWork");
  expose<needed_for>("neededFor");
  expose<&Desk::open>("openStored");
  expose<stored_backup>("backup");
  expose<listing>("listing");
  expose<work_at_risk>("workAtRisk");
  expose<[](Desk& it) { return it.current() ? it.current()->record.id : ""; }>("currentId");
  expose<[](OpenDocuments& it) { return it.draft ? it.draft->record.id : ""; }>("draftId");
  expose<[](Desk& it) { return it.current() && it.current()->record.kind == DocumentKind::hand_in; }>("showsHandIn");
  expose<[](Desk& it) { return it.current() && !it.current()->is_whole; }>("hasLeftAnswersBehind");
  expose<&Desk::shows_lesson_of_visit>("showsLessonOfVisit");
  expose<&Desk::is_home_of_lesson>("isHomeOfLesson");
  expose<&Desk::has_left_exercise>("hasLeftExercise");
  expose<&Desk::revisit>("revisit");
  expose<&Desk::start_afresh>("startAfresh");
  expose<&OpenDocuments::is_unstored>("isUnstored");
  expose<&OpenDocuments::rename>("renameDocument");
  expose<[](Desk& it, Text id) { return storage_keys(it.remove(id)); }>("removeDocument");
  expose<[](OpenDocuments& it) { return storage_keys(it.catalogue().tidy()); }>("tidyStorage");

  expose<&OpenDocuments::next_write>("nextWrite");
  expose<&OpenDocuments::end_write>("endWrite");
  expose<[](Write& it) { return record_json(it.record); }>("Write.record");
  expose<[](Write& it) { return !it.stored; }>("Write.isWhole");
  expose<[](Write& it) { return it.packing.part_count(); }>("Write.partCount");
  expose<changed_part>("Write.part");
  expose<destroy<Write>>("Write.delete");
}
// clang-format on

} // namespace
} // namespace knn::inline bindings
