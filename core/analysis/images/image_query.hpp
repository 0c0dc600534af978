// The new example as a picture, for a table of pixels. It lives in the scene like any other: see
// "scene/query.hpp". Every scene here has such a table.
#pragma once

#include "analysis/workspace.hpp"
#include "data/picture_style.hpp"

#include <optional>
#include <vector>

namespace knn::inline analysis {

/// Whether the rows are the student's own drawings, to which more may be added.
bool is_teaching(const Scene& scene);

PictureStyle style_of(const Scene& scene);

/// Nothing while no probe is pinned.
std::optional<Picture> query_picture(const Scene& scene, const PixelColumns& pixels);

/// One cell a column, for `SetQuery` and `AddExample`.
std::vector<double> cells_with(const Scene& scene, const PixelColumns& pixels,
                               const Picture& picture);

/// As `query_for`, with the pixels that are no features too.
SetQuery image_query_for(const Fitted& fitted, const PixelColumns& pixels, std::size_t example);

/// For each pixel, from 1 where only `a` has ink to -1 where only `b` has. 0 where the model does
/// not look.
std::vector<double> pixel_differences(const Fitted& fitted, const PictureStyle& style,
                                      const Picture& a, const Picture& b);

struct KnownImage {
  /// A position in `Examples`.
  std::size_t example = 0;
  bool is_test = false;
};

/// The test example that has this picture, or else the training example.
std::optional<KnownImage> find_image(const Fitted& fitted, const PictureStyle& style,
                                     const Picture& picture);

/// The examples to offer as queries.
struct ImageChoice {
  std::vector<std::size_t> examples;
  bool are_tests = false;
  /// They become test rows once `usual_test_size` is held back.
  bool need_split = false;
};

/// The test rows, since a training row is its own nearest neighbour, which shows nothing. Where
/// there can be none, the training rows, and of the student's own the newest first.
ImageChoice image_choice(const Fitted& fitted);

} // namespace knn::inline analysis
