#include "analysis/feature_label.hpp"

#include "text/message.hpp"

namespace knn::inline analysis {

std::string feature_label(const Fitted& fitted, std::size_t feature) {
  const std::string& name = fitted.examples->features[feature].name;
  if (fitted.scene.settings.source.dataset != "blobs") {
    return name;
  }
  // Its apples are the firmest fruit, its plums the softest, and its lemons the most acid.
  return name == "x" ? tr("softness (x)") : name == "y" ? tr("acidity (y)") : name;
}

} // namespace knn::inline analysis
