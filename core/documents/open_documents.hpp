// The documents that a tab has touched, and the writes that keep their stored copies up to date.
#pragma once

#include "documents/catalogue.hpp"
#include "format/packing.hpp"
#include "text/words.hpp"

#include <list>

namespace knn::inline documents {

struct OpenDocument {
  /// Until the first change, that of the copy that was opened.
  Record record;
  /// Whether this tab writes the copy that `record` names.
  bool ours = true;
  /// False if that copy holds more than was opened, so that no later one may take its place.
  bool is_whole = true;
  /// Of a scene. While undo can reach those rows, the document stays open.
  std::weak_ptr<const Table> lineage{};
  /// As of the last change, and only until that has been stored.
  std::optional<Document> unstored{};
  bool is_due = false;
  bool has_failed = false;
  std::size_t writes_under_way = 0;
  /// What storage holds, so that the parts that are still the same need not be written again.
  std::optional<Packing> stored{};
};

/// All or nothing: the record, and each part of `packing` that `stored` does not have.
struct Write {
  Record record;
  Packing packing;
  std::optional<Packing> stored;
};

class OpenDocuments {
public:
  explicit OpenDocuments(std::string writer) : writer_(std::move(writer)) {}

  Catalogue& catalogue() { return catalogue_; }
  const Catalogue& catalogue() const { return catalogue_; }
  /// Where new work begins from now on.
  void move_to(Place place);

  OpenDocument* find(std::string_view id);
  OpenDocument* find(const Scene& scene);
  const std::list<OpenDocument>& all() const { return open_; }
  OpenDocument fresh(DocumentKind kind);
  OpenDocument& add(OpenDocument document);
  void close(const OpenDocument* document);
  /// A document that has not been stored, or else the stored record, ready to be continued.
  std::optional<OpenDocument> reopened(std::string_view id);

  /// Those of the running lesson and of the builder, or null.
  OpenDocument* attempt = nullptr;
  OpenDocument* draft = nullptr;

  /// These rows came from the page, a host or a draft: they are the user's own once edited.
  void mark_given(const Scene& scene);
  bool is_own(const Scene& scene);
  /// Notes a change of a scene. The user's own rows for the other task are a document of their own.
  OpenDocument& note_scene(Scene scene);
  void note(OpenDocument& document, Document contents);

  /// `now` is in milliseconds since 1970. Writes are carried out in the order in which they come.
  std::optional<Write> next_write(double now);
  void end_write(const Write& write, bool succeeded);
  /// For when storage may have room again.
  void retry();

  /// What "My work" shows, newest first: stored records, and those that could not be stored.
  std::vector<Record> listed() const;
  bool is_unstored(std::string_view id) const;
  void rename(std::string_view id, const std::string& name);

private:
  std::string new_name() { return writer_ + "-" + std::to_string(++names_); }
  OpenDocument& document_for(const Scene& scene, bool own);

  std::string writer_;
  std::size_t names_ = 0;
  double last_time_ = 0;
  Catalogue catalogue_;
  Place place_;
  /// The latest to change comes first.
  std::list<OpenDocument> open_;
  /// Scenes that hold nothing of the user's take turns in one record for each visit.
  std::string browsing_id_;
  /// Whether each lineage was given, as far as that is known.
  std::map<std::weak_ptr<const Table>, bool, std::owner_less<>> given_;
};

} // namespace knn::inline documents
