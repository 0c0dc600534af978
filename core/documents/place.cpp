#include "documents/place.hpp"

#include "base/digest.hpp"
#include "format/link_reader.hpp"

#include <algorithm>

namespace knn::inline documents {
namespace {

/// Keys that a host can add or change without making another exercise.
bool is_incidental(std::string_view key) {
  const auto is_display = [&](const Setting& row) {
    return row.scope == Scope::display && folded_key(row.key) == key;
  };
  return key == "save" || key == "receive" || std::ranges::any_of(all_settings(), is_display);
}

struct PageAddress {
  std::string path;
  PlaceKeys query;
};

/// "/mod_resource/content/7/index.html?a=1#id" has the path "/mod_resource/content//#id".
PageAddress parts_of(std::string_view page) {
  const std::size_t name = std::min(page.find('#'), page.size());
  const std::size_t query = std::min(page.find('?'), name);
  std::string path(page.substr(0, query));
  for (const std::string_view before : {"/mod_resource/content/", "/mod_scorm/content/"}) {
    if (const std::size_t at = path.find(before); at != std::string::npos) {
      const std::size_t revision = at + before.size();
      path.erase(revision, path.find_first_not_of("0123456789", revision) - revision);
    }
  }
  if (constexpr std::string_view index = "index.html"; path.ends_with(index)) {
    path.resize(path.size() - index.size());
  }
  PlaceKeys parameters = place_keys(page.substr(query, name - query).substr(query < name ? 1 : 0));
  // These say how the reader came to the page, in Canvas and in mailings.
  std::erase_if(parameters, [](const auto& parameter) {
    return parameter.first == "module_item_id" || parameter.first.starts_with("utm_");
  });
  return {path.append(page.substr(name)), parameters};
}

} // namespace

PlaceKeys place_keys(std::string_view query) {
  constexpr std::size_t longest = 200;
  PlaceKeys keys;
  for (std::size_t start = 0; start < query.size();) {
    const std::string_view entry = query.substr(start, query.find('&', start) - start);
    const std::size_t equals = std::min(entry.find('='), entry.size());
    const std::string_view value = entry.substr(std::min(equals + 1, entry.size()));
    keys[folded_key(entry.substr(0, equals))] =
        value.size() > longest ? Digest().add(value).text() : std::string(value);
    start += entry.size() + 1;
  }
  return keys;
}

std::size_t difference(const PlaceKeys& then, const PlaceKeys& now) {
  constexpr std::size_t of_changed_key = 100;
  std::size_t sum = 0;
  for (const auto& [key, value] : then) {
    const auto same = now.find(key);
    sum += is_incidental(key) || (same != now.end() && same->second == value) ? 0 : of_changed_key;
  }
  for (const auto& [key, value] : now) {
    sum += is_incidental(key) || then.contains(key) ? 0 : 1;
  }
  return sum;
}

Siblings Siblings::among(const std::vector<std::string>& fragments, std::size_t own) {
  Siblings siblings;
  const std::string name = place_keys(fragments.at(own))["save"];
  for (std::size_t position = 0; position < fragments.size(); ++position) {
    siblings.own = position == own ? siblings.keys.size() : siblings.own;
    if (PlaceKeys keys = place_keys(fragments[position]); keys["save"] == name) {
      keys.erase("save");
      siblings.keys.push_back(std::move(keys));
    }
  }
  return siblings;
}

std::size_t Siblings::twin() const {
  const auto is_twin = [&](const PlaceKeys& other) { return difference(other, keys[own]) == 0; };
  return static_cast<std::size_t>(std::ranges::count_if(std::span(keys).first(own), is_twin));
}

bool Siblings::inherits(const Place& place) const {
  const std::size_t ours = difference(place.keys, keys[own]);
  std::size_t as_close_before = 0;
  for (std::size_t position = 0; position < keys.size(); ++position) {
    const std::size_t theirs = difference(place.keys, keys[position]);
    if (theirs < ours) {
      return false;
    }
    as_close_before += theirs == ours && position < own ? 1 : 0;
  }
  return as_close_before == place.twin;
}

bool same_path(std::string_view a, std::string_view b) {
  return parts_of(a).path == parts_of(b).path;
}

bool same_page(std::string_view a, std::string_view b) {
  const PlaceKeys others = parts_of(b).query;
  return same_path(a, b) && std::ranges::all_of(parts_of(a).query, [&](const auto& parameter) {
           const auto other = others.find(parameter.first);
           return other == others.end() || other->second == parameter.second;
         });
}

} // namespace knn::inline documents
