// Between the desk and the browser's storage, whose keys are in documents/record.hpp.
#pragma once

#include "api/sharing.hpp"

namespace knn::inline api {

struct VisitPlace : Place {
  /// The keys of each playground on the host's page, and which of them this is.
  std::vector<std::string> embeds;
  std::size_t position = 0;
  bool is_plain = false;
  bool is_enclosed = false;
};

void begin_visit(Desk& desk, VisitPlace place);
/// Gives what tells this embed from the others in its tab.
std::string end_visit(Desk& desk);

/// The id and the key of each record that `Desk::open` and `stored_backup` need.
std::vector<std::pair<std::string, nlohmann::json>> needed_for(const Desk& desk,
                                                               const std::string& id);
Result<Snapshot> stored_backup(Desk& desk, const std::string& id, const Contents& contents);

/// Nothing if storage has it already.
std::optional<ByteString> changed_part(const Write& write, std::size_t index);
/// What to delete so that nothing is left of these.
std::vector<nlohmann::json> storage_keys(const std::vector<Record>& records);

KNN_HANDLE(Write)
KNN_NAMES(Opening, chosen, found)
KNN_MEMBERS(VisitPlace, framed, host, receives_imports, page, student, embeds, position, is_plain,
            is_enclosed)

} // namespace knn::inline api
