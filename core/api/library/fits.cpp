// The cache of fitted models.
#include "api/library/models.hpp"
#include "knn/gaps.hpp"

#include <algorithm>

namespace knn::inline api {
namespace library {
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
  const std::size_t cell_size = set.x.is_bytes() ? 1 : sizeof(double);
  return 3 * (set.x.cells() * cell_size + set.y.size() * sizeof(double)) + 16'384;
}

/// The rows that `fit` gave its caller to keep.
FeatureMatrix kept_rows(const Argument& cells, std::size_t rows) {
  const std::size_t count = *cells->length();
  const std::size_t columns = count / rows;
  auto bytes = suits_bytes(rows, columns) ? cells->bytes(std::nullopt) : std::nullopt;
  return bytes ? FeatureMatrix::of_bytes(columns, std::move(*bytes))
               : Matrix(rows, columns, cells->numbers());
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

Fit fit_and_remember(double id, const ModelDescription& description, const Labelled& rows) {
  const std::size_t bytes = bytes_for(*rows.set);
  make_room_for(bytes);
  const ModelOptions& given = description.options;
  const ModelOptions options = description.c ? ModelOptions{.impute = given.impute} : given;
  Fit fit{std::make_shared<const Model>(fit_model(rows.set, options).finish()),
          description.weight_function, rows.classes};
  if (description.c) {
    fit.linear = std::make_shared<const LinearModel>(
        fit_linear(rows.set, description.linear_options()).finish());
  }
  remembered().push_back({id, bytes, fit});
  return fit;
}

} // namespace

Result<FittedRows> fit(const Argument& recipe, const Argument& x, const Argument& y) {
  static double last_id = 0;
  ModelDescription description = description_of(recipe);
  KNN_TRY(rows, read_labelled(description, x, y));
  KNN_CHECK(check_k("k", description.options.k, rows.set->y.size()));
  fit_and_remember(++last_id, description, rows);
  // The caller keeps the gaps as gaps, since a query's are filled from the real values alone.
  static FeatureMatrix with_gaps;
  with_gaps = rows.set->gaps ? rows.set->x : FeatureMatrix();
  reopen_gaps(with_gaps, rows.set->gaps.get());
  const FeatureMatrix& kept = rows.set->gaps ? with_gaps : rows.set->x;
  const Copied cells = kept.is_bytes() ? Copied{kept.bytes()} : Copied{kept.doubles().values()};
  return FittedRows{last_id, recipe, cells, {Row(rows.set->y)}, rows.classes};
}

Result<Fit> fit_of(const Argument& fitted) {
  const Argument name = fitted->member("id");
  if (!name->is_given()) {
    return Error{"This model is not fitted yet: call fit(X, y) first."};
  }
  const double id = name->number();
  auto& fits = remembered();
  if (const auto found = std::ranges::find(fits, id, &Remembered::id); found != fits.end()) {
    std::rotate(found, found + 1, fits.end());
    return fits.back().fit;
  }
  const Argument classes = fitted->member("classes");
  std::vector<double> y = fitted->member("y")->numbers();
  FeatureMatrix x = kept_rows(fitted->member("x"), y.size());
  TrainingSet set{std::move(x), std::move(y), classes->length().value_or(0)};
  ModelDescription description = description_of(fitted->member("recipe"));
  if (classes->is_given()) {
    description.options.positive = *read_positive(description.positive, classes);
  }
  return fit_and_remember(id, description,
                          {with_gaps_filled(std::move(set), description.options.impute).finish(),
                           classes->is_given() ? classes : nullptr});
}

} // namespace library
} // namespace knn::inline api
