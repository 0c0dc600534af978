// Fits that edit rows in place, against fits from scratch.
#include "analysis/scenes.hpp"
#include "analysis/spare_rows.hpp"
#include "knn/model.hpp"

#include <set>

using namespace knn;

namespace {

void check_same_rows(const Fitted& fitted) {
  const Fitted fresh = fit_scene(fitted.scene).finish();
  CHECK(fitted.examples->x == fresh.examples->x);
  CHECK(fitted.examples->y == fresh.examples->y);
  CHECK(fitted.examples->train == fresh.examples->train);
  CHECK(fitted.model->training().x == fresh.model->training().x);
  CHECK(fitted.model->training().y == fresh.model->training().y);
  CHECK(fitted.model->points() == fresh.model->points());
}

Point place(std::size_t move) { return {static_cast<double>(move) / 3, 4.25}; }

} // namespace

TEST_CASE("a drag gives the rows of a fresh fit, and leaves those that are still held alone") {
  for (const char* patch :
       {"{}", R"({"testSize": 0.3})", R"({"scaling": "zscore"})", R"({"noiseFeatures": 2})",
        R"({"dataset": "sine"})", R"({"dataset": "iris", "testSize": 0.5})"}) {
    CAPTURE(patch);
    Workspace workspace(session_with(patch).scene());
    std::vector<Fitted> held;
    for (std::size_t move = 0; move < 24; ++move) {
      REQUIRE(workspace.send(MovePoint{move / 2, place(move)}));
      check_same_rows(workspace.fitted_now());
      if (move % 7 == 0) {
        held.push_back(workspace.fitted());
      }
    }
    REQUIRE(workspace.send(Undo{}));
    held.push_back(workspace.fitted_now());
    std::ranges::for_each(held, check_same_rows);
  }
}

TEST_CASE("a drag takes turns between two sets of rows, and its models name the moved row") {
  Workspace workspace;
  std::set<const TrainingSet*> sets;
  for (std::size_t move = 0; move < 10; ++move) {
    const std::shared_ptr<const Model> before = workspace.fitted_now().model;
    REQUIRE(workspace.send(MovePoint{3, place(move)}));
    const Model& after = *workspace.fitted_now().model;
    sets.insert(&after.training());
    CHECK(after.rows_edited_between(*before) == std::vector<std::size_t>{3});
  }
  CHECK(sets.size() == 2);
}

TEST_CASE("only numbers that change count as moves") {
  const auto moved_by = [](const Command& command) {
    Session session;
    const Scene before = session.scene();
    REQUIRE(session.dispatch(command));
    return moved_rows(before, session.scene());
  };
  CHECK(moved_by(SetCell{4, 0, "1.5"}) == std::vector<std::size_t>{4});
  CHECK(moved_by(SetCell{4, 0, ""}) == std::nullopt);
  CHECK(moved_by(RemoveRows{{4}}) == std::nullopt);
  CHECK(moved_by(RelabelRows{{0, 1}, "plum"}) == std::nullopt);
  CHECK(moved_by(SetSetting{"testSize", 0.3}) == std::nullopt);
}
