#pragma once

#include "analysis/workspace.hpp"
#include "format/scene_json.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace knn {

/// The message of a refusal, or "" for success.
template <class T> std::string refusal(const Result<T>& result) {
  return result ? "" : result.error().message;
}

inline Session session_with(std::string_view patch) {
  const auto scene = patched(opening_scene(), Json::parse(patch));
  REQUIRE(refusal(scene) == "");
  return Session(*scene);
}

inline Examples examples_of(const Session& session) {
  return prepare_examples(session.scene()).finish();
}

} // namespace knn
