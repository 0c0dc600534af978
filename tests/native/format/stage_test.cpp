#include "api/builder_form.hpp"
#include "format/lesson_json.hpp"
#include "format/link_helpers.hpp"
#include "format/link_writer.hpp"
#include "lessons/builder.hpp"
#include "scene/helpers.hpp"
#include "scene/stage.hpp"

namespace knn {
namespace {

using Keys = std::vector<std::string>;

Keys shown_by(std::string_view patch) {
  return keys_of<StageView>(staged_views(session_with(patch).scene()));
}

TEST_CASE("the stage is one or two names, as a list or as a text") {
  CHECK(opening_scene().settings.stage == Keys{"plot"});
  CHECK(shown_by(R"({"stage": ["plot", "choose-k"]})") == Keys{"plot", "choose-k"});
  CHECK(shown_by(R"({"stage": "table"})") == Keys{"table"});
  CHECK(shown_by(R"({"stage": "pairs, plot"})") == Keys{"pairs", "plot"});
  CHECK(scene_json(session_with(R"({"stage": "table"})").scene())["stage"] == Json{"table"});

  Session session;
  for (const char* wrong : {R"("cake")", R"(["plot", "cake"])", "[]", R"("")", "3", "[1]",
                            R"(["plot", "plot"])", R"(["plot", "table", "pairs"])"}) {
    CAPTURE(wrong);
    CHECK(refusal(apply_patch(session, {{"stage", Json::parse(wrong)}}))
              .starts_with("stage must be one or two of plot, images, map, 3d, table, pairs, "));
  }
  CHECK(session.scene() == opening_scene());
}

TEST_CASE("every view of the stage travels in a link, with what its chart shows") {
  for (const StageView& view : all_stage_views()) {
    Session session = session_with(R"({"measure": "error", "maxK": 20, "detailsOf": "training"})");
    const Keys stage =
        view == stage_view.plot ? Keys{"table", "plot"} : stage_with(opening_scene(), view);
    REQUIRE(session.dispatch(SetSetting{"stage", stage}));
    const Link link = LinkWriter().write({session.scene()}).value();
    CHECK(link.readable == "dataset=blobs&stage=" + stage[0] + "," + stage[1] +
                               "&measure=error&maxK=20&detailsOf=training&version=2");
    CHECK(read_link(keys_of(link.readable), link.packed).document->scene.settings ==
          session.scene().settings);
  }
}

TEST_CASE("undo leaves the stage alone, and a lock holds it") {
  Session session;
  REQUIRE(session.dispatch(SetSetting{"k", 9.0}));
  REQUIRE(session.dispatch(SetSetting{"stage", stage_with(session.scene(), stage_view.confusion)}));
  REQUIRE(session.dispatch(Undo{}));
  CHECK(session.scene().settings.model.k == 5);
  CHECK(session.scene().settings.stage == Keys{"plot", "confusion"});
  CHECK(refusal(
            session_with(R"({"lock": ["stage"]})").dispatch(SetSetting{"stage", Keys{"table"}})) ==
        "Stage: locked in this exercise.");
}

TEST_CASE("the stage cannot show what is hidden") {
  CHECK(shown_by(R"({"stage": "plot,choose-k", "hide": ["choose-k"]})") == Keys{"plot"});
  CHECK(shown_by(R"({"stage": "confusion", "hide": ["scores"]})") == Keys{"plot"});
  CHECK(shown_by(R"({"stage": "pairs,table", "hide": ["axes"]})") == Keys{"table"});
  CHECK(shown_by(R"({"stage": "neighbours", "hide": ["neighbours"]})") == Keys{"plot"});

  const Scene bare = session_with(R"({"hide": ["why", "scores", "choose-k", "data"]})").scene();
  CHECK(!offers_stage(bare));
  for (const StageView& view : all_stage_views()) {
    // These two are below the plot in such a scene too.
    const bool of_plot = view == stage_view.bias_variance || view == stage_view.noise;
    CHECK(can_show(bare, view) == (of_plot || view == stage_view.plot || view == stage_view.map ||
                                   view == stage_view.three_d || view == stage_view.images));
  }
  CHECK(offers_stage(opening_scene()));
  CHECK(!offers_stage(session_with(R"({"hide": ["stage"]})").scene()));
}

TEST_CASE("a view of the other task gives its counterpart") {
  CHECK(shown_by(R"({"stage": "residuals"})") == Keys{"confusion"});
  CHECK(shown_by(R"({"stage": "confusion,report", "task": "regression"})") == Keys{"residuals"});
  const Scene scene = session_with(R"({"stage": "plot,confusion", "task": "regression"})").scene();
  CHECK(stage_without(scene, stage_view.residuals) == Keys{"plot"});
}

TEST_CASE("a lesson step takes its stage from the scene") {
  LessonBuilder builder(opening_scene());
  REQUIRE(builder.add_step(0, session_with(R"({"stage": "plot,choose-k"})").scene()));
  const Json saved = lesson_json(builder.draft());
  CHECK(saved["steps"][1]["scene"]["stage"] == Json::array({"plot", "choose-k"}));
  CHECK(read_draft(saved)->steps[1].scene.settings.stage == Keys{"plot", "choose-k"});
}

} // namespace
} // namespace knn
