// Many queries at once, one a row of `queries`.
#pragma once

#include "knn/model.hpp"
#include "knn/vote.hpp"

#include <memory>
#include <span>
#include <vector>

namespace knn::inline neighbours {

/// The same number of neighbours for each query, nearest first.
struct NeighbourTable {
  std::size_t k = 0;
  std::vector<Neighbour> neighbours;

  std::span<const Neighbour> of(std::size_t query) const {
    return std::span(neighbours).subspan(query * k, k);
  }
};

/// A k above the training rows is cut down to them.
Job<NeighbourTable> find_neighbours(std::shared_ptr<const Model> model, FeatureMatrix queries,
                                    std::size_t k);

Job<std::vector<Prediction>> predict_rows(std::shared_ptr<const Model> model, FeatureMatrix queries,
                                          WeightFunction weight_function = {});

/// Only the value or class position of each.
Job<std::vector<double>> predict_values(std::shared_ptr<const Model> model, FeatureMatrix queries,
                                        WeightFunction weight_function = {});

/// For a single query. A loop should keep a `Search` and a `Voter` instead.
Prediction predict_one(const Model& model, Row query);

} // namespace knn::inline neighbours
