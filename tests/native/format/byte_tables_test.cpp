// Tables of bytes in the scene, the model and the packed form.
#include "data/columns.hpp"
#include "format/packed_column.hpp"
#include "format/packing.hpp"
#include "format/scene_file.hpp"
#include "lessons/builder.hpp"
#include "scene/helpers.hpp"

namespace knn {
namespace {

using doctest::Contains;

/// The columns share their cells, so a big one is quick to make. The last is the target.
Session session_of_bytes(std::size_t rows, std::size_t features, Status* status = nullptr) {
  std::vector<std::uint8_t> cells(rows);
  for (std::size_t row = 0; row < rows; ++row) {
    cells[row] = static_cast<std::uint8_t>(row % 3 * 100);
  }
  Column column;
  column.cells.append_bytes(cells);
  LoadTable load{"pixels", {}, {Task::classification, features, {}}};
  for (std::size_t at = 0; at <= features; ++at) {
    column.name = "c" + std::to_string(at);
    load.table.columns.push_back(column);
    load.columns.features.push_back(at);
  }
  load.columns.features.pop_back();
  Session session;
  const Status loaded = session.dispatch(load);
  if (status != nullptr) {
    *status = loaded;
  } else {
    REQUIRE(refusal(loaded) == "");
  }
  return session;
}

TEST_CASE("the model's features are bytes while every example's are") {
  Session session = session_of_bytes(600, 40);
  const auto check_examples = [&](bool as_bytes, std::size_t count) {
    const Examples examples = examples_of(session);
    CHECK(examples.x.is_bytes() == as_bytes);
    REQUIRE(examples.rows.size() == count);
    std::size_t wrong = 0;
    for (std::size_t at = 0; at < 40; ++at) {
      const std::vector<double> cells = session.scene().data.table.columns[at].cells.to_vector();
      for (std::size_t example = 0; example < count; ++example) {
        wrong += examples.x(example, at) == cells[examples.rows[example]] ? 0 : 1;
      }
    }
    CHECK(wrong == 0);
  };
  REQUIRE(session.dispatch(SetCell{599, 39, "255"}));
  check_examples(true, 600);
  REQUIRE(session.dispatch(SetCell{300, 7, ""}));
  check_examples(true, 599);
  REQUIRE(session.dispatch(SetCell{2, 8, "0.5"}));
  check_examples(false, 599);
  REQUIRE(session.dispatch(Undo{}));
  check_examples(true, 599);
}

TEST_CASE("70,000 images fit the limits, and what would make doubles of them is refused") {
  Session session = session_of_bytes(70'000, 784);
  CHECK(session.scene().data.table.stored_bytes() == 70'000 * 785);
  CHECK(refusal(session.dispatch(SetCell{5, 5, "0.5"})).c_str() == Contains("10,000,000 cells"));
  CHECK(refusal(session.dispatch(SetSetting{"noiseFeatures", 1.0})).c_str() ==
        Contains("0 to 255"));
  CHECK(session.dispatch(SetCell{5, 5, "254"}));
  CHECK(session.dispatch(AddRow{}));
  const Json state = state_of(session.scene());
  CHECK((!state.contains("data") && !state["table"].contains("columns")));
  CHECK(refusal(apply_patch(session, state)) == "");
  CHECK(session.scene().data.table.row_count() == 70'001);
  CHECK(refusal(LessonBuilder(opening_scene()).add_step(0, session.scene())).c_str() ==
        Contains("10,000,000 cells"));
  Status status;
  session_of_bytes(102'000, 784, &status);
  CHECK(refusal(status).c_str() == Contains("limit of 80 MB"));
}

TEST_CASE("a long column of bytes is packed as it is stored, with any other cells in it") {
  Column column = session_of_bytes(20'000, 1).scene().data.table.columns[0];
  CHECK(pack_column(column).size() < 20'100);
  CHECK(unpack_column(pack_column(column)) == column);
  column.cells.set(3000, missing_cell);
  column.cells.set(3001, -0.1);
  column.cells.erase(std::vector<std::size_t>{1, 2, 4000});
  const std::string packed = pack_column(column);
  CHECK(unpack_column(packed) == column);
  CHECK(!unpack_column(packed.substr(0, packed.size() - 2)));
  column.cells.set(3001, 1e61);
  CHECK(!unpack_column(pack_column(column)));
}

TEST_CASE("a scene file may come in pieces of any length") {
  const Scene scene = session_of_bytes(2100, 3).scene();
  const std::string bytes = pack({scene}).bytes();
  for (const std::size_t piece : {3, 1000, 100'000}) {
    SceneFile file;
    for (std::size_t start = 0; start < bytes.size(); start += piece) {
      CHECK((start % 999 != 0 || !file.document()));
      file.add(std::string_view(bytes).substr(start, piece));
    }
    const auto document = file.document();
    REQUIRE(refusal(document) == "");
    CHECK(document->scene.data.table == scene.data.table);
  }
}

} // namespace
} // namespace knn
