// A sequence whose copies share whatever neither has changed, so that an undo step on a big table
// costs one chunk, not one table.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace knn::inline base {

template <class T> class SharedVector {
public:
  SharedVector() = default;
  explicit SharedVector(std::span<const T> values) {
    for (std::size_t start = 0; start < values.size(); start += chunk_size) {
      const auto part = values.subspan(start, std::min(chunk_size, values.size() - start));
      chunks_.push_back({start, std::make_shared<Values>(part.begin(), part.end())});
    }
  }

  std::size_t size() const { return empty() ? 0 : chunks_.back().end(); }
  bool empty() const { return chunks_.empty(); }

  /// A short search: loops over every value use `for_each` or `to_vector`.
  T operator[](std::size_t index) const {
    const Chunk& chunk = chunks_[chunk_of(index)];
    return (*chunk.values)[index - chunk.start];
  }

  /// Calls `visit(index, value)` in order.
  template <class Visit> void for_each(Visit visit) const {
    std::size_t index = 0;
    for (const Chunk& chunk : chunks_) {
      for (const T value : *chunk.values) {
        visit(index++, value);
      }
    }
  }

  std::vector<T> to_vector() const {
    std::vector<T> all;
    all.reserve(size());
    for (const Chunk& chunk : chunks_) {
      all.insert(all.end(), chunk.values->begin(), chunk.values->end());
    }
    return all;
  }

  void set(std::size_t index, T value) {
    Chunk& chunk = chunks_[chunk_of(index)];
    own(chunk)[index - chunk.start] = value;
  }

  void push_back(T value) {
    if (empty() || chunks_.back().values->size() >= chunk_size) {
      chunks_.push_back({size(), std::make_shared<Values>()});
    }
    own(chunks_.back()).push_back(value);
  }

  /// `indices` ascend, with no repeats.
  void erase(std::span<const std::size_t> indices) {
    std::size_t erased = 0;
    for (Chunk& chunk : chunks_) {
      const std::size_t erased_before = erased;
      if (erased < indices.size() && indices[erased] < chunk.end()) {
        auto kept = std::make_shared<Values>();
        for (std::size_t index = chunk.start; index < chunk.end(); ++index) {
          if (erased < indices.size() && indices[erased] == index) {
            ++erased;
          } else {
            kept->push_back((*chunk.values)[index - chunk.start]);
          }
        }
        chunk.values = std::move(kept);
      }
      chunk.start -= erased_before;
    }
    std::erase_if(chunks_, [](const Chunk& chunk) { return chunk.values->empty(); });
  }

  /// Where the two differ, looking only at chunks that they do not share. Nothing if their sizes
  /// differ or there are more than `most` such places. NaN equals NaN.
  std::optional<std::vector<std::size_t>> differences(const SharedVector& other,
                                                      std::size_t most) const {
    if (size() != other.size()) {
      return std::nullopt;
    }
    std::vector<std::size_t> found;
    for (const Chunk& chunk : chunks_) {
      const Chunk& theirs = other.chunks_[other.chunk_of(chunk.start)];
      if (theirs.values == chunk.values && theirs.start == chunk.start) {
        continue;
      }
      for (std::size_t index = chunk.start; index < chunk.end(); ++index) {
        const T ours = (*chunk.values)[index - chunk.start];
        const T its = index < theirs.end() ? (*theirs.values)[index - theirs.start] : other[index];
        if (ours != its && (ours == ours || its == its)) { // NOLINT(misc-redundant-expression)
          found.push_back(index);
        }
      }
      if (found.size() > most) {
        return std::nullopt;
      }
    }
    return found;
  }

  /// Bytes held here and not shared with `other`.
  std::size_t bytes_beyond(const SharedVector& other) const {
    std::vector<const Values*> theirs;
    theirs.reserve(other.chunks_.size());
    for (const Chunk& chunk : other.chunks_) {
      theirs.push_back(chunk.values.get());
    }
    std::ranges::sort(theirs);
    std::size_t bytes = chunks_.size() * sizeof(Chunk);
    for (const Chunk& chunk : chunks_) {
      if (!std::ranges::binary_search(theirs, static_cast<const Values*>(chunk.values.get()))) {
        bytes += chunk.values->size() * sizeof(T);
      }
    }
    return bytes;
  }

  bool operator==(const SharedVector& other) const { return differences(other, 0).has_value(); }

private:
  static constexpr std::size_t chunk_size = 2048;
  using Values = std::vector<T>;

  struct Chunk {
    std::size_t start;
    std::shared_ptr<Values> values;

    std::size_t end() const { return start + values->size(); }
  };

  std::size_t chunk_of(std::size_t index) const {
    assert(index < size());
    const auto after = std::ranges::upper_bound(chunks_, index, {}, &Chunk::start);
    return static_cast<std::size_t>(after - chunks_.begin()) - 1;
  }

  static Values& own(Chunk& chunk) {
    if (chunk.values.use_count() > 1) {
      chunk.values = std::make_shared<Values>(*chunk.values);
    }
    return *chunk.values;
  }

  std::vector<Chunk> chunks_;
};

} // namespace knn::inline base
