// What the shell shows of the desk: the list in My work, the address and warnings.
#pragma once

#include "documents/desk.hpp"

namespace knn::inline api {

/// `[{id, kind, name, rows, savedAt, onScreen, unstored, mayOpen}]`, newest first.
nlohmann::json listing(Desk& desk);

/// `Desk::earlier_work` as `{id, claim, name, savedAt, holdsWork}`, or null.
nlohmann::json earlier_work_json(Desk& desk, const std::vector<std::string>& own);

/// What the address bar may hold of the screen: never an imported row or an answer. Nothing where
/// it can only name the stored document.
std::optional<Document> address_document(Desk& desk, const Session& session,
                                         const LessonPlayer& player);

/// The id of work that storage has refused and that closing the page would lose, or "". That
/// leaves out a scene that the address holds, and points that were drawn in an embed.
std::string work_at_risk(Desk& desk, bool address_holds_screen);

} // namespace knn::inline api
