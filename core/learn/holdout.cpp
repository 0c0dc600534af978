#include "learn/holdout.hpp"

#include "base/await.hpp"
#include "knn/gather.hpp"

namespace knn::inline learn {

Job<Holdout> hold_out(std::shared_ptr<const TrainingSet> set, Split split) {
  KNN_AWAIT(seen, gather_set({set, &set->x}, set->y, set->class_count, split.train), 0, 0);
  KNN_AWAIT(held, gather_set({set, &set->x}, set->y, set->class_count, split.test), 0, 0);
  co_return Holdout{std::make_shared<const TrainingSet>(std::move(seen)), std::move(held)};
}

} // namespace knn::inline learn
