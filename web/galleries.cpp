// The pickers' calls. They are not with the other bindings, since their pictures need web/ui.
#include "api/galleries.hpp"

#include "api/stepped_job.hpp"
#include "bindings/page/page.hpp"
#include "ui/thumbnail.hpp"

namespace knn {

struct Thumbnail {
  SteppedJob<std::string> svg;
};
KNN_HANDLE(Thumbnail)

namespace {

using Text = const std::string&;

Result<Thumbnail> thumbnail_of(Result<Scene> cover, bool dark) {
  KNN_TRY(scene, std::move(cover));
  return Thumbnail{{thumbnail_svg(std::move(scene), dark ? dark_theme() : light_theme())}};
}

// clang-format off
EMSCRIPTEN_BINDINGS(galleries) {
  expose<dataset_cards>("datasetCards");
  expose<pick_dataset>("pickDataset");
  expose<lesson_cards>("lessonCards");
  expose<[](Session& it, Text key, bool dark) { return thumbnail_of(dataset_cover(it, key), dark); }>("datasetThumbnail");
  expose<[](Text key, bool dark) { return thumbnail_of(lesson_cover(key), dark); }>("lessonThumbnail");
  expose<[](Thumbnail& it, const Budget& budget) { return it.svg.step(budget); }>("Thumbnail.step");
  expose<[](Thumbnail& it) { return it.svg.value.value(); }>("Thumbnail.svg");
  expose<destroy<Thumbnail>>("Thumbnail.delete");
}
// clang-format on

} // namespace
} // namespace knn
