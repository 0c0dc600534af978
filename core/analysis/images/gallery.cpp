#include "analysis/images/gallery.hpp"

#include "analysis/score_words.hpp"

namespace knn::inline analysis {

std::size_t gallery_cell(const Assessment& result, std::size_t truth, std::size_t predicted) {
  return truth * result.source->classes.size() + predicted + 1;
}

std::optional<std::pair<std::size_t, std::size_t>> classes_of_cell(const Assessment& result,
                                                                   std::size_t cell) {
  const std::size_t count = result.source->classes.size();
  if (cell == 0 || cell > count * count) {
    return std::nullopt;
  }
  return std::pair((cell - 1) / count, (cell - 1) % count);
}

Gallery gallery_of(const Assessment& result, std::size_t cell) {
  const auto classes = classes_of_cell(result, cell);
  Gallery gallery{.is_one_cell = classes.has_value()};
  for (std::size_t at = 0; at < result.examples.size(); ++at) {
    const auto truth = static_cast<std::size_t>(result.truth[at]);
    const auto predicted = static_cast<std::size_t>(result.predicted[at]);
    if (gallery.is_one_cell ? gallery_cell(result, truth, predicted) == cell : truth != predicted) {
      gallery.answers.push_back(at);
    }
  }
  gallery.caption = classes ? cell_sentence(result, classes->first, classes->second)
                            : tr_count("{count} of the {all} answers is wrong.",
                                       "{count} of the {all} answers are wrong.",
                                       gallery.answers.size(), result.examples.size());
  return gallery;
}

} // namespace knn::inline analysis
