// One plot on the screen, with the results that it shows kept current.
#pragma once

#include "analysis/fold_fit.hpp"
#include "ui/kit/ui.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/plot/pane_drawing.hpp"

#include <array>
#include <tuple>

namespace knn::inline ui {

struct ProbeRequest {
  Point at;
  ProbeLook look;
};

class Pane final : public ImageSink {
public:
  /// The first part of a frame: the model and its picture. With a `variant`, the pane shows that
  /// instead of the scene's own model.
  void update_backdrop(Ui& ui, const Box& area, const Variant* variant);
  /// The second part, with the time that all the pictures have left.
  void update_overlays(Ui& ui, const std::optional<ProbeRequest>& probe, Provenance provenance);

  const PaneContent& content() const { return content_; }
  PaneContent& content() { return content_; }
  const Viewport& viewport() const { return viewport_; }
  void draw(Ui& ui, const PanePlace& place);

  void show(const PlotCanvas& canvas, Layer layer, const Image& image) override;
  double density() const override { return density_; }

private:
  using ModelPointer = std::shared_ptr<const Model>;
  using ExamplesPointer = std::shared_ptr<const Examples>;
  /// A drawing in the plot's units, with the fit whose axes it is on.
  template <class T> struct OnAxes {
    Fitted fitted;
    T value;
  };
  /// The number is the count of resamples, or 1 for shading.
  using DrawingKey = std::tuple<std::shared_ptr<const void>, Plane, Raster, std::size_t>;

  void update_crowd(Ui& ui);
  void update_assessments(Ui& ui);
  void update_lines(Ui& ui, Provenance provenance);
  void update_probe(const ProbeRequest& probe);
  Raster raster(double cell_size) const;
  template <class Key, class T, class Make>
  std::shared_ptr<const T> on_axes(Ui& ui, Live<Key, OnAxes<T>>& live, std::string_view doing,
                                   const Key& key, Make make);

  Viewport viewport_;
  double density_ = 1;
  PaneContent content_;
  std::array<ImageTexture, 3> textures_;

  LiveVariant variant_;
  std::shared_ptr<LiveFold> fold_ = shared_state<LiveFold>();
  Live<DrawingKey, Backdrop> backdrop_{WhenLate::mark};
  Live<DrawingKey, OnAxes<std::vector<Polyline>>> voronoi_;
  Live<DrawingKey, OnAxes<Resamples>> resamples_;
  Live<std::tuple<Source, Provenance, Plane, std::size_t, Raster>, OnAxes<Truth>> truth_;
  Live<AssessmentKey, Assessment> assessed_;
  Live<AssessmentKey, VariantScores> scores_;
  Live<std::tuple<ExamplesPointer, std::size_t, std::size_t, Viewport, double, bool,
                  std::shared_ptr<const Assessment>>,
       Crowd>
      crowd_{WhenLate::mark};
  std::tuple<ModelPointer, Plane, Point, Box, bool> probe_key_;
  std::shared_ptr<const ProbeReading> probe_;
};

} // namespace knn::inline ui
