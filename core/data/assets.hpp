// The files under assets/, compiled in, and on the page the fonts too.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>
#include <vector>

namespace knn::inline data {

struct Asset {
  /// "data/iris.csv".
  std::string_view path;
  std::string_view bytes;
};

std::span<const Asset> all_assets();

/// For a path that is written in the source. Aborts if there is no such file, in a release too:
/// the fonts are generated, so a build can lack one without any mistake in the code.
inline std::string_view asset(std::string_view path) {
  const auto found = std::ranges::find(all_assets(), path, &Asset::path);
  if (found == all_assets().end()) {
    std::fputs("This build lacks the asset ", stderr);
    std::fwrite(path.data(), 1, path.size(), stderr);
    std::fputs("\n", stderr);
    std::abort();
  }
  return found->bytes;
}

} // namespace knn::inline data
