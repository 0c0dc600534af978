#include "platform/texture.hpp"

#include <GLES3/gl3.h>

#include <utility>

namespace knn::inline platform {
namespace {
std::uint32_t generation = 1;
}

std::uint32_t graphics_generation() { return generation; }
void next_graphics_generation() { ++generation; }

Texture::Texture(Texture&& other) noexcept
    : name_(std::exchange(other.name_, 0)), generation_(other.generation_) {}

Texture& Texture::operator=(Texture&& other) noexcept {
  std::swap(name_, other.name_);
  std::swap(generation_, other.generation_);
  return *this;
}

Texture::~Texture() {
  if (ready()) {
    glDeleteTextures(1, &name_);
  }
}

void Texture::upload(int width, int height, const void* rgba, Filter filter) {
  if (!ready()) {
    glGenTextures(1, &name_);
    generation_ = generation;
  }
  const GLint sampling = filter == Filter::smooth ? GL_LINEAR : GL_NEAREST;
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

void Texture::update(int x, int y, int width, int height, const void* rgba) const {
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

} // namespace knn::inline platform
