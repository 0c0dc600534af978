#include "ui/views/plot/points.hpp"

#include "base/await.hpp"
#include "ui/kit/markers.hpp"
#include "ui/views/plot/axes.hpp"

#include <array>
#include <cmath>

namespace knn::inline ui {
namespace {

/// Beyond this many, rings and residual lines are an even sample.
constexpr std::size_t most_decorations = 2'000;
/// Sky blue, for the points of a curve.
constexpr std::size_t plain_style = 5;

std::size_t stride_for(std::size_t count) { return count / most_decorations + 1; }

/// The class predicted for the test point at this place in the split, if that is wrong.
std::optional<double> wrong_class(const Examples& examples, const Assessment* tested,
                                  std::size_t place) {
  // During a drag the assessment may be a frame old, which beats badges that flicker.
  const bool applies = tested != nullptr && examples.task == Task::classification &&
                       tested->predicted.size() == examples.test.size() &&
                       tested->source->classes == examples.classes;
  return applies && tested->predicted[place] != examples.y[examples.test[place]]
             ? std::optional(tested->predicted[place])
             : std::nullopt;
}

MarkerStyle marker_style(const Raster& raster, double radius, double density) {
  MarkerStyle style{static_cast<int>(raster.width),
                    static_cast<int>(raster.height),
                    {},
                    std::min(0.8, radius / 4) * density};
  for (std::size_t shape = 0; shape < marker_shapes; ++shape) {
    Polyline& outline = style.shapes.emplace_back();
    for (const Vec corner : marker_outline(shape)) {
      outline.push_back({corner.x * radius * density, corner.y * radius * density});
    }
  }
  return style;
}

} // namespace

float marker_radius(std::size_t count, const Box& area) {
  constexpr std::array<std::pair<std::size_t, float>, 5> sizes{
      {{250, 5.5F}, {600, 4.5F}, {1'500, 3.6F}, {8'000, 2.8F}, {30'000, 2}}};
  const auto size =
      std::ranges::lower_bound(sizes, count, {}, &std::pair<std::size_t, float>::first);
  // A little less than in proportion, so that the shapes can be told apart in the smallest panes.
  constexpr double side_for_full_size = 480;
  const double side = std::sqrt(area.width() * area.height());
  const double scale = std::clamp(std::pow(side / side_for_full_size, 0.65), 0.38, 1.0);
  return size == sizes.end() ? 1.3F : size->second * static_cast<float>(scale);
}

Markers::Markers(const Fitted& fitted, const Theme& theme, const Box& area)
    : fitted_(fitted), theme_(theme), radius_(marker_radius(fitted.examples->y.size(), area)) {
  const auto dot_of = [&](std::size_t style, std::size_t shape) {
    return Dot{0, 0, static_cast<std::uint32_t>(shape % marker_shapes),
               to_pixel(class_colour(theme, style)), to_pixel(class_edge(theme, style))};
  };
  for (const ClassInfo& info : fitted.examples->classes) {
    class_dots_.push_back(dot_of(info.style, info.style));
  }
  if (fitted.plane.layout == Layout::curve) {
    class_dots_ = {dot_of(plain_style, 0)};
  } else if (fitted.plane.layout == Layout::surface) {
    range_ = colour_range(fitted);
  }
}

Dot Markers::dot(double target, bool hollow) const {
  Dot dot;
  if (fitted_.plane.layout == Layout::surface) {
    dot.fill = ramp_pixel((target - range_.first) / (range_.second - range_.first));
    dot.edge = mix_pixels(dot.fill, to_pixel(rgb(0)), 170);
  } else {
    dot = class_dots_[fitted_.plane.layout == Layout::curve ? 0 : static_cast<std::size_t>(target)];
  }
  if (hollow) {
    dot.edge = mix_pixels(dot.fill, dot.edge, 96);
    dot.fill = to_pixel(theme_.page);
  }
  return dot;
}

[[gnu::noinline]] void Markers::add_dots(Viewport image, std::span<const std::size_t> listed,
                                         bool hollow, std::vector<Dot>& dots) const {
  const Examples& examples = *fitted_.examples;
  const Plane& plane = fitted_.plane;
  // The usual case is spelt out, since this runs for every point in every frame of a drag.
  const bool plain = plane.layout == Layout::regions && !hollow;
  std::size_t count = dots.size();
  dots.resize(count + listed.size());
  for (const std::size_t example : listed) {
    const Point at = image.to_screen(
        plain ? Point{examples.x(example, plane.across), examples.x(example, plane.upwards)}
              : position(example));
    if (image.area.contains(at)) {
      const double target = examples.y[example];
      Dot made = plain ? class_dots_[static_cast<int>(target)] : dot(target, hollow);
      made.x = static_cast<std::int16_t>(at.x);
      made.y = static_cast<std::int16_t>(at.y);
      dots[count++] = made;
    }
  }
  dots.resize(count);
}

void Markers::draw(const PlotCanvas& canvas, Vec centre, float radius, double target,
                   bool hollow) const {
  if (fitted_.examples->task == Task::classification) {
    const std::size_t style = fitted_.examples->classes[static_cast<std::size_t>(target)].style;
    draw_marker(canvas.painter, theme_, centre, radius, style, hollow);
    return;
  }
  const Dot look = dot(target, hollow);
  canvas.painter.fill_circle(centre, radius, to_colour(look.fill));
  canvas.painter.stroke_circle(centre, radius, to_colour(look.edge), hollow ? 2 : 1);
}

void Markers::outline(const PlotCanvas& canvas, Vec centre, float radius, double target) const {
  std::vector<Vec> corners;
  for (const Vec corner : marker_outline(dot(target, false).shape)) {
    corners.push_back(centre + corner * radius);
  }
  canvas.painter.polyline(corners, theme_.text, std::min(radius_ / 3, 1.8F), true);
}

void Markers::badge(const PlotCanvas& canvas, Vec centre, double predicted) const {
  const float size = std::min(radius_ + 2, 6.5F);
  const Vec beside = centre + Vec{1, -1} * (radius_ + size * 0.54F);
  canvas.painter.fill_circle(beside, size, theme_.page);
  canvas.painter.stroke_circle(beside, size, theme_.bad, size * 0.23F);
  draw(canvas, beside, size * 0.46F, predicted);
}

void Markers::draw_all(const PlotCanvas& canvas, const Assessment* tested) const {
  const Examples& examples = *fitted_.examples;
  for (const std::size_t example : examples.train) {
    if (const Point at = position(example); canvas.shows(at)) {
      draw(canvas, canvas.place(at), radius_, examples.y[example]);
    }
  }
  for (std::size_t place = 0; place < examples.test.size(); ++place) {
    const Point at = position(examples.test[place]);
    if (!canvas.shows(at)) {
      continue;
    }
    draw(canvas, canvas.place(at), radius_, examples.y[examples.test[place]], true);
    if (const auto predicted = wrong_class(examples, tested, place)) {
      badge(canvas, canvas.place(at), *predicted);
    }
  }
}

void Markers::ring(const PlotCanvas& canvas, std::span<const std::size_t> examples,
                   Colour colour) const {
  for (std::size_t index = 0; index < examples.size(); index += stride_for(examples.size())) {
    // A tab's highlight is of the frame before, when there may have been more examples.
    if (const std::size_t example = examples[index];
        example < fitted_.examples->y.size() && canvas.shows(position(example))) {
      canvas.painter.stroke_circle(canvas.place(position(example)), radius_ + 5.5F, colour, 2.5F);
    }
  }
}

void draw_residuals(const PlotCanvas& canvas, const Fitted& fitted, const Assessment& assessment) {
  const std::size_t count = assessment.examples.size();
  if (assessment.source->task != Task::regression ||
      assessment.source->features != fitted.examples->features) {
    return;
  }
  for (std::size_t index = 0; index < count; index += stride_for(count)) {
    const Point at = fitted.plane.position_of(*assessment.source, assessment.examples[index]);
    canvas.stroke(Polyline{at, {at.x, assessment.predicted[index]}}, {canvas.theme.muted, 1.2F});
  }
}

Job<Crowd> paint_crowd(Fitted fitted, Theme theme, Viewport viewport, double density,
                       std::shared_ptr<const Assessment> tested,
                       std::shared_ptr<const Crowd> previous) {
  const Examples& examples = *fitted.examples;
  const Markers markers(fitted, theme, viewport.area);
  const Raster raster = raster_of(viewport.shown, viewport.area, 1 / density, Layout::regions);
  const auto width = static_cast<double>(raster.width);
  const auto height = static_cast<double>(raster.height);
  const Viewport image{viewport.shown, {0, width, 0, height}};

  std::vector<Dot> dots;
  dots.reserve(examples.y.size());
  constexpr std::size_t stretch = 65'536;
  const std::span<const std::size_t> train = examples.train;
  for (std::size_t start = 0; start < train.size(); start += stretch) {
    markers.add_dots(image, train.subspan(start, std::min(stretch, train.size() - start)), false,
                     dots);
    co_yield 0.1;
  }
  for (std::size_t place = 0; place < examples.test.size(); ++place) {
    const std::size_t before = dots.size();
    markers.add_dots(image, {&examples.test[place], 1}, true, dots);
    if (const auto wrong = wrong_class(examples, tested.get(), place);
        wrong && dots.size() > before) {
      dots.back().fill = markers.dot(*wrong, false).fill;
    }
    if (place % stretch == stretch - 1) {
      co_yield 0.1;
    }
  }
  // Zoomed in, fewer points are in view, and they can be larger.
  const float radius = marker_radius(dots.size(), viewport.area);
  const std::shared_ptr<const MarkerRaster> base = previous ? previous->painted : nullptr;
  KNN_AWAIT(painted, paint_markers(marker_style(raster, radius, density), std::move(dots), base),
            0.1, 1);
  co_return Crowd{fitted, viewport.shown, std::make_shared<const MarkerRaster>(std::move(painted)),
                  base};
}

Image crowd_image(const Crowd& crowd) {
  const std::shared_ptr<const MarkerRaster>& painted = crowd.painted;
  const auto paint = [painted](const PixelRect& part, std::span<Pixel> out) {
    Pixel* to = out.data();
    for (int y = part.top; y < part.bottom; ++y) {
      to = std::copy_n(&painted->pixels[y * painted->style.width + part.left], part.width(), to);
    }
  };
  return {crowd.box,
          {0, 0, painted->style.width, painted->style.height},
          paint,
          painted,
          {},
          crowd.base,
          painted->changed};
}

} // namespace knn::inline ui
