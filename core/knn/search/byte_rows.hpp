// Compares a query with rows of bytes as they are stored, sixteen features at a time.
#pragma once

#include "knn/search/integers.hpp"
#include "knn/search/points.hpp"

namespace knn::inline neighbours {

class ByteRows {
public:
  /// Whether this serves these points. Their bytes must then outlive it.
  static bool suits(const Points& points);
  explicit ByteRows(const Points& points);

  void start(Row point);

  /// Starts fetching a row from memory. WebAssembly has no instruction for that, so this reads from
  /// it.
  void fetch(std::size_t row) const {
    const volatile std::uint8_t* const bytes = bytes_ + row * features_;
    for (std::size_t at = 0; at < features_; at += 64) {
      static_cast<void>(bytes[at]);
    }
  }

  /// Whether the query is bytes as well, and the metric just a norm of the gaps.
  bool is_exact() const { return is_exact_; }
  /// If so: the row's score, or some score above `limit` if it is.
  std::int32_t score(std::size_t row, std::int32_t limit) const;

  /// Otherwise: true only if the row measures more than `cutoff`, judging by floats.
  bool is_beyond(std::size_t row, double cutoff) const;

private:
  template <Norm Kind> std::int32_t score_by(const std::uint8_t* row, std::int32_t limit) const;
  template <class Add>
  void for_each_four(const std::uint8_t* row, std::size_t begin, std::size_t end, Add add) const;
  template <class M> bool is_beyond_by(const std::uint8_t* row, double cutoff) const;
  bool is_beyond_by_angle(const std::uint8_t* row, double cutoff) const;
  /// Where a chunk of 16 starts. The last one overlaps the one before, unless that ends the row.
  std::size_t start_of(std::size_t chunk) const { return std::min(16 * chunk, features_ - 16); }
  void spread(std::vector<Floats>& lanes, auto value) const;

  const std::uint8_t* bytes_;
  std::size_t features_;
  std::size_t chunks_;
  Norm norm_;
  bool is_identity_;
  bool is_cosine_;
  bool is_exact_ = false;
  std::vector<std::uint8_t> query_;
  /// All ones for the bytes of the last chunk that are its own.
  Bytes own_ = {};

  /// A feature is stretched to `slope * byte + intercept`, in units of `unit_`. 0 if out of range.
  double unit_ = 0;
  std::vector<double> slopes_;
  std::vector<double> intercepts_;
  /// The same in the order of the lanes. Except for cosine, the query is taken off the intercepts.
  std::vector<Floats> slope_lanes_;
  std::vector<Floats> intercept_lanes_;
  std::vector<Floats> query_lanes_;
  /// The most by which floats can be off: all stretched values together, and a sum of them.
  double absolute_error_ = 0;
  double relative_error_ = 0;
};

} // namespace knn::inline neighbours
