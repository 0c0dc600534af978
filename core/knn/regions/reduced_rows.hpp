// Rows cut down to what their distance from a cell depends on. A row of 300 one-hot features is
// then as quick to measure as one of a few, and rows that tie at every cell come out equal.
#pragma once

#include "knn/model.hpp"
#include "knn/slice.hpp"

#include <unordered_map>
#include <vector>

namespace knn::inline neighbours {

/// Its measure from a point that has a cell's position at `across` and `upwards`, and 0 elsewhere,
/// is bit for bit that of the row from the cell.
struct ReducedRow {
  std::vector<double> values;
  std::size_t across = 0;
  std::size_t upwards = 0;
  /// Under cosine: every place whose gap depends on the cell.
  std::vector<std::size_t> varying;

  bool operator==(const ReducedRow&) const = default;
};

class ReducedRows {
public:
  /// Both must outlive it.
  ReducedRows(const Model& model, const Slice& slice);

  /// False under cosine and Mahalanobis, where a cell's position moves other coordinates too. Rows
  /// that come out equal still tie at every cell, but they have to be measured whole.
  bool reduces() const { return reduces_; }

  void reduce(std::size_t row, ReducedRow& reduced) const;
  /// The same, remembered. The next call may overwrite it.
  const ReducedRow& of(std::size_t row);

private:
  /// Writes every `stride`-th dimension from `begin` up to `end` that has a gap to every
  /// `stride`-th place from `place` on.
  void copy_gaps(Row point, std::size_t begin, std::size_t end, std::size_t stride,
                 std::size_t place, ReducedRow& reduced) const;

  const Model& model_;
  const Slice& slice_;
  bool reduces_;
  /// A cell's point, with NaN where that depends on the cell. No value equals NaN.
  std::vector<double> through_;
  std::unordered_map<std::size_t, ReducedRow> known_;
  std::size_t values_known_ = 0;
};

} // namespace knn::inline neighbours
