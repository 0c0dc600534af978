#include "knn/predict.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/search.hpp"
#include "knn/whole_vote.hpp"

#include <algorithm>

namespace knn::inline neighbours {

Job<NeighbourTable> find_neighbours(std::shared_ptr<const Model> model, FeatureMatrix queries,
                                    std::size_t k) {
  NeighbourTable table{.k = std::min(k, model->rows())};
  if (static_cast<std::uint64_t>(table.k) * queries.rows() > table.neighbours.max_size()) {
    throw std::bad_alloc();
  }
  table.neighbours.resize(table.k * queries.rows());
  Search search(*model);
  while (!search.is_ready_for(queries)) {
    co_yield 0;
  }
  for (std::size_t i = 0; i < queries.rows(); ++i) {
    const std::size_t row = search.turn(i);
    std::ranges::copy(search.nearest_in_turn(queries, i, table.k),
                      table.neighbours.data() + row * table.k);
    if (search.pause_due()) {
      co_yield share_of(i, queries.rows());
    }
  }
  co_return table;
}

Job<std::vector<Prediction>> predict_rows(std::shared_ptr<const Model> model, FeatureMatrix queries,
                                          WeightFunction weight_function) {
  std::vector<Prediction> predictions(queries.rows());
  Search search(*model);
  if (WholeVote::suits(*model, weight_function)) {
    WholeVote vote(*model);
    WorkMeter meter;
    for (std::size_t row = 0; row < queries.rows(); ++row) {
      predictions[row] = vote.decide(queries.row(row), search);
      if (search.pause_due() || meter.due_after(20 + 2 * queries.columns())) {
        co_yield share_of(row, queries.rows());
      }
    }
    co_return predictions;
  }
  while (!search.is_ready_for(queries)) {
    co_yield 0;
  }
  Voter voter(model->training(), model->options(), std::move(weight_function));
  for (std::size_t i = 0; i < queries.rows(); ++i) {
    const std::size_t row = search.turn(i);
    const auto query = queries.row(row);
    predictions[row] = voter.decide(search.nearest_in_turn(queries, i, model->k()), query);
    if (search.pause_due()) {
      co_yield share_of(i, queries.rows());
    }
  }
  co_return predictions;
}

Job<std::vector<double>> predict_values(std::shared_ptr<const Model> model, FeatureMatrix queries,
                                        WeightFunction weight_function) {
  KNN_AWAIT(batch, predict_rows(model, std::move(queries), std::move(weight_function)), 0, 1);
  std::vector<double> values(batch.size());
  std::ranges::transform(batch, values.begin(), &Prediction::value);
  co_return values;
}

Prediction predict_one(const Model& model, Row query) {
  return Voter(model.training(), model.options())
      .decide(Search(model).nearest(query, model.k()), query);
}

} // namespace knn::inline neighbours
