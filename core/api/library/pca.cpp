#include "api/library/pca.hpp"

#include "api/library/models.hpp"
#include "knn/distance/space.hpp"

namespace knn::inline api {
namespace library {

Result<Pca> principal_components(const Argument& x, const Argument& options) {
  KNN_CHECK(check_record(options, "options", {"components", "scaling"}));
  Settings settings;
  KNN_CHECK(read_option(settings, setting(setting_key.scaling), options->member("scaling")));
  KNN_TRY(rows, read_rows(x, "X"));
  const std::size_t most = std::min(rows.rows(), rows.columns());
  const Argument asked = options->member("components");
  KNN_TRY(count, asked->is_given() ? read_whole(asked, "components", 1, most)
                                   : std::min<std::size_t>(2, most));
  const auto set = std::make_shared<const TrainingSet>(TrainingSet{std::move(rows)});
  const Space space = fit_space(set, settings.model).finish();
  return fit_pca({set, &set->x}, stretch_factors(space, set->x.columns()), count).finish();
}

Result<Matrix> transform_rows(const Argument& fitted, const Argument& rows) {
  Pca pca{fitted->member("means")->numbers(), fitted->member("factors")->numbers()};
  const std::size_t features = pca.means.size();
  const Argument components = fitted->member("components");
  pca.components = {*components->length(), features, components->cells(features)};
  KNN_TRY(queries, read_rows(rows, "Q", features));
  return project(std::move(pca), std::make_shared<const FeatureMatrix>(std::move(queries)))
      .finish()
      .scores;
}

} // namespace library
} // namespace knn::inline api
