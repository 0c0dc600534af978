// Saved work. shell/page/storage/native.ts has the types.
#include "api/document_listing.hpp"
#include "bindings/page/lessons.hpp"
#include "bindings/page/snapshot.hpp"
#include "format/json_input.hpp"

namespace knn::inline bindings {
namespace {

using Text = const std::string&;

Desk& desk() { return page_desk(); }

std::vector<std::string> texts(const Val& list) {
  return emscripten::vecFromJSArray<std::string>(list);
}

Contents contents_from(const Val& entries) {
  Contents contents;
  for (const Val& entry : entries) {
    contents[entry[0].as<std::string>()] = entry[1].as<std::string>();
  }
  return contents;
}

std::string keys_of(const std::vector<Record>& records) {
  Json keys = Json::array();
  for (const Record& record : records) {
    std::ranges::copy(record.keys(), std::back_inserter(keys));
  }
  return json_text(keys);
}

void learn_storage(Text entries) {
  desk().documents().catalogue() = Catalogue(read_records(Json::parse(entries, nullptr, false)));
}

void begin_visit(const Val& visit) {
  const auto siblings =
      Siblings::among(texts(visit["embeds"]), visit["position"].as<std::size_t>());
  desk().begin_visit({.place = {.framed = visit["framed"].isTrue(),
                                .host = visit["host"].as<std::string>(),
                                .receives_imports = visit["receivesImports"].isTrue(),
                                .page = visit["page"].as<std::string>(),
                                .keys = siblings.keys[siblings.own]},
                      .siblings = siblings,
                      .is_plain = visit["isPlain"].isTrue()});
}

/// What tells this embed from the others in its tab.
std::string end_visit() {
  desk().end_visit();
  return json_text(record_json({.place = desk().visit().place}));
}

std::string needed_for(Text id) {
  Json needed = Json::array();
  for (const Record* record : desk().needed_for(id)) {
    needed.push_back(Json::array({record->id, record->contents_key()}));
  }
  return json_text(needed);
}

Result<Val> open_stored(Text id, const Val& contents, bool chosen) {
  KNN_TRY(opened,
          desk().open(id, contents_from(contents), chosen ? Opening::chosen : Opening::found));
  return Val(opened);
}

Result<Val> backup(Text id, const Val& contents) {
  KNN_TRY(document, desk().backup(id, contents_from(contents)));
  return Val(Snapshot(std::move(document)));
}

Result<Val> snapshot_of_address() {
  auto document = address_document(desk(), page_workspace().session(), page_lessons());
  return document ? Val(Snapshot(*std::move(document))) : Val::undefined();
}

Result<Val> next_write(double now) {
  auto write = desk().documents().next_write(now);
  return write ? Val(*std::move(write)) : Val::undefined();
}

Result<Val> changed_part(const Write& write, std::size_t index) {
  return write.stored && write.packing.has_same_part(index, *write.stored)
             ? Val::undefined()
             : bytes_value(write.packing.part(index));
}

std::string current_id() {
  const OpenDocument* current = desk().current();
  return current ? current->record.id : "";
}

EMSCRIPTEN_BINDINGS(documents) {
  using emscripten::function;
  // clang-format off
  emscripten::class_<Write>("Write")
      .function("record", +[](const Write& it) { return json_text(record_json(it.record)); })
      .function("isWhole", +[](const Write& it) { return !it.stored; })
      .function("partCount", +[](const Write& it) { return it.packing.part_count(); })
      .function("part", &Answering<changed_part>::call)
      .function("end", +[](const Write& it, bool succeeded) { desk().documents().end_write(it, succeeded); });
  expose<next_write>("nextWrite");
  expose<open_stored>("openStored");
  expose<backup>("backup");
  expose<snapshot_of_address>("snapshotOfAddress");
  function("learnStorage", &learn_storage);
  function("beginVisit", &begin_visit);
  function("endVisit", &end_visit);
  function("neededFor", &needed_for);
  function("currentId", &current_id);
  function("earlierWork", +[](const Val& own) { return json_text(earlier_work_json(desk(), texts(own))); });
  function("listing", +[] { return json_text(listing(desk())); });
  function("workAtRisk", +[](bool in_address) { return work_at_risk(desk(), in_address); });
  function("isUnstored", +[](Text id) { return desk().documents().is_unstored(id); });
  function("showsLessonOfVisit", +[] { return desk().shows_lesson_of_visit(); });
  function("hasLeftExercise", +[] { return desk().has_left_exercise(); });
  function("revisit", +[] { desk().revisit(); });
  function("startAfresh", +[] { desk().start_afresh(); });
  function("renameDocument", +[](Text id, Text name) { desk().documents().rename(id, name); });
  function("removeDocument", +[](Text id) { return keys_of(desk().remove(id)); });
  function("tidyStorage", +[] { return keys_of(desk().documents().catalogue().tidy()); });
  // clang-format on
}

} // namespace
} // namespace knn::inline bindings
