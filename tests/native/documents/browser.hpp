// A browser's storage and its tabs, doing what the shell does with a desk.
#pragma once

#include "api/document_listing.hpp"
#include "api/json_of.hpp"
#include "api/sharing.hpp"
#include "format/link_helpers.hpp"
#include "scene/helpers.hpp"

namespace knn {

struct Storage {
  /// Records and titles by key, and each record's parts by id.
  std::map<Json, Json> values;
  std::map<std::string, std::vector<std::string>> parts;
  bool is_full = false;
  double time = 0;
  std::size_t tabs = 0;

  void erase(const std::vector<Record>& records) {
    for (const Record& record : records) {
      parts.erase(record.id);
      for (const Json& key : record.keys()) {
        values.erase(key);
      }
    }
  }
};

struct Address {
  std::string keys{};
  /// In a frame, unless this is empty.
  std::string host{};
  std::string page = "/";
  /// Those of the other embeds on the page.
  std::vector<std::string> above{};
  std::vector<std::string> below{};
  bool receives_imports = false;
  /// What a host's file or a link's packed part holds.
  std::optional<Document> file{};
};

class BrowserTab {
public:
  explicit BrowserTab(Storage& storage, const Address& address = {}, const std::string& own = "")
      : desk(session, player, "tab" + std::to_string(++storage.tabs)), storage_(&storage) {
    std::vector<std::string> embeds = address.above;
    embeds.push_back(address.keys);
    embeds.insert(embeds.end(), address.below.begin(), address.below.end());
    const Siblings siblings = Siblings::among(embeds, address.above.size());
    const bool framed = !address.host.empty();
    read_records();
    desk.begin_visit({{framed, address.host, address.receives_imports, address.page,
                       siblings.keys[siblings.own]},
                      siblings,
                      !framed && address.keys.empty() && !address.file});
    if (!address.file && address.keys.empty()) {
      REQUIRE(open_link(desk, {}, {}, "", framed ? Sender::host : Sender::address));
    } else {
      const Document asked =
          address.file ? *address.file : *read_link(keys_of(address.keys), std::string()).document;
      REQUIRE(desk.receive(asked, framed ? Sender::host : Sender::address));
    }
    desk.end_visit();
    go_on({own});
  }

  void send(const Command& command) {
    REQUIRE(refusal(session.dispatch(command)) == "");
    save();
  }

  void draw(double x) {
    const auto& classes = session.scene().data.classes;
    send(AddPoints{{{x, 1}}, classes.empty() ? Label(0.0) : classes.front().label});
  }

  /// Two rows, of which the first holds `mark`.
  void import(const std::string& name, double mark) {
    const Json x = Json::array({Json::array({mark, 0}), Json::array({1, 1})});
    const Scene made =
        *patched(opening_scene(), {{"data", {{"X", x}, {"y", Json::array({"a", "b"})}}}});
    send(LoadTable{
        name, made.data.table, {Task::classification, made.data.target, made.data.features}});
  }

  void start_lesson(const Lesson& lesson) {
    read_records();
    REQUIRE(desk.receive(lesson_document(lesson), Sender::address));
    go_on({});
  }

  void answer(const std::string& text) {
    player.record(text, true, "");
    save();
  }

  Json list() {
    save();
    read_records();
    return json_of(listing(desk));
  }

  std::vector<std::string> names() {
    std::vector<std::string> all;
    for (const Json& entry : list()) {
      all.push_back(entry["name"]);
    }
    return all;
  }

  Document backup(const std::string& id) { return *desk.backup(id, contents(id)); }

  void open(const std::string& id) {
    REQUIRE(refusal(desk.open(id, contents(id), Opening::chosen)) == "");
    save();
  }

  void remove(const std::string& id) {
    read_records();
    storage_->erase(desk.remove(id));
    save();
  }

  void save() {
    while (const auto write = desk.documents().next_write(++storage_->time)) {
      const Json key = Json::array({"record", write->record.id});
      const bool fits = !storage_->is_full && (!write->stored || storage_->values.contains(key));
      auto parts = storage_->parts[write->record.id];
      parts.resize(write->packing.part_count());
      for (std::size_t part = 0; part < parts.size(); ++part) {
        if (!write->stored || !write->packing.has_same_part(part, *write->stored)) {
          parts[part] = write->packing.part(part);
        }
      }
      if (fits) {
        storage_->values[key] = record_json(write->record);
        storage_->parts[write->record.id] = parts;
      }
      desk.documents().end_write(*write, fits);
      if (!write->stored) {
        read_records();
        storage_->erase(desk.documents().catalogue().tidy());
      }
    }
  }

  std::string id() { return desk.current() ? desk.current()->record.id : ""; }
  std::size_t rows() const { return session.scene().data.table.row_count(); }

  Session session;
  LessonPlayer player{session};
  Desk desk;
  /// What the last visit or lesson came upon.
  std::optional<Claim> claim;

private:
  void read_records() {
    Json entries = Json::array();
    for (const auto& [key, value] : storage_->values) {
      entries.push_back(Json::array({key, value}));
    }
    desk.documents().catalogue() = Catalogue(knn::read_records(entries));
  }

  Contents contents(const std::string& id) {
    Contents all;
    for (const Record* record : desk.needed_for(id)) {
      for (const std::string& part : storage_->parts[record->id]) {
        all[record->id].add(part);
      }
    }
    return all;
  }

  void go_on(const std::vector<std::string>& own) {
    const auto found = desk.earlier_work(own);
    claim.reset();
    if (found && (found->claim == Claim::offered ||
                  *desk.open(found->id, contents(found->id), Opening::found))) {
      claim = found->claim;
    }
    save();
  }

  Storage* storage_;
};

using Names = std::vector<std::string>;

} // namespace knn
