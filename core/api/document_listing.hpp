// What the shell shows of the desk: the list in My work, the address and warnings.
#pragma once

#include "api/values.hpp"
#include "documents/desk.hpp"

namespace knn::inline api {

struct Listed : Record {
  bool on_screen;
  bool unstored;
  bool may_open;
};

struct EarlierWork : Record {
  Claim claim;
  /// False if it only has other settings.
  bool holds_work;
};

KNN_NAMES(DocumentKind, scene, attempt, hand_in, draft)
KNN_NAMES(Claim, own, continued, offered)
KNN_MEMBERS(Listed, id, kind, name, rows, steps, steps_done, saved_at, on_screen, unstored,
            may_open)
KNN_MEMBERS(EarlierWork, id, name, saved_at, claim, holds_work)

/// Newest first.
std::vector<Listed> listing(Desk& desk);

/// What `Desk::earlier_work` finds.
std::optional<EarlierWork> earlier_work(Desk& desk, const std::vector<std::string>& own);

/// What the address bar may hold of the screen: never an imported row or an answer. Nothing where
/// it can only name the stored document.
std::optional<Document> address_document(Desk& desk, const Session& session,
                                         const LessonPlayer& player);

/// The id of work that storage has refused and that closing the page would lose, or "". That
/// leaves out a scene that the address holds, and points that were drawn in an embed.
std::string work_at_risk(Desk& desk, bool address_holds_screen);

} // namespace knn::inline api
