#include "data/builtin.hpp"
#include "data/catalogue.hpp"
#include "data/generators.hpp"
#include "data/pictures.hpp"
#include "reading.hpp"

namespace knn {
namespace {

TEST_CASE("every set loads, with a credit, and only generated ones heed size and seed") {
  for (const DatasetInfo& info : dataset_catalogue()) {
    CAPTURE(std::string(info.key));
    const Builtin set = load_builtin(info.key, 40, 0.3, 0);
    CHECK_FALSE(info.credit.empty());
    CHECK(find_dataset(info.key) == &info);
    CHECK((set.table.row_count() == 40) == info.generated);
    CHECK(std::ranges::count(set.features, set.axes[0]) == 1);
    CHECK(std::ranges::count(set.features, set.axes[1]) == 1);
    if (info.generated) {
      CHECK(set.table == load_builtin(info.key, 40, 0.3, 0).table);
      CHECK(set.table != load_builtin(info.key, 40, 0.3, 1).table);
      CHECK(set.table != load_builtin(info.key, 40, 0.8, 0).table);
    }
  }
}

TEST_CASE("a seed draws the same points as it always has, since links rely on it") {
  CHECK(shown(load_builtin("blobs", 3, 0.3, 0).table) ==
        "x=3.753|7.148|8.556 y=5.386|4.676|3.018 class:apple|lemon|plum");
  CHECK(shown(load_builtin("sine", 2, 0.3, 0).table) == "x=5.488|5.449 y=3.414|3.942");
}

TEST_CASE("the Bayes class errs on fresh points as often as the source says") {
  for (const auto* key : {"blobs", "moons", "circles", "spirals", "xor", "imbalanced"}) {
    CAPTURE(std::string(key));
    constexpr std::size_t size = 3000;
    const auto source = class_source(key, 0.5).value();
    const auto columns = source.draw(size, 7).columns;
    double wrong = 0;
    for (std::size_t row = 0; row < size; ++row) {
      const auto best = source.bayes_class({columns[0].cells[row], columns[1].cells[row]});
      wrong += source.classes[best].name == cell_text(columns[2], columns[2].cells[row]) ? 0 : 1;
    }
    CHECK(wrong > 0);
    CHECK(std::abs(wrong / size - source.bayes_error()) < 0.025);
    CHECK(source.shares_at({1e6, -1e6})[source.bayes_class({1e6, -1e6})] >= 0.5);
  }
}

TEST_CASE("points scatter around the true function with the stated variance") {
  for (const auto* key : {"line", "sine", "step"}) {
    constexpr std::size_t size = 4000;
    const auto source = curve_source(key, 0.4).value();
    const auto columns = source.draw(size, 3).columns;
    double squares = 0;
    for (std::size_t row = 0; row < size; ++row) {
      squares += std::pow(columns[1].cells[row] - source.value_at(columns[0].cells[row]), 2);
    }
    CHECK(squares / size == doctest::Approx(source.noise_variance()).epsilon(0.04));
  }
}

TEST_CASE("digits are pictures, and flowers are not") {
  const Table digits = load_builtin("digits", 0, 0, 0).table;
  const PixelColumns pixels{0, 8, 8};
  REQUIRE(find_pixels(digits, 64) == pixels);
  CHECK(row_picture(digits, pixels, 0)[3] == 13);
  CHECK_FALSE(find_pixels(load_builtin("iris", 0, 0, 0).table, 4));
}

} // namespace
} // namespace knn
