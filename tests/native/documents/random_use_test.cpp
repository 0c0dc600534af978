#include "api/builder_form.hpp"
#include "base/random.hpp"
#include "documents/browser.hpp"

namespace knn {
namespace {

/// Each thing that the user makes holds a number of its own, from 1000 up.
std::set<double> marks_in(const Document& document) {
  std::set<double> marks;
  if (document.is_draft) {
    marks.insert(std::stod(document.lesson->title));
  } else if (document.progress) {
    for (const StepProgress& step : document.progress->steps) {
      marks.insert(step.answer.empty() ? 0 : std::stod(step.answer));
    }
  } else {
    document.scene.data.table.columns[0].cells.for_each(
        [&](std::size_t /*row*/, double cell) { marks.insert(cell); });
  }
  std::erase_if(marks, [](double mark) { return mark < 1000; });
  return marks;
}

std::set<double> reachable(BrowserTab& tab) {
  std::set<double> marks;
  for (const Json& entry : tab.list()) {
    marks.merge(marks_in(tab.backup(entry["id"])));
  }
  return marks;
}

TEST_CASE("whatever is done in several tabs, all that was made and not deleted is in My work") {
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    Random random(seed);
    Storage storage;
    std::array<std::optional<BrowserTab>, 3> tabs;
    for (auto& tab : tabs) {
      tab.emplace(storage, Address{"size=4"});
    }
    std::set<double> made;
    double mark = 1000;
    for (int step = 0; step < 60; ++step) {
      auto& tab = tabs.at(random.below(tabs.size()));
      const bool in_lesson = tab->player.lesson() != nullptr;
      const Json list = tab->list();
      const std::string any = list.empty() ? "" : list[random.below(list.size())]["id"];
      const std::size_t action = random.below(10);
      CAPTURE(seed);
      CAPTURE(step);
      CAPTURE(action);
      if (action == 0) {
        const std::string id = random.below(2) == 0 ? tab->id() : "";
        tab.emplace(storage, Address(), id);
      } else if (action == 1 && !any.empty()) {
        tab->open(any);
      } else if (action == 2 && !any.empty()) {
        std::erase_if(made,
                      [gone = marks_in(tab->backup(any))](double it) { return gone.contains(it); });
        tab->remove(any);
      } else if (action == 3) {
        tab->start_lesson({.title = "L",
                           .steps = {{.text = "Look.",
                                      .scene = tab->player.set_aside()
                                                   ? tab->session.scene()
                                                   : session_with(R"({"size": 4})").scene()}}});
        if (tab->player.progress().steps[0].answer.empty()) {
          tab->answer(std::to_string(*made.insert(++mark).first));
        }
      } else if (in_lesson) {
        tab->desk.leave_lesson();
      } else if (action == 4) {
        tab->import("same name", *made.insert(++mark).first);
      } else if (action == 5) {
        const bool classifies = tab->session.scene().settings.task == Task::classification;
        tab->send(SetSetting{"task", classifies ? "regression" : "classification"});
      } else if (action == 6) {
        tab->send(random.below(2) == 0 ? Command(ClearPoints{}) : SetSetting{"dataset", "moons"});
      } else if (action == 7) {
        tab->desk.begin_draft(LessonBuilder(tab->session.scene()));
        REQUIRE(describe_draft(*tab->desk.builder(), {{"title", *made.insert(++mark).first}}));
        tab->desk.show_step(0);
      } else {
        tab->draw(*made.insert(++mark).first);
      }
      tab->save();
      if (step % 4 == 3) {
        REQUIRE(std::ranges::includes(reachable(*tab), made));
      }
    }
  }
}

} // namespace
} // namespace knn
