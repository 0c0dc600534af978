// Documents as links and files, out of the page and into it.
#pragma once

#include "api/values.hpp"
#include "documents/desk.hpp"
#include "format/packing.hpp"

namespace knn::inline api {

struct LinkParts {
  std::string readable;
  ByteString packed;
};

/// A document as it was at one moment.
struct Snapshot {
  explicit Snapshot(Document taken) : document(std::move(taken)), packing(pack(document)) {}

  /// Nothing if the document is too big for a link.
  std::optional<LinkParts> link() const;

  Document document;
  Packing packing;
};

/// The keys and values of a link, other than `packed`.
using LinkEntries = std::vector<std::pair<std::string, std::string>>;

/// These two give a notice, which is empty if all was well. `packed` is the inflated part, unless
/// `damage` says why there is none. A link that says nothing at all opens the first screen.
Result<std::string> open_link(Desk& desk, const LinkEntries& entries, const ByteString& packed,
                              const std::string& damage, Sender sender);
Result<std::string> apply_link_keys(Session& session, const LinkEntries& entries);

/// `contents` holds the one file.
Status open_scene_file(Desk& desk, const Contents& contents, Sender sender);

/// What students get. The error says what the draft still lacks.
Result<Snapshot> snapshot_of_draft(const LessonBuilder& builder);

KNN_HANDLE(Contents)
KNN_HANDLE(Snapshot)
KNN_MEMBERS(LinkParts, readable, packed)
KNN_NAMES(Sender, address, host, student, student_in_frame)

} // namespace knn::inline api
