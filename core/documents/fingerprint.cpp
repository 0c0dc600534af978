#include "documents/fingerprint.hpp"

#include "data/table_digest.hpp"
#include "format/challenge_json.hpp"
#include "format/scene_json.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline documents {
namespace {

void add_scene(Digest& digest, const Scene& scene) {
  // Defaults are left out, so that a setting added to the playground changes no fingerprint.
  for (const Setting& row : all_settings()) {
    if (row.scope != Scope::display && row.get(scene.settings) != row.get(Settings())) {
      digest.add(row.key);
      digest.add(value_text(row.get(scene.settings)));
    }
  }
  digest.add_bits(scene.data.target);
  for (const std::size_t feature : scene.data.features) {
    digest.add_bits(feature);
  }
  digest.add(scene_json(scene, Cells::left_out)["probe"].dump());
  // Generated cells may differ in their last bit between platforms; the settings say which they
  // are.
  if (!table_is_from_source(scene)) {
    add_table(digest, scene.data.table);
    scene.data.split.for_each(
        [&](std::size_t /*row*/, std::int32_t place) { digest.add_bits(place < 0 ? 1 : 0); });
  }
}

} // namespace

std::string lesson_fingerprint(const Lesson& lesson) {
  if (!lesson.key.empty()) {
    return lesson.key;
  }
  Digest digest;
  digest.add(lesson.title);
  if (lesson.own_samples) {
    digest.add("ownSamples");
  }
  for (const Step& step : lesson.steps) {
    digest.add(step.title);
    digest.add(step.text);
    digest.add(kind_key(step.challenge.kind));
    digest.add(step.challenge.text);
    for (const Option& option : step.challenge.options) {
      digest.add(option.text);
    }
    add_scene(digest, step.scene);
  }
  return digest.text();
}

} // namespace knn::inline documents
