// The map: the examples on the plane of the training rows' first two principal components, as the
// model sees those rows after scaling and weights.
#pragma once

#include "learn/pca.hpp"
#include "plot/backdrop.hpp"

#include <memory>
#include <string>
#include <vector>

namespace knn::inline plot {

struct PcaMap {
  /// What it is a map of.
  Fitted source;
  Pca pca;
  /// The same examples with three features: the two components, and the distance off their plane.
  std::shared_ptr<const Examples> flat;
  /// Around all of them, with a margin.
  Box bounds;

  Point position_of(Row query) const;
  /// `fitted` with the map in place of the plot, for whatever draws a plot. Its model is still that
  /// of the real features, so it takes no position as a query. `fitted` has the source's examples.
  /// `shape` is the width of the room for it, over the height.
  Fitted as_plot(Fitted fitted, double shape = 1) const;
};

/// `fitted` has a model, of at least two features.
Job<PcaMap> make_map(Fitted fitted);

/// False under Hamming, by which a position between the rows is equally far from all of them.
bool has_map_regions(const Fitted& fitted);

/// What the model predicts at each position of the plane itself. Under the Euclidean metric that is
/// exact for every cell. Other metrics need a search for each, so that a big table gets blocks of
/// cells, which have the answer at their centre. `fitted` is as for `as_plot`.
Job<Backdrop> map_backdrop(std::shared_ptr<const PcaMap> map, Fitted fitted, Raster raster,
                           bool shading);

/// The training points to which their own neighbours give a wrong class.
struct Outvoted {
  struct Case {
    std::size_t example = 0;
    double predicted = 0;
  };
  std::shared_ptr<const Examples> source;
  std::vector<Case> cases;
};

/// Whether the map marks those. With test points it marks them instead, as the plot does.
bool marks_outvoted(const Fitted& fitted);

/// Among all the training points or, in a big table, an even sample of them.
Job<Outvoted> find_outvoted(Fitted fitted);

/// What the marks of those points mean.
std::string outvoted_caption(const Model& model);

} // namespace knn::inline plot
