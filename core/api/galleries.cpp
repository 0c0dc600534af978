#include "api/galleries.hpp"

#include "analysis/dataset_title.hpp"
#include "data/catalogue.hpp"

#include <algorithm>
#include <array>

namespace knn::inline api {
namespace {

using CoverStep = std::pair<std::string_view, std::size_t>;

/// Steps count from 0. A lesson that is not here shows its first.
constexpr auto cover_steps = std::to_array<CoverStep>({{"validation", 4},
                                                       {"metrics", 3},
                                                       {"regression", 1},
                                                       {"many-features", 1},
                                                       {"images", 1},
                                                       {"linear", 1}});

SetSetting choice_of(const std::string& key) { return {std::string(setting_key.dataset.key), key}; }

} // namespace

std::vector<DatasetCard> dataset_cards(const Session& session) {
  const Scene& scene = session.scene();
  std::vector<DatasetCard> cards;
  for (const Choice& choice : setting(setting_key.dataset).choices) {
    const DatasetInfo* info = find_dataset(choice.key);
    const bool current = choice.key == scene.settings.source.dataset;
    if (current && info == nullptr) {
      cards.push_back(
          {std::string(choice.key), dataset_title(scene), tr("The rows on screen."), true});
    } else if (current || info == nullptr || info->task == scene.settings.task) {
      cards.push_back({std::string(choice.key), tr(choice.label), tr(choice.help), current});
    }
  }
  return cards;
}

void pick_dataset(Workspace& workspace, const std::string& key) {
  if (key != workspace.scene().settings.source.dataset) {
    workspace.send(choice_of(key));
  }
}

Result<Scene> dataset_cover(const Session& session, const std::string& key) {
  if (key == custom_dataset && key == session.scene().settings.source.dataset) {
    Scene own = session.scene();
    own.probe.reset();
    return own;
  }
  Session fresh;
  KNN_CHECK(fresh.dispatch(choice_of(key)));
  KNN_CHECK(fresh.dispatch(SetProbe{}));
  return fresh.scene();
}

std::vector<LessonCard> lesson_cards(Desk& desk) {
  const std::vector<Record> records = desk.documents().listed();
  std::vector<LessonCard> cards;
  for (LessonInfo& info : builtin_lessons()) {
    LessonCard card{std::move(info)};
    for (const Record& record : records) {
      if (record.kind == DocumentKind::attempt && record.lesson == card.key &&
          record.steps_done >= card.steps_done) {
        card.steps = record.steps;
        card.steps_done = record.steps_done;
        card.begun = true;
      }
    }
    card.finished = card.steps > 0 && card.steps_done == card.steps;
    cards.push_back(std::move(card));
  }
  return cards;
}

Result<Scene> lesson_cover(const std::string& key) {
  KNN_TRY(lesson, builtin_lesson(key));
  const auto cover = std::ranges::find(cover_steps, key, &CoverStep::first);
  return lesson.steps.at(cover == cover_steps.end() ? 0 : cover->second).scene;
}

} // namespace knn::inline api
