// Writing a document as a link or a file.
#include "bindings/page/lessons.hpp"
#include "bindings/page/snapshot.hpp"
#include "documents/unused_columns.hpp"
#include "format/link_writer.hpp"
#include "format/scene_file.hpp"

namespace knn::inline bindings {
namespace {

Result<Val> link_of(const Snapshot& snapshot) {
  static LinkWriter writer;
  const auto link = writer.write(snapshot.document);
  return link
             ? object_of({{"readable", Val(link->readable)}, {"packed", bytes_value(link->packed)}})
             : Val::undefined();
}

Result<Val> json_of(const Snapshot& snapshot) {
  const auto text = scene_file_json(snapshot.document);
  return text ? Val(*text) : Val::undefined();
}

Result<Val> part_of(const Snapshot& snapshot, std::size_t index) {
  return bytes_value(snapshot.packing.part(index));
}

Result<Val> unused_in(const Snapshot& snapshot) {
  Val names = Val::array();
  for (const std::string& name : unused_columns(snapshot.document)) {
    names.call<void>("push", name);
  }
  return names;
}

Result<Val> shared(const Snapshot& snapshot, const Val& kept) {
  return Val(
      Snapshot(for_sharing(snapshot.document, emscripten::vecFromJSArray<std::string>(kept))));
}

Result<Val> snapshot_of_screen() {
  return Val(Snapshot(shared_document(page_workspace().session(), page_lessons())));
}

Result<Val> snapshot_of_draft() {
  KNN_TRY(lesson, page_desk().builder()->finished());
  return Val(Snapshot(draft_document(std::move(lesson))));
}

EMSCRIPTEN_BINDINGS(link_writing) {
  emscripten::class_<Snapshot>("Snapshot")
      .function(
          "title", +[](const Snapshot& it) { return title_of(it.document); })
      .function(
          "hasImportedRows", +[](const Snapshot& it) { return holds_import(it.document); })
      .function("unusedColumns", &Answering<unused_in>::call)
      .function("shared", &Answering<shared>::call)
      .function("link", &Answering<link_of>::call)
      .function("json", &Answering<json_of>::call)
      .function(
          "partCount", +[](const Snapshot& it) { return it.packing.part_count(); })
      .function("part", &Answering<part_of>::call);
  expose<snapshot_of_screen>("snapshot");
  expose<snapshot_of_draft>("snapshotOfDraft");
  emscripten::constant("maxLinkLength", max_link_length);
  emscripten::constant("maxLinkBytes", max_link_bytes);
  emscripten::constant("maxPackedBytes", max_packed_bytes);
}

} // namespace
} // namespace knn::inline bindings
