#include "analysis/cautions.hpp"
#include "analysis/exports/predictions.hpp"
#include "analysis/worked/distance.hpp"
#include "data/columns.hpp"
#include "data/reading.hpp"
#include "documents/imports.hpp"
#include "documents/unused_columns.hpp"
#include "format/scene_json.hpp"
#include "knn/gaps.hpp"
#include "knn/model.hpp"
#include "learn/validation.hpp"
#include "scene/helpers.hpp"
#include "scene/test_rows.hpp"
#include "text/translations.hpp"

namespace knn {
namespace {

using doctest::Contains;
using Positions = std::vector<std::size_t>;

/// The last column is the target.
Session session_on(std::string_view text, Positions features, const ReadOptions& options = {}) {
  const Table table = read(text, options).table;
  Session session;
  const ChooseColumns columns{Task::classification, table.columns.size() - 1, std::move(features)};
  REQUIRE(refusal(session.dispatch(LoadTable{"file", table, columns})) == "");
  REQUIRE(session.dispatch(SetSetting{"k", 1.0}));
  return session;
}

std::string set(Session& session, const char* key, Value value) {
  return refusal(session.dispatch(SetSetting{key, std::move(value)}));
}

std::string test_on(Session& session, std::string condition) {
  return set(session, "testRows", std::move(condition));
}

const std::string years = "Year,x,a>b,class\n2003,1,>5,u\n2005,2,<5,d\n2004,3,>5,u\n,4,,d\n"
                          "2006,5,<5,d\n";

TEST_CASE("a condition picks the test rows, and a missing cell meets none") {
  Session session = session_on(years, {1});
  const std::vector<std::pair<std::string, Positions>> cases = {
      {"Year>=2005", {1, 4}},      {" Year > 2005 ", {4}},   {"Year<2005", {0, 2}},
      {"Year <= 2005", {0, 1, 2}}, {"Year==2004", {2}},      {"Year != 2004", {0, 1, 4}},
      {"a>b = >5", {0, 2}},        {"class != u", {1, 3, 4}}};
  for (const auto& [condition, rows] : cases) {
    CAPTURE(condition);
    REQUIRE(test_on(session, condition) == "");
    CHECK(examples_of(session).test == rows);
    CHECK(load_scene(scene_json(session.scene()))->settings == session.scene().settings);
  }
  CHECK(test_on(session, "Month = 1") == Contains("name of a column"));
  CHECK(test_on(session, "Year = late") == Contains("holds numbers"));
  CHECK(test_on(session, "Year > 2006") == Contains("none to test on"));
  CHECK(test_on(session, "x > 0") == Contains("none to train on"));
}

TEST_CASE("dates are ordered only if the year comes first") {
  Session session =
      session_on("iso,day,x,class\n2005-01-31,31/01/2005,1,a\n2006-02-01,01/02/2006,2,b\n", {2});
  REQUIRE(test_on(session, "iso >= 2006") == "");
  CHECK(examples_of(session).test == Positions{1});
  CHECK(test_on(session, "day >= 01/01/2006") == Contains("use = or !="));
}

TEST_CASE("a host that may not read the rows learns nothing from their condition") {
  Session session = session_on(years, {1});
  REQUIRE(test_on(session, "Year>=2005") == "");
  CHECK(state_without_rows(session.scene()).dump().find("Year") == std::string::npos);
  const std::string answer = refusal(patch_blindly(session, {{"testRows", "Year > 1"}}));
  CHECK(answer != "");
  CHECK(answer == refusal(patch_blindly(session, {{"testRows", "Salary > 1"}})));
}

TEST_CASE("a condition's column is shared as the sides alone, unless it is asked for") {
  Session session = session_on(years, {1});
  REQUIRE(test_on(session, "Year>=2005") == "");
  const Document whole{.scene = session.scene()};
  CHECK(unused_columns(whole) == std::vector<std::string>{"Year", "a>b"});
  CHECK(for_sharing(whole, {"Year"}).scene.settings.test_rows == "Year >= 2005");

  const Document shared = for_sharing(whole, {});
  const std::string sent = scene_json(shared.scene).dump();
  CHECK(sent.find("Year") == std::string::npos);
  CHECK(sent.find("2004") == std::string::npos);
  CHECK(shared.scene.settings.test_rows == "set = test");
  CHECK(examples_of(Session(shared.scene)).test == examples_of(session).test);
  CHECK(unused_columns(shared).empty());
}

TEST_CASE("the screen shows a condition's number as the language writes it") {
  Session session = session_on(years, {1});
  REQUIRE(test_on(session, "x < 2.125") == "");
  use_translations({{.decimal = ",", .group = "."}});
  const std::string shown = local_condition_text(session.scene());
  use_translations({});
  CHECK(shown == "x < 2,125");
}

TEST_CASE("a condition follows edits, and gives way to a share or to other rows") {
  Session session = session_on(years, {1});
  REQUIRE(set(session, "testSize", 0.4) == "");
  REQUIRE(test_on(session, "Year>=2005") == "");
  CHECK(session.scene().settings.test_size == 0);
  const Scene before = session.scene();
  REQUIRE(session.dispatch(SetCell{0, 0, "2010"}));
  CHECK_FALSE(same_examples(before, session.scene()));
  REQUIRE(session.dispatch(RemoveRows{{1}}));
  REQUIRE(session.dispatch(AddPoints{{{9, 0}}, std::string("u")}));
  CHECK(examples_of(session).test == Positions{0, 3});
  CHECK(examples_of(session).train == Positions{1, 2, 4});

  REQUIRE(set(session, "testSize", 0.2) == "");
  CHECK(session.scene().settings.test_rows == "");
  REQUIRE(session.dispatch(Undo{}));
  REQUIRE(set(session, "task", std::string("regression")) == "");
  CHECK(session.scene().settings.test_rows == "");
  REQUIRE(set(session, "task", std::string("classification")) == "");
  CHECK(examples_of(session).test == Positions{0, 3});
  REQUIRE(set(session, "dataset", std::string("iris")) == "");
  CHECK(session.scene().settings.test_rows == "");
}

TEST_CASE("a condition outlasts another sample, and cannot get round a locked share") {
  Session session = session_with(R"({"testRows": "x > 5"})");
  REQUIRE(set(session, "dataSeed", 3.0) == "");
  CHECK_FALSE(examples_of(session).test.empty());
  Session locked = session_with(R"({"lock": ["testSize"]})");
  CHECK(test_on(locked, "x > 5") == Contains("locked"));
}

TEST_CASE("a flag column says which side is which") {
  const auto flag_of = [](const std::string& name, const std::string& a, const std::string& b) {
    const Table table = read("x," + name + "\n1," + a + "\n2," + b + "\n3," + a + "\n").table;
    const auto condition = flag_condition(table);
    return condition ? condition_text(table, *condition) : "";
  };
  CHECK(flag_of("part", "Train", "Test") == "part = Test");
  CHECK(flag_of("part", "train", "valid") == "part = valid");
  CHECK(flag_of("train", "T", "F") == "train = F");
  CHECK(flag_of("is_train", "1", "0") == "is_train = 0");
  CHECK(flag_of("isTest", "no", "yes") == "isTest = yes");
  CHECK(flag_of("split", "1", "0") == "");
  CHECK(flag_of("group", "control", "test") == "");
  CHECK(flag_of("blood test", "yes", "no") == "");
}

Status add_test_file(Session& session, std::string_view text, bool has_names = true) {
  KNN_TRY(made, test_table(session.scene(), {read(text).table, has_names, true}).finish());
  return session.dispatch(AddTestRows{made.table});
}

TEST_CASE("a second file becomes the test rows, in the first one's spelling") {
  Session session = session_on("x,note,pay\n1,a,<=50K\n9,b,>50K\n", {0});
  const Scene before = session.scene();
  CHECK(refusal(add_test_file(session, "x,note\n2,c\n3,d\n")) == Contains("no column \"pay\""));
  REQUIRE(refusal(add_test_file(session, "Pay,X\n>50K.,8\n<=50k.,2\nnone at all,3\n")) == "");
  const Examples examples = examples_of(session);
  CHECK(examples.test == Positions{2, 3, 4});
  CHECK(examples.y == std::vector<double>{0, 1, 1, 0, 2});
  CHECK(examples.x(2, 0) == 8);
  CHECK(examples_of(Session(*load_scene(scene_json(session.scene())))).test == examples.test);

  REQUIRE(refusal(add_test_file(session, "7,e,>50K\n6,f,>50K\n", false)) == "");
  CHECK(examples_of(session).test == Positions{2, 3});
  CHECK(examples_of(session).x(2, 0) == 7);
  CHECK(session.scene().settings.test_rows == "set = test");
  REQUIRE(session.dispatch(Undo{}));
  REQUIRE(session.dispatch(Undo{}));
  CHECK(session.scene() == before);
}

TEST_CASE("a test file replaces an earlier one, also in saved work, and ends a condition") {
  Session session = session_on("x,year,class\n1,2003,a\n2,2004,b\n3,2005,a\n", {0});
  REQUIRE(test_on(session, "year >= 2005") == "");
  REQUIRE(refusal(add_test_file(session, "x,class\n4,a\n5,b\n")) == "");
  CHECK(examples_of(session).train == Positions{0, 1, 2});
  CHECK(examples_of(session).test == Positions{3, 4});

  Session saved(*load_scene(scene_json(session.scene())));
  REQUIRE(refusal(add_test_file(saved, "x,class\n6,a\n7,b\n8,b\n")) == "");
  CHECK(examples_of(saved).train == Positions{0, 1, 2});
  CHECK(examples_of(saved).test == Positions{3, 4, 5});
  CHECK(examples_of(saved).x(3, 0) == 6);
}

const std::string gappy = "x,coat,side,class\n1,fur,train,a\n2,fur,train,a\n9,hide,train,b\n"
                          ",hide,train,b\n100,fur,test,a\n,fur,test,a\n5,,train,b\n";

TEST_CASE("gaps are filled from the training rows, and again in each fold") {
  Session session = session_on(gappy, {0, 1});
  REQUIRE(test_on(session, "side = test") == "");
  CHECK(examples_of(session).left_out == 3);
  REQUIRE(set(session, "impute", std::string("median")) == "");
  CHECK(examples_of(session).left_out == 1);
  CHECK(examples_of(session).x(3, 0) == 2);
  REQUIRE(set(session, "impute", std::string("mean")) == "");
  const Fitted fitted = fit_scene(session.scene()).finish();
  CHECK(fitted.examples->x(5, 0) == 4);
  const std::vector<double> query{0, 0};
  CHECK(work_out_distance(fitted, query, 3).front().title == "Filled gaps");
  CHECK(work_out_distance(fitted, query, 3).front().lines.at(0).result == "4");
  CHECK(work_out_distance(fitted, query, 2).front().title != "Filled gaps");

  const auto training = fitted.model->shared_training();
  CHECK(hold_out(training, {{0, 1, 3}, {2}}).finish().seen->x(2, 0) == 1.5);
  CHECK(hold_out(training, {{1, 2}, {3}}).finish().held.x(0, 0) == 5.5);
  // No training row has the feature, so it is dropped.
  CHECK(hold_out(training, {{3}, {2}}).finish().held.x(0, 0) == 0);
}

std::vector<Caution> cautions(const Session& session) {
  return cautions_of(fit_scene(session.scene()).finish()).finish();
}

TEST_CASE("each caution goes once its remedy is taken, and comes back with undo") {
  std::string text = "x,y,giveaway,class\n";
  for (int row = 0; row < 48; ++row) {
    const int like = row % 40;
    text += exact_text(like < 3 ? -999 : 10 + like * 7 % 40 * 0.37) + "," +
            exact_text(like * 11 % 40 * 0.61) + "," + std::to_string(like) +
            (like < 20 ? ".5,a\n" : ".5,b\n");
  }
  Session session = session_on(text, {0, 1, 2});
  const std::vector<std::string> labels = {"Treat -999 as missing", "Leave out \"giveaway\"",
                                           "Drop the repeated rows", "Fill the gaps"};
  for (const std::string& label : labels) {
    const Caution first = cautions(session).at(0);
    CHECK(first.label == label);
    REQUIRE(session.dispatch(first.remedy.value()));
  }
  CHECK(examples_of(session).rows.size() == 40);
  REQUIRE(cautions(session).size() == 1);
  CHECK(cautions(session)[0].text == "3 gaps are filled with the training rows’ median.");
  REQUIRE(session.dispatch(Undo{}));
  CHECK(cautions(session).at(0).text == Contains("3 of 40 rows are left out"));
  CHECK(cautions(Session()).empty());
}

TEST_CASE("test rows of a class that is not trained on are counted") {
  Session session = session_on("x,class\n1,a\n2,b\n3,a\n4,c\n5,b\n6,c\n", {0});
  REQUIRE(test_on(session, "x > 3") == "");
  CHECK(cautions(session).at(0).text == "2 test points have a class that no training point has.");
  REQUIRE(test_on(session, "x > 4") == "");
  CHECK(cautions(session).empty());
}

TEST_CASE("test rows that copy training rows count as repeats") {
  const std::string text = "x,y,class\n1.5,7,a\n2.5,3,b\n3.5,9,a\n4.5,1,b\n5.5,4,a\n6.5,8,b\n";
  Session session = session_on(text, {0, 1});
  REQUIRE(refusal(add_test_file(session, text)) == "");
  CHECK(cautions(session).at(0).text == Contains("6 rows repeat"));
}

TEST_CASE("new rows have their gaps filled, and a code among them is pointed out") {
  Session session = session_on("x,class\n1,a\n2,a\n3,a\n4,a\n8,b\n9,b\n10,b\n", {0});
  REQUIRE(set(session, "impute", std::string("median")) == "");
  const Table file = read("id,x\np,\nq,-999\nr,9\n").table;
  const auto made = export_predictions(fit_scene(session.scene()).finish(), {file}, file).finish();
  CHECK(made->csv == Contains("p,,a,1\n"));
  CHECK(made->filled == 1);
  CHECK(made->warnings.at(0).remedy.code == -999);
  CHECK(made->warnings.at(0).remedy.columns == Positions{1});
}

TEST_CASE("a column with no value is not suggested, even for want of another") {
  const Imported file = read("name,remark,class\nAda,,a\nBo,,b\nCy,,a\n");
  CHECK(file.suggestion.features == Positions{0});
}

} // namespace
} // namespace knn
