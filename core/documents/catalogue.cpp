#include "documents/catalogue.hpp"

#include "base/sorting.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace knn::inline documents {
namespace {

bool same_host(const Place& a, const Place& b) { return a.framed == b.framed && a.host == b.host; }

bool is_visible(const Record& record, const Place& from) {
  const std::string& student = record.place.student;
  const bool is_anothers = !student.empty() && !from.student.empty() && student != from.student;
  return !is_anothers && (!from.framed || same_host(record.place, from));
}

std::set<std::string> continued_versions(const std::vector<Record>& records) {
  std::set<std::string> versions;
  for (const Record& record : records) {
    versions.insert(record.continues);
  }
  return versions;
}

/// Whether the work began in this very embed, or outside a frame in this copy of the page.
bool began_here(const Record& record, const Visit& visit) {
  return !visit.place.page.empty() && same_page(record.place.page, visit.place.page) &&
         visit.siblings.inherits(record.place);
}

bool same_start(const Place& then, const Place& now) {
  return then.subject.empty() ? difference(then.keys, now.keys) == 0 : then.subject == now.subject;
}

/// The newest of this host's that `fits`, unless the visit may not open it. If two tabs went on
/// with one attempt, it is the copy that got further: the newer may be from a tab that lay open.
std::optional<Found> newest(const Catalogue& catalogue, const Visit& visit, Claim claim,
                            const std::function<bool(const Record&)>& fits) {
  const Record* found = nullptr;
  for (const Record* record : catalogue.latest(visit.place)) {
    const bool is_better = found == nullptr || (record->document() == found->document() &&
                                                record->steps_done > found->steps_done);
    if (is_better && same_host(record->place, visit.place) && fits(*record)) {
      found = record;
    }
  }
  return found != nullptr && may_open(*found, visit.place) ? std::optional(Found{found->id, claim})
                                                           : std::nullopt;
}

} // namespace

bool may_open(const Record& record, const Place& from) {
  return is_visible(record, from) &&
         !(from.receives_imports && record.imported && !record.place.receives_imports);
}

Catalogue::Catalogue(std::vector<Record> records) : records_(std::move(records)) {
  sort_by(records_, [](const Record& record) { return -record.saved_at; });
}

void Catalogue::put(Record record) {
  std::erase_if(records_, [&](const Record& other) { return other.id == record.id; });
  records_.insert(records_.begin(), std::move(record));
}

std::vector<const Record*> Catalogue::latest(const Place& from) const {
  const std::set<std::string> continued = continued_versions(records_);
  std::vector<const Record*> found;
  for (const Record& record : records_) {
    if (is_visible(record, from) && !continued.contains(record.version())) {
      found.push_back(&record);
    }
  }
  return found;
}

const Record* Catalogue::find(std::string_view id) const {
  const auto found = std::ranges::find(records_, id, &Record::id);
  return found == records_.end() ? nullptr : &*found;
}

const Record* Catalogue::resolve(std::string_view id, const Place& from) const {
  const Record* record = find(id);
  if (record == nullptr) {
    const auto other = std::ranges::find(records_, id.substr(0, id.find('.')), &Record::document);
    record = other == records_.end() ? nullptr : &*other;
  }
  return record != nullptr && may_open(*record, from) ? record : nullptr;
}

std::optional<Found> Catalogue::scene_for(const Visit& visit) const {
  const Place& now = visit.place;
  const auto was_on_screen = [](const Record& record) {
    return record.kind == DocumentKind::scene ||
           (record.kind == DocumentKind::attempt && record.listed && !record.aside);
  };
  if (visit.is_plain) {
    return newest(*this, visit, Claim::continued, [&](const Record& record) {
      return was_on_screen(record) && !record.aside && same_path(record.place.page, now.page);
    });
  }
  // Work from before the host changed an attribute counts only if there is none since.
  for (const bool unchanged : {true, false}) {
    const auto own = newest(*this, visit, Claim::continued, [&](const Record& record) {
      return now.framed && was_on_screen(record) && same_start(record.place, now) &&
             began_here(record, visit) &&
             (!unchanged || difference(record.place.keys, now.keys) == 0);
    });
    if (own) {
      return own;
    }
  }
  return newest(*this, visit, Claim::offered, [&](const Record& record) {
    return was_on_screen(record) && (record.listed || record.aside) &&
           same_start(record.place, now) && difference(record.place.keys, now.keys) == 0 &&
           visit.siblings.inherits(record.place) &&
           (!now.framed || now.page.empty() || same_path(record.place.page, now.page));
  });
}

std::optional<Found> Catalogue::attempt_for(const Visit& visit, std::string_view lesson) const {
  const Place& now = visit.place;
  const bool is_asked_for = lesson == now.subject;
  auto same = newest(*this, visit, Claim::continued, [&](const Record& record) {
    const bool page_is_unknown = now.page.empty() || record.place.page.empty();
    const bool in_place =
        page_is_unknown ? visit.siblings.inherits(record.place) : began_here(record, visit);
    return record.listed && record.lesson == lesson && (!now.framed || !is_asked_for || in_place);
  });
  if (same && find(same->id)->kind == DocumentKind::hand_in) {
    return Found{same->id, Claim::own}; // it is just as it was sent
  }
  if (same || !is_asked_for) {
    return same;
  }
  const auto edition = newest(*this, visit, Claim::continued, [&](const Record& record) {
    return record.kind == DocumentKind::attempt && record.listed &&
           record.lesson == record.place.subject &&
           (began_here(record, visit) || now.page.empty()) &&
           ((now.framed && !now.page.empty()) || difference(record.place.keys, now.keys) == 0);
  });
  return edition ? edition : newest(*this, visit, Claim::offered, [&](const Record& record) {
    return record.listed && record.lesson == lesson && visit.siblings.inherits(record.place);
  });
}

std::vector<Record> Catalogue::remove(std::string_view id) {
  std::vector<Record> removed;
  for (auto at = std::ranges::find(records_, id, &Record::id); at != records_.end();) {
    removed.push_back(std::move(*at));
    records_.erase(at);
    at = std::ranges::find(records_, removed.back().continues, &Record::version);
  }
  return removed;
}

std::vector<Record> Catalogue::remove_unlisted_imports(const Place& from) {
  const auto spare = std::ranges::stable_partition(records_, [&](const Record& record) {
    return record.listed || !record.imported || !is_visible(record, from);
  });
  std::vector<Record> removed(spare.begin(), spare.end());
  records_.erase(spare.begin(), spare.end());
  return removed;
}

std::vector<Record> Catalogue::tidy() {
  // A few continued copies stay, since their tabs may still be open. Unlisted records are small,
  // and each embed may need one.
  constexpr std::size_t most_continued = 5;
  constexpr std::size_t most_unlisted = 200;
  const std::set<std::string> continued = continued_versions(records_);
  std::size_t continued_count = 0;
  std::size_t unlisted_count = 0;
  std::vector<std::string> spare;
  for (const Record& record : records_) {
    if (continued.contains(record.version()) ? ++continued_count > most_continued
                                             : !record.listed && ++unlisted_count > most_unlisted) {
      spare.push_back(record.id);
    }
  }
  std::vector<Record> removed;
  for (const std::string& id : spare) {
    std::ranges::move(remove(id), std::back_inserter(removed));
  }
  return removed;
}

} // namespace knn::inline documents
