#pragma once

#include "data/catalogue.hpp"
#include "data/pictures.hpp"
#include "scene/scene.hpp"

#include <string>

namespace knn::inline analysis {

/// The names that the page gives are stored in English, so that a file is the same whoever made it.
inline std::string shown_data_name(const std::string& name) {
  for (const DatasetInfo& info : dataset_catalogue()) {
    if (name == info.label.english) {
      return tr(info.label);
    }
  }
  for (const Phrase given :
       {tr_later("Your data"), tr_later("Pasted cells"), tr_later("Your own points")}) {
    if (name == given.english) {
      return tr(given);
    }
  }
  return name == own_pictures_name ? tr("Your own images") : name;
}

/// What the Data set control calls the scene's rows, in the reader's language.
inline std::string dataset_title(const Scene& scene) {
  if (const DatasetInfo* info = find_dataset(scene.settings.source.dataset)) {
    return tr(info->label);
  }
  const bool is_drawn = scene.is_drawn() && scene.data.name != own_pictures_name;
  return is_drawn || scene.data.name.empty() ? tr("Your own points")
                                             : shown_data_name(scene.data.name);
}

} // namespace knn::inline analysis
