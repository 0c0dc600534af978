#include "data/catalogue.hpp"
#include "format/json_input.hpp"
#include "scene/helpers.hpp"

namespace knn {
namespace {

TEST_CASE("a bad patch changes nothing, and its message names the place") {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {R"({"k": 3, "metric": "taxi"})", "metric must be euclidean,"},
      {R"({"k": "3"})", "k must be a whole number"},
      {R"({"kk": 3})", "\"kk\" is not a setting"},
      {R"({"version": 3})", "This was saved by a newer playground"},
      {R"({"data": {"X": [[1, 2], [3]], "y": [0, 1]}})", "data.X[1] must be a list of 2 numbers"},
      {R"({"data": {"X": [[1, 1e308]], "y": [0]}})", "data.X[0][1] must be a finite number"},
      {R"({"data": {"X": [[1], [2]], "y": ["a", 1]}})", "data.y[1] must be text"},
      {R"({"data": {"X": [[1], [2]], "y": [1]}})", "data.y must be a list with one value for each"},
      {R"({"dataset": "iris", "task": "regression"})", "task must be \"classification\""},
      {R"({"featureWeights": [1, 2, 3]})", "featureWeights must have one number for each"},
      {R"({"hide": ["everything"]})", "\"everything\" cannot be hidden or locked"},
      {R"({"view": {"xMin": 1, "xMax": 1, "yMin": 0, "yMax": 1}})", "The view must run"},
      {R"({"table": {"columns": []}})", "There is no column"},
      {R"([])", "The state must be an object"}};
  for (const auto& [patch, start] : cases) {
    Session session;
    const std::string message = refusal(apply_patch(session, Json::parse(patch)));
    CHECK(message.substr(0, std::string_view(start).size()) == start);
    CHECK(session.scene() == opening_scene());
  }
}

TEST_CASE("new data is all training rows, and the view fits it") {
  Session session = session_with(R"({"testSize": 0.25})");
  const Json data = Json::parse(R"({"X": [[1700000000, 5], [1700000003, 6]], "y": ["a", "b"]})");
  CHECK(apply_patch(session, {{"data", data}}));
  CHECK(state_of(session.scene())["data"] == data);
  CHECK(examples_of(session).train.size() == 2);
  CHECK(session.scene().view.contains({1700000003, 6}));
  CHECK(session.scene().view.width() < 4);
}

TEST_CASE("a state that comes back with one value changed changes just that") {
  Session session = session_with(R"({"testSize": 0.25})");
  Json state = state_of(session.scene());
  CHECK(apply_patch(session, state));
  CHECK(session.commits() == 0);
  state["dataset"] = "iris";
  CHECK(apply_patch(session, state));
  CHECK(examples_of(session).test.size() == 38);

  state = state_of(session.scene());
  state["data"]["X"].push_back({1, 2});
  state["data"]["y"].push_back("new");
  CHECK(apply_patch(session, state));
  CHECK(examples_of(session).train.size() == 151);
}

TEST_CASE("a task that comes with a choice of columns applies to the present table") {
  Session session = session_with(R"({"dataset": "iris"})");
  CHECK(apply_patch(session, Json::parse(R"({"task": "regression", "table": {"target": 0}})")));
  CHECK(session.scene().layout() == Layout::surface);
  CHECK(examples_of(session).y.front() == 5.1);
}

TEST_CASE("each built-in set is stored by name alone until it is edited") {
  for (const DatasetInfo& info : dataset_catalogue()) {
    Session session;
    CHECK(apply_patch(session, {{"dataset", info.key}, {"testSize", 0.25}}));
    CHECK(table_is_from_source(session.scene()));
    const auto again = load_scene(scene_json(session.scene(), Cells::left_out));
    REQUIRE(refusal(again) == "");
    CHECK(again->data == session.scene().data);
    CHECK(session.dispatch(RemoveRows{{0}}));
    CHECK_FALSE(table_is_from_source(session.scene()));
  }
}

TEST_CASE("JSON that is cut short or nested deeply is refused") {
  CHECK_FALSE(parse_json_file(R"({"k": )"));
  CHECK_FALSE(parse_json_file(std::string(1000, '[') + std::string(1000, ']')));
  CHECK(parse_json_file("[\"" + std::string(1000, '[') + "\\\"\"]"));
}

} // namespace
} // namespace knn
