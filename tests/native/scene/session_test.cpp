#include "scene/helpers.hpp"

namespace knn {
namespace {

TEST_CASE("a drag is one commit and one undo step") {
  Session session;
  const Scene start = session.scene();
  session.begin_gesture();
  for (const double x : {1.0, 2.0, 3.0}) {
    CHECK(session.dispatch(MovePoint{0, {x, 4}}));
  }
  CHECK(session.commits() == 0);
  CHECK(session.committed_scene() == start);
  session.end_gesture();
  CHECK(session.commits() == 1);
  CHECK(session.dispatch(Undo{}));
  CHECK(session.scene() == start);
  CHECK_FALSE(session.can_undo());
  CHECK(session.dispatch(Redo{}));
  CHECK(examples_of(session).x(0, 0) == 3);
}

TEST_CASE("a cancelled gesture leaves no trace") {
  Session session;
  const Scene start = session.scene();
  session.begin_gesture();
  CHECK(session.dispatch(RemoveRows{{1, 2}}));
  session.cancel_gesture();
  CHECK(session.scene() == start);
  CHECK(session.commits() == 0);
}

TEST_CASE("undo keeps the view, unless the step brought other data") {
  Session session;
  const Box first = session.scene().view;
  const Box panned{-5, 5, -5, 5};
  CHECK(session.dispatch(SetSetting{"k", 9.0}));
  CHECK(session.dispatch(SetView{panned}));
  CHECK(session.dispatch(SetSetting{"theme", "dark"}));
  CHECK(session.dispatch(SetSetting{"dataset", "iris"}));
  CHECK(session.dispatch(Undo{}));
  CHECK(session.dispatch(Undo{}));
  CHECK(session.scene().settings.model.k == 5);
  CHECK(session.scene().settings.theme == ThemeChoice::dark);
  CHECK(session.scene().view == panned);
  CHECK(session.dispatch(FitView{}));
  CHECK(session.scene().view == first);
}

TEST_CASE("a refusal names the label, the rule and the value") {
  Session session;
  CHECK(refusal(session.dispatch(SetSetting{"k", 2.5})) ==
        "Neighbours (k) must be a whole number from 1 up, not 2.5.");
  CHECK(refusal(session.dispatch(SetSetting{"scaling", "log"})) ==
        "Scaling must be none, zscore or minmax, not \"log\".");
  CHECK_FALSE(session.dispatch(SetSetting{"p", 0.0}));
  CHECK_FALSE(session.dispatch(SetSetting{"featureWeights", std::vector{1.0}}));
  CHECK_FALSE(session.dispatch(MovePoint{0, {1e308, 0}}));
  CHECK(session.scene() == opening_scene());
}

TEST_CASE("switching the task and back loses nothing") {
  Session session;
  CHECK(session.dispatch(AddPoints{{{1, 1}}, "plum"}));
  const Dataset drawn = session.scene().data;
  CHECK(session.dispatch(SetSetting{"task", "regression"}));
  CHECK(session.scene().layout() == Layout::curve);
  CHECK(session.dispatch(AddPoints{{{1, 7}}}));
  CHECK(session.dispatch(SetSetting{"task", "classification"}));
  CHECK(session.scene().data == drawn);
  CHECK(session.dispatch(SetSetting{"task", "regression"}));
  CHECK(examples_of(session).y.back() == 7);
}

TEST_CASE("a table of ratings serves both tasks") {
  Session session = session_with(R"({"data": {"X": [[0], [1], [2]], "y": [3, 5, 3]}})");
  CHECK(session.dispatch(SetSetting{"task", "regression"}));
  CHECK(examples_of(session).y == std::vector<double>{3, 5, 3});
}

TEST_CASE("a row keeps its side once split") {
  Session session = session_with(R"({"dataset": "iris", "testSize": 0.2})");
  const Examples before = examples_of(session);
  // train_test_split(range(150), test_size=0.2, random_state=0)
  CHECK(std::vector(before.test.begin(), before.test.begin() + 3) ==
        std::vector<std::size_t>{114, 62, 33});
  CHECK(session.dispatch(AddPoints{{{1, 1}, {2, 2}}, "setosa"}));
  const Examples after = examples_of(session);
  CHECK(after.test == before.test);
  std::vector<std::size_t> train = before.train;
  train.insert(train.end(), {150, 151});
  CHECK(after.train == train);
}

TEST_CASE("classes keep their style through renaming and removal") {
  Session session = session_with(R"({"data": {"X": [[0], [1], [2]], "y": [10, 2, 7]}})");
  CHECK(session.dispatch(RenameClass{2.0, " zebra "}));
  CHECK_FALSE(session.dispatch(RenameClass{"7", "zebra"}));
  CHECK(session.dispatch(RemoveClass{"7"}));
  CHECK(session.dispatch(AddClass{}));
  CHECK(session.scene().data.classes ==
        std::vector<ClassInfo>{{"zebra", 0}, {"10", 2}, {"class 3", 1}});
  CHECK(state_of(session.scene())["data"]["y"] == Json{"10", "zebra"});
}

TEST_CASE("text features are one-hot, or codes under Hamming, and incomplete rows are left out") {
  Session session = session_with(R"({"table": {"columns": [
      {"name": "port", "values": ["S", "C", "Q", null]}, {"name": "sex", "values": ["m", "f", "m", "f"]},
      {"name": "note", "values": [null, 1, 2, 3]}, {"name": "y", "values": [0, 1, 0, 1]}],
      "features": ["port", "sex"]}})");
  CHECK(examples_of(session).left_out == 1);
  CHECK(examples_of(session).x == Matrix(3, 4, {0, 0, 1, 1, 1, 0, 0, 0, 0, 1, 0, 1}));
  CHECK(session.dispatch(SetSetting{"metric", "hamming"}));
  CHECK(examples_of(session).x == Matrix(3, 2, {2, 1, 0, 0, 1, 1}));
}

