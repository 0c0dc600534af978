#include "learn/holdout.hpp"

#include "base/await.hpp"
#include "knn/gather.hpp"

namespace knn::inline learn {

Job<Holdout> hold_out(std::shared_ptr<const TrainingSet> set, ModelOptions options, Split split) {
  KNN_AWAIT(seen, gather_set({set, &set->x}, set->y, set->class_count, split.train), 0, 0);
  KNN_AWAIT(held, gather_set({set, &set->x}, set->y, set->class_count, split.test), 0, 0);
  const auto training = std::make_shared<const TrainingSet>(std::move(seen));
  KNN_AWAIT(model, fit_model(training, std::move(options)), 0, 1);
  co_return Holdout{std::make_shared<const Model>(std::move(model)), std::move(held)};
}

} // namespace knn::inline learn
