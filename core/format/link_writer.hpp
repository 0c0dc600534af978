// Writes a document as a link: readable keys wherever they say it all, and packed bytes otherwise.
#pragma once

#include "format/document.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace knn::inline format {

/// Deflate shrinks by at most 1,032 to 1, but a real table of this size is far past any link.
inline constexpr std::size_t max_link_bytes = 1'000'000;

struct Link {
  /// "dataset=iris&k=15&version=1". Nothing in it needs escaping.
  std::string readable;
  /// What the shell compresses into the key `packed`. Empty if there is no need.
  std::string packed;
};

struct Packing;

class LinkWriter {
public:
  /// Nothing if the packed bytes would pass `max_link_bytes`.
  std::optional<Link> write(const Document& document);

private:
  nlohmann::json rows_json(const Scene& scene, Packing& packing);
  const Result<Scene>& outcome_of(const nlohmann::json& patch);

  /// The last few, so that a change of k does not generate a big data set again.
  std::map<std::string, Result<Scene>> outcomes_;
};

} // namespace knn::inline format
