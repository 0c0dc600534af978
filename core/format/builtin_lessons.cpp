#include "format/builtin_lessons.hpp"

#include "data/assets.hpp"
#include "format/lesson_json.hpp"
#include "format/migration.hpp"
#include "lessons/variables.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace knn::inline format {
namespace {

/// By path, which puts them in order.
const std::map<std::string_view, Json>& lesson_files() {
  static const auto all = [] {
    std::map<std::string_view, Json> files;
    for (const Asset& file : all_assets()) {
      if (file.path.starts_with("lessons/")) {
        files[file.path] = Json::parse(file.bytes);
      }
    }
    return files;
  }();
  return all;
}

std::string key_of(std::string_view path) {
  path.remove_prefix(path.find('-') + 1);
  return std::string(path.substr(0, path.rfind('.')));
}

} // namespace

std::vector<LessonInfo> builtin_lessons() {
  std::vector<LessonInfo> lessons;
  for (const auto& [path, json] : lesson_files()) {
    lessons.push_back(
        {key_of(path), tr_builtin(json.value("title", "")), tr_builtin(json.value("summary", ""))});
  }
  return lessons;
}

Result<Lesson> builtin_lesson(std::string_view key) {
  std::vector<std::string> keys;
  for (const auto& [path, json] : lesson_files()) {
    if (keys.emplace_back(key_of(path)) == key) {
      Json head = {{"lesson", json}};
      KNN_CHECK(migrate(head));
      KNN_TRY(lesson, read_lesson(head["lesson"]));
      lesson.key = key;
      return std::move(lesson);
    }
  }
  return wrong_value("lesson", listed_or(keys), key);
}

} // namespace knn::inline format
