#include "analysis/comparison.hpp"
#include "analysis/data_set_watch.hpp"
#include "analysis/live.hpp"
#include "plot/description.hpp"
#include "plot/helpers.hpp"
#include "plot/probe.hpp"
#include "plot/truth.hpp"

namespace knn {
namespace {

Job<int> slowly(int value) {
  co_yield 0.5;
  co_return value;
}

/// One view of one result, frame by frame.
struct OneView {
  explicit OneView(WhenLate when_late) : live(when_late) {}

  /// What the view gets, or 0 for nothing.
  int frame(double time, int key) {
    workspace.scheduler().begin_frame(time);
    workspace.fitted_now();
    const auto shown = live.show(workspace, "Working", key, [key] { return slowly(key); });
    freshness = workspace.take_freshness();
    return shown ? *shown : 0;
  }
  void finish() {
    workspace.scheduler().run([] { return true; });
  }
  void settle(double time, int key) {
    frame(time, key);
    finish();
    REQUIRE(frame(time, key) == key);
    REQUIRE(freshness == Freshness::current);
  }

  Workspace workspace;
  Live<int, int> live;
  Freshness freshness = Freshness::current;
};

TEST_CASE("an earlier result shows for a moment, and is then cleared or marked") {
  for (const WhenLate when_late : {WhenLate::clear, WhenLate::mark}) {
    const bool marks = when_late == WhenLate::mark;
    OneView view(when_late);
    view.settle(0, 1);
    CHECK(view.frame(60, 2) == 1);
    CHECK(view.freshness == Freshness::behind);
    CHECK(view.frame(60.3, 2) == (marks ? 1 : 0));
    CHECK(view.freshness == (marks ? Freshness::late : Freshness::current));
    view.settle(61, 2);

    view.frame(62, 3);
    view.workspace.scheduler().cancel();
    CHECK(view.frame(62, 3) == (marks ? 2 : 0));
    CHECK(view.freshness == (marks ? Freshness::late : Freshness::current));
  }
}

TEST_CASE("a result that trails a long drag by some frames never flickers") {
  OneView view(WhenLate::clear);
  view.settle(0, 1);
  view.workspace.session().begin_gesture();
  for (int frame = 2; frame < 300; ++frame) {
    CHECK(view.frame(frame / 60.0, frame) != 0);
    CHECK(view.freshness != Freshness::late);
    if (frame % 30 == 0) {
      view.finish();
    }
  }
}

TEST_CASE("a result of another data set, or of a view that was closed, never shows") {
  OneView view(WhenLate::mark);
  view.settle(0, 1);
  REQUIRE(apply_patch(view.workspace.session(), {{"dataset", "wine"}}));
  CHECK(view.frame(0, 1) == 0);
  view.settle(0, 1);
  view.workspace.scheduler().begin_frame(0);
  CHECK(view.frame(0, 2) == 0);
  CHECK(view.frame(0, 2) == 0);
}

TEST_CASE("a fit that was cancelled makes every part of the page late") {
  Workspace workspace;
  REQUIRE(apply_patch(workspace.session(), {{"dataset", "digits"}}));
  workspace.refresh([] { return false; });
  workspace.scheduler().cancel();
  CHECK(workspace.take_freshness() == Freshness::late);
  CHECK(workspace.take_freshness() == Freshness::late);
  workspace.fitted_now();
  CHECK(workspace.take_freshness() == Freshness::current);
}

TEST_CASE("rows are the generator's until most are made by hand") {
  Session session = session_with(R"({"size": 10})");
  ProvenanceCheck check;
  DataSetWatch watch;
  watch.changed(session.scene());
  CHECK(check.of(session.scene()) == Provenance::generated);
  REQUIRE(session.dispatch(RemoveRows{{0, 1, 2, 3, 4, 5, 6}}));
  CHECK(check.of(session.scene()) == Provenance::edited);
  REQUIRE(session.dispatch(SetCell{0, 1, "123"}));
  CHECK(check.of(session.scene()) == Provenance::edited);
  REQUIRE(session.dispatch(SetCell{1, 0, "123"}));
  CHECK(check.of(session.scene()) == Provenance::other);
  CHECK_FALSE(watch.changed(session.scene()));
  CHECK(watch.changed(scene_with(R"({"size": 10})")));

  const Raster raster{{0, 10, 0, 10}, 20, 20};
  CHECK(find_truth(session.scene(), Provenance::other, raster).finish().lines.empty());
  const Truth edited = find_truth(session.scene(), Provenance::edited, raster).finish();
  CHECK_FALSE(edited.lines.empty());
  CHECK(truth_caption(edited).find('%') == std::string::npos);
}

TEST_CASE("the tabs speak of the scene's own pane, or else of the nearest in k") {
  const auto explained = [](std::string_view patch) {
    const Fitted fitted = fitted_with(patch);
    const auto variants = compared_variants(fitted);
    return variants.at(explained_variant(fitted, variants)).label;
  };
  CHECK(explained(R"({"compare": "k", "k": 12})") == "k = 15");
  CHECK(explained(R"({"compare": "k", "k": 1})") == "k = 1");
  CHECK(explained(R"({"compare": "metric", "metric": "cosine"})") == "Cosine");
  CHECK(explained(R"({"compare": "scaling", "scaling": "zscore"})") == "Z-score");
}

TEST_CASE("the footer calls a median a median") {
  const Fitted fitted = fitted_with(R"({"dataset": "sine", "aggregate": "median"})");
  CHECK(picture_hint(fitted) == "The line shows the median of the 5 nearest points.");
  const Explanation why = explain(fitted, fitted.plane.query_at({1, 0}));
  CHECK(stage_text(Stage::decide, fitted, why).find("Take the median.") != std::string::npos);
  CHECK(picture_hint(fitted_with(R"({"dataset": "sine", "weights": "distance"})")) ==
        "The line shows the weighted average of the 5 nearest points.");
}

} // namespace
} // namespace knn
