// Whole numbers, doubles and strings in a run of bytes, the same on every machine.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace knn::inline format {

/// Seven bits a byte, the lowest first.
inline void put_whole(std::string& bytes, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) {
    bytes.push_back(static_cast<char>(value | 0x80));
  }
  bytes.push_back(static_cast<char>(value));
}

inline void put_double(std::string& bytes, double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value);
  for (int shift = 0; shift < 64; shift += 8) {
    bytes.push_back(static_cast<char>(bits >> shift));
  }
}

/// Its length, then itself.
inline void put_string(std::string& bytes, std::string_view text) {
  put_whole(bytes, text.size());
  bytes += text;
}

/// Reading past the end gives zeros and sets `failed`, so a caller checks once, afterwards.
class ByteReader {
public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  bool failed() const { return failed_; }
  bool at_end() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }

  std::uint64_t whole() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const std::uint64_t next = byte();
      value |= (next & 0x7f) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    failed_ = true;
    return 0;
  }

  /// How many things follow. Each takes a byte or more, so a false count allocates nothing.
  std::size_t count() {
    const std::uint64_t value = whole();
    failed_ = failed_ || value > rest_.size();
    return failed_ ? 0 : static_cast<std::size_t>(value);
  }

  double number() {
    std::uint64_t bits = 0;
    for (int shift = 0; shift < 64; shift += 8) {
      bits |= byte() << shift;
    }
    return std::bit_cast<double>(bits);
  }

  std::string_view string() {
    const std::size_t length = count();
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return text;
  }

private:
  std::uint64_t byte() {
    if (rest_.empty()) {
      failed_ = true;
      return 0;
    }
    const auto value = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return value;
  }

  std::string_view rest_;
  bool failed_ = false;
};

} // namespace knn::inline format
