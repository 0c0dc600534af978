#include "format/link_reader.hpp"

#include "data/import/dialect.hpp"
#include "format/lesson_json.hpp"
#include "format/packing.hpp"
#include "format/scene_json.hpp"
#include "scene/locks.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cctype>

namespace knn::inline format {
namespace {

using Problems = std::vector<std::string>;

/// Removes a key, however it is spelled, and returns its value.
std::optional<std::string> take(LinkKeys& keys, std::string_view name) {
  const std::string wanted = folded_key(name);
  std::optional<std::string> value;
  std::erase_if(keys, [&](const auto& entry) {
    const bool matches = folded_key(entry.first) == wanted;
    if (matches) {
      value = trimmed(entry.second);
    }
    return matches;
  });
  return value;
}

Json number_or_text(std::string_view text) {
  const auto number = parse_number(text);
  return number ? Json(*number) : Json(text);
}

Json list_from(std::string_view text) {
  Json list = Json::array();
  while (!text.empty()) {
    list.push_back(number_or_text(trimmed(take_until(text, ','))));
  }
  return list;
}

Json view_from(std::string_view text) {
  const Json list = list_from(text);
  if (list.size() != 4) {
    return text;
  }
  return {{"xMin", list[0]}, {"xMax", list[1]}, {"yMin", list[2]}, {"yMax", list[3]}};
}

/// One mistyped name must not unlock the others.
Json parts_from(const std::string& key, std::string_view text, Problems& problems) {
  Json parts = Json::array();
  for (const Json& item : list_from(text)) {
    const std::string name = item.is_string() ? item.get<std::string>() : json_text(item);
    if (check_part(name)) {
      parts.push_back(name);
    } else {
      problems.push_back(tr("{key} names {name}, which is not a setting or a part of the page.",
                            key, in_quotes(name)));
    }
  }
  return parts;
}

/// One patch for each key that can be right, those that choose the rows first.
std::vector<Json> patches_from(LinkKeys keys, Problems& problems) {
  std::vector<Json> patches;
  const auto add_setting = [&](const Setting& row) {
    if (const auto text = take(keys, row.key)) {
      const Value value = value_from_text(row, *text);
      Settings scratch;
      if (const Status accepted = set_setting(scratch, row, value)) {
        patches.push_back({{row.key, value_json(value)}});
      } else {
        problems.push_back(accepted.error().message);
      }
    }
  };
  add_setting(setting(setting_key.dataset));
  add_setting(setting(setting_key.task));
  for (const std::string key : {"target", "features", "axes"}) {
    if (const auto text = take(keys, key)) {
      patches.push_back(
          {{"table", {{key, key == "target" ? number_or_text(*text) : list_from(*text)}}}});
    }
  }
  std::ranges::for_each(all_settings(), add_setting);
  for (const std::string key : {"hide", "lock"}) {
    if (const auto text = take(keys, key)) {
      patches.push_back({{key, parts_from(key, *text, problems)}});
    }
  }
  if (const auto text = take(keys, "probe")) {
    patches.push_back({{"probe", text->empty() ? Json() : list_from(*text)}});
  }
  if (const auto text = take(keys, "view")) {
    patches.push_back({{"view", view_from(*text)}});
  }
  for (const auto& [key, value] : keys) {
    problems.push_back(tr("{key} is not a setting.", in_quotes(key)));
  }
  return patches;
}

Json merged(Json all, const Json& patch) {
  all.update(patch, true);
  return all;
}

/// All at once, or else one after another, without those that do not go with the ones before.
Scene with_patches(const Scene& scene, const std::vector<Json>& patches, Problems& problems) {
  Json all = Json::object();
  for (const Json& patch : patches) {
    all = merged(std::move(all), patch);
  }
  if (auto whole = patched(scene, all)) {
    return *std::move(whole);
  }
  Json accepted = Json::object();
  Scene result = scene;
  for (const Json& patch : patches) {
    if (auto next = patched(scene, merged(accepted, patch))) {
      accepted = merged(std::move(accepted), patch);
      result = *std::move(next);
    } else {
      problems.push_back(next.error().message);
    }
  }
  return result;
}

/// Takes `version` out of the keys. If it is refused, they apply as they are.
Status migrate_keys(LinkKeys& keys) {
  const auto version = take(keys, "version");
  Json head = {{"version", version ? number_or_text(*version) : Json()}, {"keys", keys}};
  KNN_CHECK(migrate(head));
  keys = head["keys"].get<LinkKeys>();
  return {};
}

/// The packed document, or the lesson that the link names.
std::optional<Document> starting_point(LinkKeys& keys, const Result<std::string>& packed,
                                       Problems& problems) {
  std::optional<Document> document;
  const auto adopt = [&](Result<Document> result) {
    if (result) {
      document = *std::move(result);
    } else if (std::ranges::count(problems, result.error().message) == 0) {
      problems.push_back(result.error().message);
    }
  };
  if (const Status migrated = migrate_keys(keys); !migrated) {
    adopt(migrated.error());
  }
  if (!packed || !packed->empty()) {
    adopt(packed ? load_packed(*packed, {tr("Its packed part is cut short or damaged.")})
                 : packed.error());
  }
  const auto key = take(keys, "lesson");
  if (key && !(document && document->lesson && document->lesson->key == *key)) {
    auto lesson = read_lesson(*key);
    adopt(lesson ? Result<Document>(lesson_document(*std::move(lesson))) : lesson.error());
  }
  return document;
}

/// A student can type in the address, so keys beside a lesson do only what its controls would.
bool keeps_to_lesson(const Document& lesson, const Json& patch, Problems& problems) {
  const Scene& scene = lesson.scene;
  const auto next = patched(scene, patch);
  Status kept = next ? check_locks(scene, *next, SetSetting{}) : Status();
  if (next && kept && !std::ranges::includes(next->hide, scene.hide)) {
    kept = Error{tr("That would show what this exercise has hidden.")};
  }
  if (!kept) {
    problems.push_back(kept.error().message);
  }
  return static_cast<bool>(kept);
}

} // namespace

std::string folded_key(std::string_view key) {
  std::string letters;
  for (const char letter : trimmed(key)) {
    if (letter != '-') {
      letters += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
  }
  return letters;
}

void add_link_key(LinkKeys& keys, const std::string& key, const std::string& value, Origin origin) {
  const std::string folded = folded_key(key);
  if (origin == Origin::author || (folded != "hide" && folded != "lock")) {
    keys[key] = value;
  } else if (std::string& names = keys[folded]; !value.empty()) {
    names += (names.empty() ? "" : ",") + value;
  }
}

Scene with_keys(const Scene& scene, const LinkKeys& keys, Problems& problems) {
  std::vector<Json> patches = patches_from(keys, problems);
  // Beside a host's own table, `task` says how to use that table, and does not ask for another.
  const auto chooses_rows = [](const Json& patch) { return patch.contains("dataset"); };
  if (scene.settings.source.dataset == custom_dataset &&
      std::ranges::none_of(patches, chooses_rows)) {
    patches.insert(patches.begin(), Json{{"table", Json::object()}});
  }
  return with_patches(scene, patches, problems);
}

LinkReading read_link(const LinkKeys& keys, const Result<std::string>& packed, Origin origin) {
  LinkReading reading;
  auto& [document, problems] = reading;
  LinkKeys rest = keys;
  document = starting_point(rest, packed, problems);
  std::vector<Json> patches = patches_from(std::move(rest), problems);
  if (document) {
    // `dataset=blobs` beside packed points says where they came from, and must not draw them
    // afresh.
    const Json saved = scene_json(document->scene, Cells::left_out);
    std::erase_if(patches, [&](const Json& patch) {
      return !patch.contains("stage") && merged(saved, patch) == saved;
    });
  } else if (!patches.empty() || problems.empty()) {
    document = Document{opening_scene()};
  }
  if (document && document->lesson && origin == Origin::student) {
    std::erase_if(patches,
                  [&](const Json& patch) { return !keeps_to_lesson(*document, patch, problems); });
  }
  if (!patches.empty()) {
    document->scene = with_patches(document->scene, patches, problems);
  }
  return reading;
}

std::string link_notice(const Problems& problems) {
  constexpr std::size_t most_named = 4;
  std::string notice = problems.empty() ? "" : tr("Part of the link was not used.");
  for (std::size_t i = 0; i < std::min(problems.size(), most_named); ++i) {
    notice += " " + problems[i];
  }
  if (problems.size() > most_named) {
    notice += " " + tr_count("It has {count} more problem.", "It has {count} more problems.",
                             problems.size() - most_named);
  }
  return notice;
}

} // namespace knn::inline format
