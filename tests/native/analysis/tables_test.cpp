#include "analysis/column_choice.hpp"
#include "analysis/exports/predictions.hpp"
#include "analysis/table_overview.hpp"
#include "data/reading.hpp"
#include "scene/helpers.hpp"

namespace knn {
namespace {

using doctest::Contains;

LoadTable loading(std::string_view text, std::vector<std::size_t> features) {
  const Imported file = read(text);
  return {"file", file.table, {file.suggestion.task, file.suggestion.target, std::move(features)}};
}

Fitted fitted_on(std::string_view text, std::vector<std::size_t> features, double k = 1) {
  Session session;
  REQUIRE(refusal(session.dispatch(loading(text, std::move(features)))) == "");
  REQUIRE(session.dispatch(SetSetting{"k", k}));
  return fit_scene(session.scene()).finish();
}

std::string text_of(Job<Result<Exported>> job) {
  const auto exported = job.finish();
  return exported ? exported->csv.substr(3) : exported.error().message;
}

std::string predictions(const Fitted& fitted, std::string_view text) {
  const Imported file = read(text);
  return text_of(export_predictions(fitted, {file.table, file.header_row > 0}, file.table));
}

const std::string pets = "mass,coat,wet,class\n1,fur,no,cat\n9,scales,yes,fish\n"
                         "NA,fur,no,cat\n20,hide,no,cow\n2,fur,,Cat\n";

TEST_CASE("rows are left out only for the chosen columns, and encodings are stated") {
  const auto summary = [](std::vector<std::size_t> features) {
    const LoadTable load = loading(pets, std::move(features));
    return summarise_choice(opening_scene(), load.table, load.columns);
  };
  CHECK(summary({1})->rows == "The model gets 5 rows with 1 feature and 4 classes.");
  CHECK(summary({0, 1, 2})->rows == Contains("2 of 5 rows are left out"));
  CHECK(summary({0, 1, 2})->encodings ==
        std::vector<std::string>{
            "\"coat\" becomes 3 features of 0 or 1, one for each text (one-hot).",
            "\"wet\" is coded no = 0, yes = 1."});
  CHECK(summary({0})->lookalikes.at(0) == Contains("\"cat\" and \"Cat\" differ"));
  CHECK(refusal(summary({})) == Contains("at least one feature"));
}

TEST_CASE("lookalike classes are offered for merging into the larger") {
  const Fitted fitted = fitted_on(pets, {1});
  const auto offers = merge_offers(*fitted.examples, class_sizes(*fitted.examples));
  REQUIRE(offers.size() == 1);
  Session session(fitted.scene);
  REQUIRE(refusal(session.dispatch(offers[0].command)) == "");
  CHECK(class_sizes(examples_of(session)) == std::vector<std::size_t>{3, 1, 1});
  CHECK(examples_of(session).classes[0].label == Label("cat"));
}

TEST_CASE("another target brings the task that suits it") {
  const Scene scene = fitted_on(pets, {0}).scene;
  const ChooseColumns choice = choice_with_target(scene, 0);
  CHECK(choice.task == Task::regression);
  CHECK(choice.features == std::vector<std::size_t>{3});
}

TEST_CASE("a point on the plot leads to its row, past rows that are left out") {
  const Fitted fitted = fitted_on("x,y,class\n0,0,a\n,1,a\n5,5,b\n", {0, 1});
  CHECK(row_at(fitted, {5.01, 5}) == 2);
  CHECK_FALSE(row_at(fitted, {3, 3}));
}

TEST_CASE("exported points keep every row, and text that cannot run as a formula") {
  const Fitted fitted = fitted_on("x,=y\n0.1,=1+1\n,b;c\n1700000003,b;c\n", {0});
  CHECK(text_of(export_points(fitted)) == "x,'=y,split,predicted =y\n"
                                          "0.1,'=1+1,train,'=1+1\n"
                                          ",\"b;c\",left out,\n"
                                          "1700000003,\"b;c\",train,\"b;c\"\n");
}

TEST_CASE("exported points say which rows are test rows") {
  const Session session = session_with(R"({"dataset": "iris", "testSize": 0.2})");
  const Imported back = read(text_of(export_points(fit_scene(session.scene()).finish())));
  std::vector<std::size_t> test;
  const Column& split = back.table.columns.at(5);
  split.cells.for_each([&](std::size_t row, double cell) {
    if (cell_text(split, cell) == "test") {
      test.push_back(row);
    }
  });
  CHECK(std::ranges::is_permutation(test, examples_of(session).test));
  CHECK(back.suggestion.target == 4);
  CHECK(back.suggestion.features == std::vector<std::size_t>{0, 1, 2, 3});
}

TEST_CASE("a second file is matched by name, or else by order") {
  const Fitted fitted = fitted_on(pets, {0, 1});
  CHECK(predictions(fitted, "id,Coat,mass\n7,scales,8\n8,feathers,8\n9,hide,\n10,hide,30\n") ==
        "id,Coat,mass,predicted class,predicted share\n"
        "7,scales,8,fish,1\n8,feathers,8,,\n9,hide,,,\n10,hide,30,cow,1\n");
  CHECK(predictions(fitted, "0,fur\n") == Contains("0,fur,cat,1"));
  CHECK(predictions(fitted, "mass\n1\n") == Contains("no column \"coat\""));
  CHECK(predictions(fitted, "1\n2\n") == Contains("Add a row of names"));
  CHECK(predictions(fitted_on("x,y\n1,10.5\n2,20.5\n9,0\n", {0}, 2), "x\n1.4\n") ==
        "x,predicted y\n1.4,15.5\n");
}

} // namespace
} // namespace knn
