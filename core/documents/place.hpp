// Where a visit is, so that work can be found again from the same link or embed. A host may add
// frames, attributes and queries between visits, so places are compared by what they ask for.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline documents {

/// A fragment's keys in one spelling, with their values still escaped.
using PlaceKeys = std::map<std::string, std::string, std::less<>>;

/// From "k=3&test-size=0.2". A long value is replaced by its digest.
PlaceKeys place_keys(std::string_view query);

struct Place {
  bool framed = false;
  /// The origin of the page around the frame, as the browser reports it.
  std::string host{};
  bool receives_imports = false;
  /// In a frame its `save` name, else the host page's address, else empty: a browser does not tell
  /// a frame which page of another site it is on. Outside a frame, the playground's own path.
  std::string page{};
  PlaceKeys keys{};
  /// How many embeds with the same keys come before it on that page.
  std::size_t twin = 0;
  /// A digest of the rows or the lesson that it starts with. Empty in work of format version 1.
  std::string subject{};
  /// The id that a course platform has for whoever is at the page. Otherwise empty.
  std::string student{};
};

/// The embeds on a page that share one `save` name, or have none, in the page's order.
struct Siblings {
  std::vector<PlaceKeys> keys{};
  std::size_t own = 0;

  /// From the fragments of all the page's embeds.
  static Siblings among(const std::vector<std::string>& fragments, std::size_t own);
  std::size_t twin() const;
  /// Whether this embed, and not another of them, is the most like the one that was at `place`.
  bool inherits(const Place& place) const;
};

/// 0 if they differ only in how the page looks. Keys that were added count for far less than one
/// that was changed, which is what tells an embed from its neighbours.
std::size_t difference(const PlaceKeys& then, const PlaceKeys& now);

/// Whether two values of `Place::page` have the same path, but for Moodle's revision of a file.
bool same_path(std::string_view a, std::string_view b);

/// That, and their queries agree on every parameter that both have: Moodle tells its pages apart
/// by `?id=4`, while a parameter that only one of them has was added on the way.
bool same_page(std::string_view a, std::string_view b);

} // namespace knn::inline documents
