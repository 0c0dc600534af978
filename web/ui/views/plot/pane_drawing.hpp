// One plot with all its layers, in the same way for the screen and for a file.
#pragma once

#include "analysis/comparison.hpp"
#include "plot/pca_map.hpp"
#include "plot/resample_lines.hpp"
#include "plot/truth.hpp"
#include "text/words.hpp"
#include "ui/views/plot/probe_marks.hpp"

#include <memory>

namespace knn::inline ui {

/// What a pane shows. Whatever is null is left out.
struct PaneContent {
  Fitted fitted;
  /// In a comparison: what sets this pane apart, and its scores.
  std::string title{};
  std::vector<std::string> scores{};

  std::shared_ptr<const Backdrop> backdrop{};
  std::shared_ptr<const Disagreement> disagreement{};
  std::shared_ptr<const std::vector<Polyline>> voronoi{};
  std::shared_ptr<const Resamples> resamples{};
  std::shared_ptr<const Truth> truth{};
  /// Of the test points, or on a curve of those whose residuals are shown.
  std::shared_ptr<const Assessment> assessed{};
  std::vector<Outvoted::Case> outvoted{};
  /// As in `FoldFit`.
  std::size_t fold = 0;
  std::shared_ptr<const Crowd> crowd{};
  std::shared_ptr<const ProbeReading> probe{};
  ProbeLook probe_look{};
  /// In place of `probe` in the pane of the linear rival, which has no neighbours.
  std::string rival_answer{};
  std::vector<std::size_t> highlighted{};

  std::string scores_line() const { return scores.empty() ? "" : with_commas(scores); }

  /// Before the last step of Step through, when whatever pictures the prediction has to wait.
  bool withholds_answer() const {
    return probe && probe_look.stage.value_or(Stage::decide) != Stage::decide;
  }

  /// Whether there is a probe whose answer is to be shown now.
  bool shows_verdict() const {
    return probe && !fitted.scene.hides(page_part.verdict) && !withholds_answer();
  }
};

/// Where a pane's plot is, and what it has around it.
struct PanePlace {
  Rect plot;
  /// 0 for no left axis.
  float left_axis = 0;
  bool bottom_axis = true;
  bool colour_bar = false;
  /// Otherwise the probe's answer goes below the plot.
  bool probe_card = true;
  /// The height of the band above the plot that holds its title and scores. 0 for none.
  float header = 0;

  bool operator==(const PanePlace&) const = default;
};

/// The room that a title and all scores take above a pane's plot. With a line less, the training
/// score is left out.
float pane_title_height(float plot_width);

/// How the layers of pixels get onto a canvas.
class ImageSink {
public:
  enum class Layer : std::uint8_t { backdrop, veil, crowd };

  ImageSink() = default;
  ImageSink(const ImageSink&) = delete;
  ImageSink& operator=(const ImageSink&) = delete;
  virtual ~ImageSink() = default;

  virtual void show(const PlotCanvas& canvas, Layer layer, const Image& image) = 0;
  /// Pixels of an image in a UI pixel.
  virtual double density() const = 0;
  virtual void show_backdrop(const PlotCanvas& canvas, const Backdrop& backdrop);
};

/// The canvas's viewport is that of `place.plot`.
void draw_pane(const PlotCanvas& canvas, ImageSink& images, const PanePlace& place,
               const PaneContent& content);

/// The legend's entry for the stripes on tied votes, and its width. `at` is the middle of its left
/// side.
void draw_tie_key(Painter& painter, const Theme& theme, Vec at);
float tie_key_width();
/// At the right end of `room`. False if it does not fit.
bool draw_tie_key_in(Painter& painter, const Theme& theme, Rect room);

/// The colour of a regression's curve.
Colour curve_colour(const Theme& theme);

} // namespace knn::inline ui
