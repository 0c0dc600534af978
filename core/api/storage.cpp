#include "api/storage.hpp"

#include "format/json_input.hpp"

namespace knn::inline api {

void begin_visit(Desk& desk, VisitPlace place) {
  const auto siblings = Siblings::among(place.embeds, place.position);
  place.keys = siblings.keys[siblings.own];
  desk.begin_visit({static_cast<const Place&>(place), siblings, place.is_plain, place.is_enclosed});
}

std::string end_visit(Desk& desk) {
  desk.end_visit();
  return json_text(record_json({.place = desk.visit().place}));
}

std::vector<std::pair<std::string, Json>> needed_for(const Desk& desk, const std::string& id) {
  std::vector<std::pair<std::string, Json>> needed;
  for (const Record* record : desk.needed_for(id)) {
    needed.emplace_back(record->id, record->contents_key());
  }
  return needed;
}

Result<Snapshot> stored_backup(Desk& desk, const std::string& id, const Contents& contents) {
  KNN_TRY(document, desk.backup(id, contents));
  return Snapshot(std::move(document));
}

std::optional<ByteString> changed_part(const Write& write, std::size_t index) {
  const bool is_stored = write.stored && write.packing.has_same_part(index, *write.stored);
  return is_stored ? std::nullopt : std::optional(ByteString{write.packing.part(index)});
}

std::vector<Json> storage_keys(const std::vector<Record>& records) {
  std::vector<Json> keys;
  for (const Record& record : records) {
    std::ranges::copy(record.keys(), std::back_inserter(keys));
  }
  return keys;
}

} // namespace knn::inline api
