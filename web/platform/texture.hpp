// Pictures on the graphics card, which the browser may take away at any time.
#pragma once

#include <cstdint>

namespace knn::inline platform {

/// Grows each time the WebGL context comes back after a loss. Objects made in an earlier generation
/// are gone: make them again, and do not delete them.
std::uint32_t graphics_generation();
void next_graphics_generation();

class Texture {
public:
  enum class Filter : std::uint8_t { nearest, smooth };

  Texture() = default;
  Texture(Texture&& other) noexcept;
  Texture& operator=(Texture&& other) noexcept;
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  /// One that was drawn in this frame must live until the frame ends.
  ~Texture();

  /// `rgba` holds four bytes a pixel, not premultiplied, row by row. Null leaves it clear.
  void upload(int width, int height, const void* rgba, Filter filter = Filter::smooth);
  /// Replaces a block of a texture that is `ready`. `rgba` is as for `upload`.
  void update(int x, int y, int width, int height, const void* rgba) const;
  /// False before the first upload and after a lost context: upload again.
  bool ready() const { return name_ != 0 && generation_ == graphics_generation(); }
  /// OpenGL's name for it.
  unsigned name() const { return name_; }

private:
  unsigned name_ = 0;
  std::uint32_t generation_ = 0;
};

} // namespace knn::inline platform
