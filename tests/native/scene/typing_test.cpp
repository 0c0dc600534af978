#include "scene/helpers.hpp"

namespace knn {
namespace {

TEST_CASE("a control's refusal names its label, and a program's the key") {
  Session session = session_with(R"({"size": 4})");
  const auto typed = [&](const char* key, Value value) {
    return refusal(session.dispatch(SetSetting{key, std::move(value)}));
  };
  CHECK(typed("testSize", 20.0) == "Test share must be a number from 0 to 0.95, not 20.");
  CHECK(typed("testSize", 0.9) ==
        "Test share must leave a point to train on, but 0.9 of 4 points leaves none.");
  CHECK(typed("p", 0.0) == "Power (p) must be a number above 0, not 0.");
  CHECK(typed("k", 2e9).ends_with("to 1000000000, not 2000000000."));
  CHECK(typed("featureWeights", std::vector{1.0, -2.0}) ==
        "Feature weights must be numbers from 0 up, not -2.");
  CHECK(typed("compareK", typed_list("7")) ==
        "Values of k must be two to six whole numbers from 1 up, not \"7\".");
  CHECK(typed("compareK", typed_list("1; 3, 9 ")) == "");
  CHECK(session.scene().settings.compare_k == std::vector<double>{1, 3, 9});
  CHECK(typed("stratify", true) == "");
  CHECK(typed("testSize", 0.25).starts_with("\"Keep class proportions\" needs"));

  CHECK(refusal(apply_patch(session, {{"testSize", 20}})).starts_with("testSize must"));
  CHECK(refusal(apply_patch(session, {{"compareK", {7}}})).starts_with("compareK must"));
}

TEST_CASE("a cell takes a decimal comma, and a percentage in its column's own unit") {
  Session session = session_with(R"({"data": {"X": [[0.1, 35], [0.9, 80]], "y": ["a", "b"]}})");
  CHECK(session.dispatch(SetCell{0, 0, "20%"}));
  CHECK(session.dispatch(SetCell{0, 1, "20%"}));
  CHECK(session.dispatch(SetCell{1, 0, "0,5"}));
  CHECK(examples_of(session).x == Matrix(2, 2, {0.2, 20, 0.5, 80}));
}

} // namespace
} // namespace knn
