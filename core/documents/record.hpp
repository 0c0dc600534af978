// What the browser's storage says of one copy of a document.
//
// A tab that changes a document writes a copy of its own, which `continues` the one that it opened.
// So no copy has two writers, and tabs need no locks: if two change one document, both copies stay.
//
// Keys are lists. ["record", id] is a record, ["title", id] the name that its owner gave it, and
// ["part", id, n] the parts of its packed contents. Format version 1 wrote ["slot", place, id] and
// ["text", place, embed, "lesson-draft"]. Those are read where they lie, since a copy of that page
// may still be using them.
#pragma once

#include "documents/place.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>

namespace knn::inline documents {

enum class DocumentKind : std::uint8_t { scene, attempt, hand_in, draft };

/// "scene", "attempt", "hand-in" or "draft".
std::string_view kind_key(DocumentKind kind);

struct Record {
  /// "document.copy": the copies of one document share what comes before the dot.
  std::string id;
  DocumentKind kind = DocumentKind::scene;
  /// Grows with each write of this copy.
  double revision = 0;
  /// The `version` of the copy that this one takes the place of.
  std::string continues{};
  std::string name{};
  /// By its owner, so that it no longer follows the table's or the lesson's.
  bool renamed = false;
  std::size_t rows = 0;
  /// Milliseconds since 1970.
  double saved_at = 0;
  /// It holds something that the user made. The rest only lets a reload find the same screen.
  bool listed = false;
  /// It holds rows from the user's own file.
  bool imported = false;
  /// A visit to the plain address must not land in it: it hides or locks controls, or was left.
  bool aside = false;
  /// The fingerprint of an attempt's lesson, or the digest of a hand-in. Empty for a preview.
  std::string lesson{};
  /// How many steps an attempt's lesson has, and how many of them are done.
  std::size_t steps = 0;
  std::size_t steps_done = 0;
  /// The ids of the user's own rows for the other task, and of the scene that a lesson covers.
  std::string other_task{};
  std::string beneath{};
  Place place{};
  /// Where format version 1 stored it. Null otherwise.
  nlohmann::json released_key{};

  std::string_view document() const { return std::string_view(id).substr(0, id.find('.')); }
  std::string version() const;
  /// For an attempt: whether it is the builder's preview, whose answers are nobody's work.
  bool is_preview() const { return lesson.empty() && !listed; }
  /// Its contents are the values of the keys that start with this one.
  nlohmann::json contents_key() const;
  /// Deleting the keys that start with these leaves nothing of it.
  std::vector<nlohmann::json> keys() const;
};

nlohmann::json record_json(const Record& record);

/// From a list of `[key, value]`. Whatever is not a record is passed over.
std::vector<Record> read_records(const nlohmann::json& entries);

} // namespace knn::inline documents
