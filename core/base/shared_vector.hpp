// A sequence of numbers whose copies share whatever neither has changed, so that an undo step on a
// big table costs one chunk, not one table. A chunk whose values are all whole numbers from 0 to
// 255 takes one byte a value, which is what lets a table hold 70,000 images.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace knn::inline base {

/// Whether a byte holds the value exactly. It does not hold -0.
template <class T> bool fits_byte(T value) {
  return value >= 0 && value <= 255 && static_cast<std::uint8_t>(value) == value &&
         !std::signbit(value);
}

template <class T> class SharedVector {
public:
  /// Values that are appended this many at a time are copied only once.
  static constexpr std::size_t chunk_size = 2048;

  SharedVector() = default;
  explicit SharedVector(std::span<const T> values) { append(values); }

  std::size_t size() const { return empty() ? 0 : chunks().back().end(); }
  bool empty() const { return chunks().empty(); }

  /// Perhaps a short search: loops over every value use `for_each`, `copy_to` or `to_vector`.
  T operator[](std::size_t index) const {
    const Chunk& chunk = chunks()[chunk_of(index)];
    return (*chunk.values)[index - chunk.start];
  }

  /// Calls `visit(index, value)` in order.
  template <class Visit> void for_each(Visit visit) const {
    for (const Chunk& chunk : chunks()) {
      const T* wide = chunk.values->wide.empty() ? nullptr : chunk.values->wide.data();
      const std::uint8_t* bytes = chunk.values->bytes.data();
      for (std::size_t at = 0, count = chunk.values->size(); at < count; ++at) {
        visit(chunk.start + at, wide != nullptr ? wide[at] : static_cast<T>(bytes[at]));
      }
    }
  }

  /// Calls `visit(start, wide, bytes)` for each stretch of values, in order. One of the two spans
  /// holds them, and the other is empty.
  template <class Visit> void for_each_chunk(Visit visit) const {
    for (const Chunk& chunk : chunks()) {
      visit(chunk.start, std::span<const T>(chunk.values->wide),
            std::span<const std::uint8_t>(chunk.values->bytes));
    }
  }

  /// Fills `to` with the values from `start` on. `To` is `T`, or a byte if those values fit one.
  template <class To> void copy_to(std::size_t start, std::span<To> to) const {
    while (!to.empty()) {
      const Chunk& chunk = chunks()[chunk_of(start)];
      const std::size_t count = std::min(to.size(), chunk.end() - start);
      if (chunk.values->wide.empty()) {
        std::copy_n(&chunk.values->bytes[start - chunk.start], count, to.data());
      } else if constexpr (std::is_same_v<To, T>) {
        std::copy_n(&chunk.values->wide[start - chunk.start], count, to.data());
      } else {
        const T* wide = &chunk.values->wide[start - chunk.start];
        std::transform(wide, wide + count, to.data(), [](T one) { return static_cast<To>(one); });
      }
      start += count;
      to = to.subspan(count);
    }
  }

  std::vector<T> to_vector() const {
    std::vector<T> all(size());
    copy_to(0, std::span(all));
    return all;
  }

  /// Whether every value fits a byte, so that none is NaN. It looks at chunks, not at values.
  bool all_bytes() const {
    return std::ranges::all_of(chunks(), [](const Chunk& one) { return one.values->wide.empty(); });
  }

  /// What the values would take if they were stored afresh. It does not depend on earlier edits,
  /// so what passes a limit now also passes it when it is read back.
  std::size_t stored_bytes() const {
    std::size_t bytes = size();
    std::size_t counted = 0;
    for (const Chunk& chunk : chunks()) {
      const std::size_t end = chunk.start + chunk.values->wide.size();
      for (std::size_t at = std::max(chunk.start, counted); at < end;) {
        if (fits_byte(chunk.values->wide[at - chunk.start])) {
          ++at;
          continue;
        }
        const std::size_t first = at - at % chunk_size;
        at = counted = std::min(first + chunk_size, size());
        bytes += (counted - first) * (sizeof(T) - 1);
      }
    }
    return bytes;
  }

  void set(std::size_t index, T value) {
    Chunk& chunk = own(chunks_)[chunk_of(index)];
    own(chunk.values).set(index - chunk.start, value);
  }

  void push_back(T value) { append(std::span<const T>(&value, 1)); }
  void append(std::span<const T> values) { append_span(values); }
  void append_bytes(std::span<const std::uint8_t> values) { append_span(values); }

  /// Shares the chunks of `other`, which is another object.
  void append_shared(const SharedVector& other) {
    const std::size_t offset = size();
    for (const Chunk& chunk : other.chunks()) {
      own(chunks_).push_back({offset + chunk.start, chunk.values});
    }
  }

  /// `indices` ascend, with no repeats.
  void erase(std::span<const std::size_t> indices) {
    std::size_t erased = 0;
    std::vector<T> kept;
    for (Chunk& chunk : own(chunks_)) {
      const std::size_t erased_before = erased;
      if (const std::size_t end = chunk.end(); erased < indices.size() && indices[erased] < end) {
        kept.clear();
        for (std::size_t index = chunk.start; index < end; ++index) {
          if (erased < indices.size() && indices[erased] == index) {
            ++erased;
          } else {
            kept.push_back((*chunk.values)[index - chunk.start]);
          }
        }
        chunk.values = std::make_shared<Values>();
        chunk.values->append(std::span<const T>(kept));
      }
      chunk.start -= erased_before;
    }
    std::erase_if(*chunks_, [](const Chunk& chunk) { return chunk.values->size() == 0; });
  }

  /// Where the two differ, looking only at chunks that they do not share. Nothing if their sizes
  /// differ or there are more than `most` such places. NaN equals NaN.
  std::optional<std::vector<std::size_t>> differences(const SharedVector& other,
                                                      std::size_t most) const {
    if (size() != other.size()) {
      return std::nullopt;
    }
    std::vector<std::size_t> found;
    if (chunks_ == other.chunks_) {
      return found;
    }
    for (const Chunk& chunk : chunks()) {
      const Chunk& theirs = other.chunks()[other.chunk_of(chunk.start)];
      if (theirs.start == chunk.start &&
          (theirs.values == chunk.values || theirs.values->has_bytes_of(*chunk.values))) {
        continue;
      }
      const std::size_t their_end = theirs.end();
      for (std::size_t index = chunk.start, end = chunk.end(); index < end; ++index) {
        const T ours = (*chunk.values)[index - chunk.start];
        const T its = index < their_end ? (*theirs.values)[index - theirs.start] : other[index];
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
    if (chunks_ == other.chunks_) {
      return 0;
    }
    std::vector<const Values*> theirs;
    theirs.reserve(other.chunks().size());
    for (const Chunk& chunk : other.chunks()) {
      theirs.push_back(chunk.values.get());
    }
    std::ranges::sort(theirs);
    std::size_t bytes = chunks().size() * sizeof(Chunk);
    for (const Chunk& chunk : chunks()) {
      if (!std::ranges::binary_search(theirs, static_cast<const Values*>(chunk.values.get()))) {
        bytes += chunk.values->wide.size() * sizeof(T) + chunk.values->bytes.size();
      }
    }
    return bytes;
  }

  bool operator==(const SharedVector& other) const { return differences(other, 0).has_value(); }

private:
  /// In `bytes` if all of them fit, and otherwise in `wide`.
  struct Values {
    std::vector<T> wide;
    std::vector<std::uint8_t> bytes;

    std::size_t size() const { return wide.size() + bytes.size(); }
    T operator[](std::size_t at) const { return wide.empty() ? bytes[at] : wide[at]; }
    bool has_bytes_of(const Values& other) const { return wide.empty() && bytes == other.bytes; }

    void widen() {
      if (wide.empty()) {
        wide.assign(bytes.begin(), bytes.end());
        bytes = std::vector<std::uint8_t>();
      }
    }

    template <class From> void append(std::span<const From> more) {
      if (wide.empty() &&
          (std::is_same_v<From, std::uint8_t> || std::ranges::all_of(more, fits_byte<T>))) {
        bytes.insert(bytes.end(), more.begin(), more.end());
      } else {
        widen();
        wide.insert(wide.end(), more.begin(), more.end());
      }
    }

    void set(std::size_t at, T value) {
      if (wide.empty() && fits_byte(value)) {
        bytes[at] = static_cast<std::uint8_t>(value);
        return;
      }
      widen();
      wide[at] = value;
      if (fits_byte(value) && std::ranges::all_of(wide, fits_byte<T>)) {
        bytes.assign(wide.begin(), wide.end());
        wide = std::vector<T>();
      }
    }
  };

  struct Chunk {
    std::size_t start;
    std::shared_ptr<Values> values;

    std::size_t end() const { return start + values->size(); }
  };

  template <class From> void append_span(std::span<const From> values) {
    while (!values.empty()) {
      if (empty() || chunks().back().values->size() >= chunk_size) {
        own(chunks_).push_back({size(), std::make_shared<Values>()});
      }
      Values& last = own(own(chunks_).back().values);
      const std::size_t count = std::min(chunk_size - last.size(), values.size());
      last.append(values.first(count));
      values = values.subspan(count);
    }
  }

  std::size_t chunk_of(std::size_t index) const {
    assert(index < size());
    // No chunk is longer than `chunk_size`, and until rows are erased only the last is shorter.
    if (const std::size_t guess = index / chunk_size; index < chunks()[guess].end()) {
      return guess;
    }
    const auto after = std::ranges::upper_bound(chunks(), index, {}, &Chunk::start);
    return static_cast<std::size_t>(after - chunks().begin()) - 1;
  }

  std::span<const Chunk> chunks() const {
    return chunks_ ? std::span<const Chunk>(*chunks_) : std::span<const Chunk>();
  }

  /// What `shared` points to, after making sure that nothing else does.
  template <class Part> static Part& own(std::shared_ptr<Part>& shared) {
    if (shared.use_count() != 1) {
      shared = shared ? std::make_shared<Part>(*shared) : std::make_shared<Part>();
    }
    return *shared;
  }

  /// The list is shared too, so that copying or comparing a wide table is quick. May be null.
  std::shared_ptr<std::vector<Chunk>> chunks_;
};

// A table's cells. These are compiled once, for speed, whatever their callers are built for.
extern template class SharedVector<double>;
extern template void SharedVector<double>::copy_to(std::size_t, std::span<double>) const;
extern template void SharedVector<double>::copy_to(std::size_t, std::span<std::uint8_t>) const;

} // namespace knn::inline base
