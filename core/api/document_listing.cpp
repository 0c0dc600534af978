#include "api/document_listing.hpp"

#include "analysis/dataset_title.hpp"

namespace knn::inline api {
namespace {

std::string shown_name(const Record& record) {
  return record.renamed ? record.name : shown_data_name(record.name);
}

} // namespace

std::vector<Listed> listing(Desk& desk) {
  const OpenDocument* current = desk.current();
  std::vector<Listed> list;
  for (const Record& record : desk.documents().listed()) {
    const OpenDocument* open = desk.documents().find(record.id);
    list.push_back({record, open && (open == current || open == desk.documents().draft),
                    desk.documents().is_unstored(record.id), may_open(record, desk.visit().place)});
    list.back().name = shown_name(record);
  }
  return list;
}

std::optional<EarlierWork> earlier_work(Desk& desk, const std::vector<std::string>& own) {
  const std::optional<Found> found = desk.earlier_work(own);
  if (!found) {
    return std::nullopt;
  }
  const Record& record = *desk.catalogue().find(found->id);
  EarlierWork work{record, found->claim, record.listed || !record.other_task.empty()};
  work.name = shown_name(record);
  return work;
}

std::optional<Document> address_document(Desk& desk, const Session& session,
                                         const LessonPlayer& player) {
  const OpenDocument* current = desk.current();
  Document document =
      player.lesson() ? lesson_document(*player.lesson()) : shared_document(session, player);
  const bool is_private =
      holds_import(document) || (current && current->record.kind == DocumentKind::hand_in) ||
      (current && !player.lesson() && current->record.listed && current->record.imported);
  return is_private ? std::nullopt : std::optional(std::move(document));
}

std::string work_at_risk(Desk& desk, bool address_holds_screen) {
  const OpenDocument* current = desk.current();
  for (const OpenDocument& document : desk.documents().all()) {
    const Record& record = document.record;
    const bool is_scene = record.kind == DocumentKind::scene;
    const bool is_safe =
        is_scene &&
        (record.place.framed ? !record.imported : address_holds_screen && &document == current);
    // A student hears of it before the first answer.
    const bool matters = record.listed || (&document == current && !record.lesson.empty());
    if (document.has_failed && matters && !is_safe) {
      return record.id;
    }
  }
  return {};
}

} // namespace knn::inline api
