// A short name for some content, the same on every platform. Not cryptographic: it tells apart the
// tables, lessons and links that one browser meets.
#pragma once

#include "base/random.hpp"

#include <string>
#include <string_view>

namespace knn::inline base {

class Digest {
public:
  Digest& add_bits(std::uint64_t bits) {
    state_ = scramble(state_ ^ bits);
    return *this;
  }

  Digest& add(std::string_view text) {
    add_bits(text.size());
    for (const char letter : text) {
      add_bits(static_cast<unsigned char>(letter));
    }
    return *this;
  }

  /// Sixteen hexadecimal digits.
  std::string text() const {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (unsigned shift = 0; shift < 64; shift += 4) {
      hex += digits[(state_ >> shift) & 0xFU];
    }
    return hex;
  }

private:
  std::uint64_t state_ = 0;
};

} // namespace knn::inline base
