#include "knn/regions/reduced_rows.hpp"

#include "knn/distance/space.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline neighbours {
namespace {

/// How `sum_of_squares` adds. Leaving out a zero changes no sum, but moving a term to another
/// strand changes how it rounds.
constexpr std::size_t strands = 4;
constexpr std::size_t least_in_strands = 16;

constexpr std::size_t most_values_known = 1U << 20U;

} // namespace

ReducedRows::ReducedRows(const Model& model, const Slice& slice)
    : model_(model), slice_(slice), reduces_(model.space().embedding() == Embedding::stretched),
      through_(model.space().dimensions(), NAN) {
  const bool whitens = model.space().embedding() == Embedding::whitened;
  for (std::size_t i = 0; i < model.features() && !whitens; ++i) {
    // Scaling a vector to unit length leaves only its zeros as they are.
    const double value = model.space().stretch(i)(slice.through[i]);
    if (i != slice.across && i != slice.upwards && (reduces_ || value == 0)) {
      through_[i] = value;
    }
  }
}

void ReducedRows::copy_gaps(Row point, std::size_t begin, std::size_t end, std::size_t stride,
                            std::size_t place, ReducedRow& reduced) const {
  const double* const through = through_.data();
  for (std::size_t i = begin; i < end; i += stride) {
    if (point[i] == through[i]) {
      continue;
    }
    while (reduced.values.size() <= place) {
      reduced.values.push_back(0);
    }
    reduced.across = i == slice_.across ? place : reduced.across;
    reduced.upwards = i == slice_.upwards ? place : reduced.upwards;
    if (!reduces_ && std::isnan(through[i])) {
      reduced.varying.push_back(place);
    }
    reduced.values[place] = std::isnan(through[i]) ? point[i] : std::abs(point[i] - through[i]);
    place += stride;
  }
}

void ReducedRows::reduce(std::size_t row, ReducedRow& reduced) const {
  const auto point = model_.point(row);
  const std::size_t dimensions = point.size();
  const AnyMetric& metric = model_.space().metric();
  std::vector<double>& values = reduced.values;
  values.clear();
  reduced.varying.clear();
  if (std::holds_alternative<Mahalanobis>(metric)) {
    values.assign(point.begin(), point.end());
  } else if (std::holds_alternative<Chebyshev>(metric)) {
    double widest = 0;
    for (std::size_t i = 0; i < dimensions; ++i) {
      widest = greater(widest, std::abs(point[i] - through_[i])); // Passes over NaN.
    }
    values = {point[slice_.across], point[slice_.upwards], widest};
    reduced.across = 0;
    reduced.upwards = 1;
  } else if ((std::holds_alternative<Euclidean>(metric) || !reduces_) &&
             dimensions >= least_in_strands) {
    const std::size_t tail = dimensions / strands * strands;
    values.resize(least_in_strands);
    for (std::size_t strand = 0; strand < strands; ++strand) {
      copy_gaps(point, strand, tail, strands, strand, reduced);
    }
    values.resize((values.size() + strands - 1) / strands * strands);
    copy_gaps(point, tail, dimensions, 1, values.size(), reduced);
  } else {
    copy_gaps(point, 0, dimensions, 1, 0, reduced);
  }
}

const ReducedRow& ReducedRows::of(std::size_t row) {
  if (values_known_ > most_values_known) {
    known_.clear();
    values_known_ = 0;
  }
  ReducedRow& reduced = known_[row];
  if (reduced.values.empty()) {
    reduce(row, reduced);
    values_known_ += reduced.values.size() + reduced.varying.size() + 8;
  }
  return reduced;
}

} // namespace knn::inline neighbours
