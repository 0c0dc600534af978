// Reads a link. Whatever is wrong in it is named, and the rest applies.
#pragma once

#include "format/document.hpp"

#include <map>

namespace knn::inline format {

/// Keys and values as typed, with escapes undone. Case and hyphens in a key do not count, since
/// HTML attributes lose the one and are usually written with the other.
using LinkKeys = std::map<std::string, std::string>;

/// "Test-Size" and "testSize" are both "testsize".
std::string folded_key(std::string_view key);

/// A later value takes the place of an earlier, except that a student's `hide` and `lock` add up.
void add_link_key(LinkKeys& keys, const std::string& key, const std::string& value, Origin origin);

struct LinkReading {
  /// Nothing if no part of the link could be used.
  std::optional<Document> document;
  /// One sentence each.
  std::vector<std::string> problems;
};

/// `packed` is the inflated value of the key `packed`, or why there is none, or empty.
/// `origin` is the student where they can type in the address, and the author in a frame.
LinkReading read_link(const LinkKeys& keys, const Result<std::string>& packed,
                      Origin origin = Origin::author);

/// `scene` with a link's readable keys applied. What is wrong is added to `problems`.
Scene with_keys(const Scene& scene, const LinkKeys& keys, std::vector<std::string>& problems);

/// One notice for all the problems; empty without any.
std::string link_notice(const std::vector<std::string>& problems);

} // namespace knn::inline format
