#include "analysis/images/image_query.hpp"

#include "analysis/picked_example.hpp"
#include "scene/edits/split.hpp"
#include "scene/query.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline analysis {

bool is_teaching(const Scene& scene) {
  return scene.settings.task == Task::classification &&
         scene.settings.source.dataset == custom_dataset && scene.data.name == own_pictures_name;
}

PictureStyle style_of(const Scene& scene) {
  const PixelColumns pixels = find_pixels(scene.data.table, scene.data.target).value();
  return is_teaching(scene) ? plain_style(pixels) : measured_style(scene.data.table, pixels);
}

std::optional<Picture> query_picture(const Scene& scene, const PixelColumns& pixels) {
  if (!scene.probe) {
    return std::nullopt;
  }
  const std::vector<double> cells = query_cells(scene, scene.probe);
  const auto own = std::span(cells).subspan(pixels.first, pixels.size());
  return Picture(own.begin(), own.end());
}

std::vector<double> cells_with(const Scene& scene, const PixelColumns& pixels,
                               const Picture& picture) {
  std::vector<double> cells = query_cells(scene, scene.probe);
  std::ranges::copy(picture, std::span(cells).subspan(pixels.first).begin());
  return cells;
}

SetQuery image_query_for(const Fitted& fitted, const PixelColumns& pixels, std::size_t example) {
  SetQuery query = query_for(fitted, example);
  const Picture picture =
      row_picture(fitted.scene.data.table, pixels, fitted.examples->rows[example]);
  for (std::size_t pixel = 0; pixel < picture.size(); ++pixel) {
    if (!is_missing(picture[pixel])) {
      query.cells[pixels.first + pixel] = picture[pixel];
    }
  }
  return query;
}

std::vector<double> pixel_differences(const Fitted& fitted, const PictureStyle& style,
                                      const Picture& a, const Picture& b) {
  std::vector<double> differences(a.size());
  const Scene& scene = fitted.scene;
  for (std::size_t position = 0; position < scene.data.features.size(); ++position) {
    // A column before the pixels wraps around, and so is beyond them too.
    const std::size_t pixel = scene.data.features[position] - style.pixels.first;
    if (pixel < a.size() && scene.settings.model.feature_weights[position] != 0 &&
        !is_missing(b[pixel])) {
      differences[pixel] = std::clamp((a[pixel] - b[pixel]) / (style.ink - style.paper), -1.0, 1.0);
    }
  }
  return differences;
}

std::optional<KnownImage> find_image(const Fitted& fitted, const PictureStyle& style,
                                     const Picture& picture) {
  const Examples& examples = *fitted.examples;
  const auto columns = std::span(fitted.scene.data.table.columns).subspan(style.pixels.first);
  // Most pictures share their empty corners, but few share a grey, so those are compared first.
  std::vector<std::size_t> order;
  for (const bool grey : {true, false}) {
    for (std::size_t pixel = 0; pixel < picture.size(); ++pixel) {
      if ((picture[pixel] != style.paper && picture[pixel] != style.ink) == grey) {
        order.push_back(pixel);
      }
    }
  }
  for (const bool is_test : {true, false}) {
    for (const std::size_t example : is_test ? examples.test : examples.train) {
      if (std::ranges::all_of(order, [&](std::size_t pixel) {
            return columns[pixel].cells[examples.rows[example]] == picture[pixel];
          })) {
        return KnownImage{example, is_test};
      }
    }
  }
  return std::nullopt;
}

ImageChoice image_choice(const Fitted& fitted) {
  const Examples& examples = *fitted.examples;
  if (is_teaching(fitted.scene)) {
    std::vector<std::size_t> all(examples.rows.size());
    std::iota(all.rbegin(), all.rend(), std::size_t{0});
    return {.examples = all};
  }
  if (!examples.test.empty()) {
    return {.examples = examples.test, .are_tests = true};
  }
  Scene split = fitted.scene;
  split.settings.test_size = usual_test_size;
  if (split.offers(setting_key.test_size) && split_rows(split)) {
    std::vector<std::size_t> tests = stored_split(split, examples.rows).test;
    if (!tests.empty()) {
      return {.examples = std::move(tests), .are_tests = true, .need_split = true};
    }
  }
  return {.examples = examples.train};
}

} // namespace knn::inline analysis