TEST_CASE("no command of a student changes locked points") {
  Session session;
  CHECK(session.dispatch(MovePoint{0, {1, 1}}));
  CHECK(apply_patch(session, {{"lock", {"points", "metric"}}}));
  const Scene locked = session.scene();
  const std::vector<Command> attempts = {AddPoints{{{1, 1}}, "plum"},
                                         MovePoint{0, {2, 2}},
                                         RemoveRows{{0}},
                                         ClearPoints{},
                                         SetCell{0, 0, "9"},
                                         RemoveClass{"plum"},
                                         RenameClass{"plum", "pear"},
                                         SetSetting{"dataset", "iris"},
                                         SetSetting{"noise", 0.9},
                                         SetSetting{"task", "regression"},
                                         SetSetting{"metric", "cosine"},
                                         ReplaceScene{opening_scene()},
                                         Undo{}};
  for (const Command& attempt : attempts) {
    CHECK_FALSE(session.dispatch(attempt));
    CHECK(session.scene() == locked);
  }
  CHECK(session.dispatch(SetSetting{"k", 3.0}));
}

TEST_CASE("the model follows the scene, and is reused while nothing it rests on changes") {
  Workspace workspace;
  const Fitted first = workspace.fitted();
  CHECK(workspace.send(SetView{{0, 1, 0, 1}}));
  CHECK(workspace.fitted_now().model == first.model);
  CHECK(workspace.send(SetSetting{"k", 1000.0}));
  CHECK(workspace.fitted_now().examples == first.examples);
  CHECK(workspace.fitted().model != first.model);
  CHECK(workspace.scene().settings.model.k == 1000);
  CHECK(fitted_options(workspace.scene(), *first.examples).k == 90);
  CHECK(workspace.send(ClearPoints{}));
  CHECK(workspace.fitted_now().model == nullptr);
}

} // namespace
} // namespace knn
