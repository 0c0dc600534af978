#include "documents/record.hpp"

#include "base/digest.hpp"
#include "format/json_input.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace knn::inline documents {
namespace {

constexpr auto kind_keys =
    std::to_array<std::string_view>({"scene", "attempt", "hand-in", "draft"});

/// Calls `visit(key, member)` for each member that is stored as it is.
template <class AnyRecord, class Visit> void for_each_member(AnyRecord& record, Visit visit) {
  visit("id", record.id);
  visit("revision", record.revision);
  visit("continues", record.continues);
  visit("name", record.name);
  visit("renamed", record.renamed);
  visit("rows", record.rows);
  visit("savedAt", record.saved_at);
  visit("listed", record.listed);
  visit("imported", record.imported);
  visit("aside", record.aside);
  visit("lesson", record.lesson);
  visit("steps", record.steps);
  visit("stepsDone", record.steps_done);
  visit("otherTask", record.other_task);
  visit("beneath", record.beneath);
  visit("framed", record.place.framed);
  visit("host", record.place.host);
  visit("receivesImports", record.place.receives_imports);
  visit("page", record.place.page);
  visit("twin", record.place.twin);
  visit("subject", record.place.subject);
  visit("student", record.place.student);
}

/// A value of another type leaves `target` as it is.
template <class T> void read_into(T& target, const Json& value) {
  const Json like = target;
  if (value.type() == like.type() || (value.is_number() && like.is_number() && value >= 0)) {
    target = value.get<T>();
  }
}

std::string text_in(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }

Record read_record(const Json& json) {
  Record record;
  for_each_member(record,
                  [&](const char* key, auto& field) { read_into(field, member(json, key)); });
  const auto kind = std::ranges::find(kind_keys, text_in(member(json, "kind")));
  record.kind = static_cast<DocumentKind>(kind == kind_keys.end() ? 0 : kind - kind_keys.begin());
  for (const auto& [key, value] : member(json, "keys").items()) {
    record.place.keys[key] = text_in(value);
  }
  return record;
}

/// `where` was "PATH", or in a frame "PATH in HOST". `start` was the link's keys. In a frame they
/// came after `[name, position, receives imports]`, and before " NAME SIZE" of a host's file.
Place released_place(const std::string& where, std::string_view start) {
  const std::size_t in = where.rfind(" in ");
  Place place{.framed = in != std::string::npos, .page = where};
  if (!place.framed) {
    place.keys = place_keys(start);
    return place;
  }
  place.host = where.substr(in + 4);
  const std::size_t end = std::min(start.find("],false]"), start.find("],true]"));
  const std::size_t keys = end == std::string_view::npos ? 0 : start.find(']', end + 1) + 1;
  const Json embed = Json::parse(start.substr(0, keys), nullptr, false);
  const bool known = embed.is_array() && embed.size() == 3;
  place.page = known ? text_in(embed[0]) : "";
  place.receives_imports = known && embed[2] == true;
  if (place.page == place.host + "/") {
    place.page.clear();
  } else if (const std::size_t last = place.page.find_last_not_of("0123456789");
             last != std::string::npos && place.page[last] == '#') {
    place.page.resize(last + 1); // an element with no id was known by its position
  }
  const std::string_view rest = start.substr(keys);
  const std::size_t file = std::min(rest.find(' '), rest.size());
  place.keys = place_keys(rest.substr(0, file));
  if (file < rest.size()) {
    place.keys["file"] = rest.substr(file + 1, rest.rfind(' ') - file - 1);
  }
  return place;
}

/// Every slot is listed: one that another claimed to continue may have been other work.
Record released_slot(const Json& slot) {
  Record record = read_record(slot);
  record.revision = record.saved_at;
  record.continues.clear();
  record.name = text_in(member(slot, "title"));
  if (constexpr std::string_view lesson = "Lesson: "; record.name.starts_with(lesson)) {
    record.kind = DocumentKind::attempt;
    record.name.erase(0, lesson.size());
  }
  record.listed = record.imported = true;
  record.aside = member(slot, "restricted") == true;
  record.place = released_place(text_in(member(slot, "place")), text_in(member(slot, "start")));
  return record;
}

Record released_draft(const Json& key, const Json& text) {
  const Result<Json> draft = parse_json(text_in(text), "");
  return {.id = Digest().add(json_text(key)).text(),
          .kind = DocumentKind::draft,
          .revision = static_cast<double>(text_in(text).size()),
          .name = draft ? text_in(member(*draft, "title")) : "",
          .listed = true,
          .place = released_place(text_in(key[1]), text_in(key[2]))};
}

} // namespace

std::string_view kind_key(DocumentKind kind) {
  return kind_keys.at(static_cast<std::size_t>(kind));
}

std::string Record::version() const { return id + "@" + exact_text(revision); }

Json Record::contents_key() const {
  return kind == DocumentKind::draft && !released_key.is_null() ? released_key
                                                                : Json::array({"part", id});
}

std::vector<Json> Record::keys() const {
  return {released_key.is_null() ? Json::array({"record", id}) : released_key,
          Json::array({"title", id}), contents_key()};
}

Json record_json(const Record& record) {
  Json json = {{"kind", kind_key(record.kind)}, {"keys", record.place.keys}};
  for_each_member(record, [&](const char* key, const auto& field) { json[key] = field; });
  return json;
}

std::vector<Record> read_records(const Json& entries) {
  std::vector<Record> records;
  std::map<std::string, std::string> titles;
  for (const Json& entry : entries) {
    if (!entry.is_array() || entry.size() != 2 || !entry[0].is_array() || entry[0].size() < 2) {
      continue;
    }
    const Json& key = entry[0];
    if (key[0] == "record") {
      records.push_back(read_record(entry[1]));
    } else if (key[0] == "title") {
      titles[text_in(key[1])] = text_in(entry[1]);
    } else if (key[0] == "slot" || (key[0] == "text" && key.size() == 4)) {
      records.push_back(key[0] == "slot" ? released_slot(entry[1]) : released_draft(key, entry[1]));
      records.back().released_key = key;
    }
  }
  for (Record& record : records) {
    if (const auto title = titles.find(record.id); title != titles.end()) {
      record.name = title->second;
      record.renamed = record.listed = true;
    }
  }
  return records;
}

} // namespace knn::inline documents
