#include "format/builtin_lessons.hpp"

#include "data/assets.hpp"
#include "format/lesson_json.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace knn::inline format {
namespace {

/// By path, which puts them in order.
std::map<std::string_view, std::string_view> lesson_files() {
  std::map<std::string_view, std::string_view> files;
  for (const Asset& file : all_assets()) {
    if (file.path.starts_with("lessons/")) {
      files[file.path] = file.bytes;
    }
  }
  return files;
}

std::string key_of(std::string_view path) {
  path.remove_prefix(path.find('-') + 1);
  return std::string(path.substr(0, path.rfind('.')));
}

} // namespace

const std::vector<LessonInfo>& builtin_lessons() {
  static const auto all = [] {
    std::vector<LessonInfo> lessons;
    for (const auto& [path, bytes] : lesson_files()) {
      const auto json = nlohmann::json::parse(bytes);
      lessons.push_back({key_of(path), json.at("title"), json.at("summary")});
    }
    return lessons;
  }();
  return all;
}

Result<Lesson> builtin_lesson(std::string_view key) {
  std::vector<std::string> keys;
  for (const auto& [path, bytes] : lesson_files()) {
    if (keys.emplace_back(key_of(path)) == key) {
      KNN_TRY(lesson, read_lesson(nlohmann::json::parse(bytes)));
      lesson.key = key;
      return std::move(lesson);
    }
  }
  return Error{"lesson must be " + listed_or(keys) + ", not " + in_quotes(key) + "."};
}

} // namespace knn::inline format
