#include "bindings/library/fits.hpp"

#include <algorithm>

namespace knn::inline bindings {
namespace {

struct Remembered {
  double id = 0;
  std::size_t bytes = 0;
  Fit fit;
};

/// The least recently used first.
std::vector<Remembered>& remembered() {
  static std::vector<Remembered> fits;
  return fits;
}

/// The rows as given, as scaled and as the tree holds them, and a model's fixed parts.
std::size_t bytes_for(const TrainingSet& set) {
  return 3 * (set.x.values().size() + set.y.size()) * sizeof(double) + 16'384;
}

/// Many small models may stay, a few big ones, or one huge one.
void make_room_for(std::size_t bytes) {
  constexpr std::size_t small = 8'000'000;
  constexpr std::size_t few = 4;
  constexpr std::size_t most = 256'000'000;
  auto& fits = remembered();
  for (const Remembered& one : fits) {
    bytes += one.bytes;
  }
  while (!fits.empty() && bytes > (fits.size() < few ? most : small)) {
    bytes -= fits.front().bytes;
    fits.erase(fits.begin());
  }
}

Fit fit_and_remember(double id, const Recipe& recipe, const Labelled& rows) {
  const std::size_t bytes = bytes_for(*rows.set);
  make_room_for(bytes);
  Fit fit{std::make_shared<const Model>(fit_model(rows.set, recipe.options).finish()),
          recipe.weight_function, rows.classes};
  remembered().push_back({id, bytes, fit});
  return fit;
}

Result<Val> fit(const Val& recipe_value, const Val& x, const Val& y) {
  static double last_id = 0;
  const Recipe recipe = recipe_of(recipe_value);
  KNN_TRY(rows, read_labelled(recipe, x, y));
  KNN_CHECK(check_k("k", recipe.options.k, rows.set->y.size()));
  fit_and_remember(++last_id, recipe, rows);
  return object_of({{"id", Val(last_id)},
                    {"recipe", recipe_value},
                    {"x", copy_out(rows.set->x.values())},
                    {"y", copy_out(Row(rows.set->y))},
                    {"classes", rows.classes}});
}

} // namespace

Result<Fit> fit_of(const Val& fitted) {
  if (fitted.isUndefined()) {
    return Error{"This model is not fitted yet: call fit(X, y) first."};
  }
  const auto id = fitted["id"].as<double>();
  auto& fits = remembered();
  if (const auto found = std::ranges::find(fits, id, &Remembered::id); found != fits.end()) {
    std::rotate(found, found + 1, fits.end());
    return fits.back().fit;
  }
  const Val classes = fitted["classes"];
  std::vector<double> x = copy_in(fitted["x"]);
  std::vector<double> y = copy_in(fitted["y"]);
  const std::size_t rows = y.size();
  const std::size_t columns = x.size() / rows;
  TrainingSet set{Matrix(rows, columns, std::move(x)), std::move(y),
                  list_length(classes).value_or(0)};
  return fit_and_remember(id, recipe_of(fitted["recipe"]),
                          {std::make_shared<const TrainingSet>(std::move(set)), classes});
}

EMSCRIPTEN_BINDINGS(fits) { expose<fit>("fit"); }

} // namespace knn::inline bindings
