// The stored records: which are the latest, which a visit goes on with, and which can go.
#pragma once

#include "documents/record.hpp"

#include <optional>

namespace knn::inline documents {

struct Visit {
  Place place;
  Siblings siblings{{{}}};
  /// It asks for no link, file or embed.
  bool is_plain = false;
  /// It asks for what is inside the page's own file.
  bool is_enclosed = false;
};

/// How surely stored work is what a visit should show.
enum class Claim : std::uint8_t {
  own,       ///< this very tab was working on it
  continued, ///< it is shown, and the user is told, since they may be somebody else
  offered,   ///< it may be another page's, or the link is to be seen as it was written
};

struct Found {
  std::string id;
  Claim claim = Claim::offered;
};

class Catalogue {
public:
  Catalogue() = default;
  explicit Catalogue(std::vector<Record> records);

  /// Adds it, or replaces the record with its id.
  void put(Record record);

  /// Newest first, without copies that a later one continues. A frame sees only its host's.
  std::vector<const Record*> latest(const Place& from) const;
  /// That copy if it is still there, or else the latest of its document. Null if there is neither,
  /// or if `may_open` forbids it.
  const Record* resolve(std::string_view id, const Place& from) const;
  const Record* find(std::string_view id) const;

  /// What the visit goes on with when it asks for a scene.
  std::optional<Found> scene_for(const Visit& visit) const;
  /// Work on the lesson or hand-in with this fingerprint. If it is the one that the visit itself
  /// asks for, then work on an earlier edition of it counts too.
  std::optional<Found> attempt_for(const Visit& visit, std::string_view lesson) const;

  /// Removes that copy with those that it continues, and returns them.
  std::vector<Record> remove(std::string_view id);
  std::vector<Record> remove_unlisted_imports(const Place& from);
  /// Removes and returns what holds nothing that the user would miss.
  std::vector<Record> tidy();

private:
  /// Newest first.
  std::vector<Record> records_;
};

/// False for rows that were imported where no host could read them, in a frame whose host can.
bool may_open(const Record& record, const Place& from);

} // namespace knn::inline documents
