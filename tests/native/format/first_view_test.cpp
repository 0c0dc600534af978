#include "format/json_pieces.hpp"
#include "format/lesson_json.hpp"
#include "format/link_helpers.hpp"
#include "format/link_reader.hpp"
#include "format/link_writer.hpp"
#include "format/scene_file.hpp"
#include "scene/data_views.hpp"
#include "scene/helpers.hpp"

namespace knn {
namespace {

using Keys = std::vector<std::string>;

Keys stage_of_link(const std::string& link) {
  return read_link(keys_of(link), std::string()).document->scene.settings.stage;
}

TEST_CASE("a table of more than four features opens on the map, unless the plot is asked for") {
  CHECK(stage_of_link("dataset=wine") == Keys{"map"});
  CHECK(stage_of_link("dataset=wine&version=2") == Keys{"map"});
  CHECK(stage_of_link("dataset=wine&features=0,1,2,3,4") == Keys{"map"});
  for (const std::string keys : {"features=0,1,2,3", "axes=0,1", "version=1", "stage=plot",
                                 "probe=1,2", "view=0,1,0,1", "compare=k", "hide=stage"}) {
    CAPTURE(keys);
    CHECK(stage_of_link("dataset=wine&" + keys) == Keys{"plot"});
  }
  CHECK(stage_of_link("dataset=wine&axes=0,1&stage=map") == Keys{"map"});
  CHECK(stage_of_link("dataset=wine&Stage=table&version=1") == Keys{"table"});
}

TEST_CASE("files and lessons of version 1 keep the plot") {
  const auto stages = [](int version) {
    Json file = Json::parse(R"({"title": "T", "steps": [
      {"text": "a", "scene": {"dataset": "wine"}},
      {"text": "b", "scene": {"stage": "plot,choose-k"}},
      {"text": "c", "scene": {"dataset": "breast-cancer"}}]})");
    file["version"] = version;
    const Lesson lesson = *read_scene_file(file.dump())->lesson;
    return std::pair(lesson.steps[0].scene.settings.stage, lesson.steps[2].scene.settings.stage);
  };
  CHECK(stages(1) == std::pair(Keys{"plot"}, Keys{"plot", "choose-k"}));
  CHECK(stages(2) == std::pair(Keys{"map"}, Keys{"map", "choose-k"}));
  CHECK(read_scene_file(R"({"version": 1, "dataset": "wine"})")->scene.settings.stage ==
        Keys{"plot"});
}

TEST_CASE("a lesson of version 1 also takes away the controls that are like those it took") {
  const Scene scene = read_scene_file(R"({"version": 1, "title": "T", "steps": [
      {"text": "a", "scene": {"hide": ["ties"], "lock": ["scaling", "testSize"]}}]})")
                          ->scene;
  CHECK(scene.hide == PartSet{"ties", "threshold", "positive"});
  CHECK(scene.lock == PartSet{"scaling", "impute", "testSize", "testRows"});
}

TEST_CASE("the view follows the table, also through undo, and a view that was asked for stays") {
  Session session;
  const auto stage = [&] { return session.scene().settings.stage; };
  REQUIRE(session.dispatch(SetSetting{"stage", Keys{"plot", "choose-k"}}));
  REQUIRE(session.dispatch(SetSetting{"dataset", "wine"}));
  CHECK(stage() == Keys{"map", "choose-k"});
  CHECK(stage_with(session.scene(), stage_view.confusion) == Keys{"map", "confusion"});
  CHECK(stage_showing(session.scene(), stage_view.pairs) == Keys{"pairs", "choose-k"});
  REQUIRE(session.dispatch(Undo{}));
  CHECK(stage() == Keys{"plot", "choose-k"});
  REQUIRE(session.dispatch(Redo{}));
  CHECK(stage() == Keys{"map", "choose-k"});
  REQUIRE(session.dispatch(SetSetting{"stage", Keys{"table"}}));
  REQUIRE(session.dispatch(SetSetting{"dataset", "breast-cancer"}));
  CHECK(stage() == Keys{"table"});
}

TEST_CASE("links and patches bring back the plot or the map of a wide table") {
  for (const char* view : {"plot", "map"}) {
    Session session = session_with(R"({"dataset": "wine"})");
    const Scene before = session.scene();
    REQUIRE(session.dispatch(SetAxes{0, 1}));
    REQUIRE(session.dispatch(SetSetting{"stage", Keys{view}}));
    const Link link = LinkWriter().write({session.scene()}).value();
    CHECK(read_link(keys_of(link.readable), link.packed).document->scene == session.scene());
    CHECK(*patched(before, scene_patch(before, session.scene())) == session.scene());
  }
}

TEST_CASE("two features have no views to switch between, and no map") {
  CHECK(offered_data_views(opening_scene()).empty());
  CHECK(staged_views(session_with(R"({"stage": "map"})").scene()) == std::vector{stage_view.plot});
  CHECK(keys_of<StageView>(offered_data_views(session_with(R"({"dataset": "wine"})").scene())) ==
        Keys{"plot", "map", "3d", "pairs", "table"});
}

} // namespace
} // namespace knn
