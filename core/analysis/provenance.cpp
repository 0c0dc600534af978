#include "analysis/provenance.hpp"

#include "data/builtin.hpp"
#include "data/catalogue.hpp"

#include <algorithm>
#include <map>

namespace knn::inline analysis {
namespace {

constexpr std::size_t most_sampled = 1'000;

bool same_row(const Table& a, std::size_t in_a, const Table& b, std::size_t in_b) {
  return std::ranges::equal(a.columns, b.columns, [&](const Column& ours, const Column& theirs) {
    return ours.cells[in_a] == theirs.cells[in_b];
  });
}

/// Erasing shifts the rows, so they are found by their first cell and not by their position.
bool is_mostly_from(const Table& table, const Table& generated) {
  const std::size_t stride = 1 + table.row_count() / most_sampled;
  std::multimap<double, std::size_t> sample;
  std::size_t sampled = 0;
  for (std::size_t row = 0; row < table.row_count(); row += stride, ++sampled) {
    if (const double cell = table.columns.front().cells[row]; !is_missing(cell)) {
      sample.emplace(cell, row);
    }
  }
  std::size_t found = 0;
  for (std::size_t row = 0; row < generated.row_count() && 2 * found <= sampled; ++row) {
    const auto [first, last] = sample.equal_range(generated.columns.front().cells[row]);
    const auto match = std::find_if(first, last, [&](const auto& entry) {
      return same_row(table, entry.second, generated, row);
    });
    if (match != last) {
      sample.erase(match);
      ++found;
    }
  }
  return 2 * found > sampled;
}

} // namespace

Provenance ProvenanceCheck::of(const Scene& scene) {
  const Source& source = scene.settings.source;
  const DatasetInfo* info = find_dataset(source.dataset);
  if (info == nullptr || !info->generated) {
    *this = {};
    return Provenance::other;
  }
  if (source_ != source) {
    generated_ = load_builtin(source.dataset, source.size, source.noise, source.seed).table;
    source_ = source;
    judged_.reset();
  }
  if (const Table& table = scene.data.table; judged_ != table) {
    verdict_ = table == generated_                 ? Provenance::generated
               : is_mostly_from(table, generated_) ? Provenance::edited
                                                   : Provenance::other;
    judged_ = table;
  }
  return verdict_;
}

std::optional<ClassSource> class_source_of(const Scene& scene) {
  const bool as_drawn = scene.layout() == Layout::regions && scene.data.target == 2;
  return as_drawn ? class_source(scene.settings.source.dataset, scene.settings.source.noise)
                  : std::nullopt;
}

std::optional<CurveSource> curve_source_of(const Scene& scene) {
  const bool as_drawn = scene.layout() == Layout::curve && scene.data.target == 1;
  return as_drawn ? curve_source(scene.settings.source.dataset, scene.settings.source.noise)
                  : std::nullopt;
}

} // namespace knn::inline analysis
