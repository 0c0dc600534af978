#pragma once

#include "data/catalogue.hpp"
#include "data/pictures.hpp"
#include "scene/scene.hpp"

#include <string>

namespace knn::inline analysis {

/// What the Data set control calls the scene's rows, in the reader's language.
inline std::string dataset_title(const Scene& scene) {
  if (const DatasetInfo* info = find_dataset(scene.settings.source.dataset)) {
    return tr(info->label);
  }
  if (scene.data.name == own_pictures_name) {
    return tr("Your own images");
  }
  // These are stored in English, so that a file is the same whoever made it.
  for (const Phrase name : {tr_later("Your data"), tr_later("Pasted cells")}) {
    if (scene.data.name == name.english && !scene.is_drawn()) {
      return tr(name);
    }
  }
  return scene.is_drawn() || scene.data.name.empty() ? tr("Your own points") : scene.data.name;
}

} // namespace knn::inline analysis
