// A challenge as JSON.
#pragma once

#include "format/json_input.hpp"
#include "lessons/lesson.hpp"

#include <span>

namespace knn::inline format {

/// In the order of `ChallengeKind` and of `Relation`.
std::span<const Choice> challenge_kinds();
std::span<const Choice> relations();
std::string_view kind_key(ChallengeKind kind);

/// Null is `at_once`.
Result<Marking> read_marking(const Json& json);
std::string_view marking_key(Marking marking);

/// Checks types and limits; `finished_lesson` checks the sense. Null is no challenge.
Result<Challenge> read_challenge(const Json& json);
Json challenge_json(const Challenge& challenge);

} // namespace knn::inline format
