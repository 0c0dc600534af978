#include "data/generators.hpp"

#include "data/choice_column.hpp"
#include "data/columns.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace knn::inline data {
namespace {

using Class = ClassSource::Class;
constexpr double pi = std::numbers::pi;
constexpr double thousandths = 1000;

Class along(std::string name, std::size_t stops, std::size_t weight, ClassSource::Path path) {
  Class made{std::move(name), path, weight, {}};
  for (std::size_t stop = 0; stop < stops; ++stop) {
    made.stops.push_back(path((static_cast<double>(stop) + 0.5) / static_cast<double>(stops)));
  }
  return made;
}

Point around(Point centre, double radius, double angle) {
  return {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
}

Point spiral(double along, double start) {
  const double turned = std::sqrt(0.02 + 0.98 * along); // so that the outer turns are no sparser
  return around({5, 5}, 4.6 * turned, start + 2.5 * pi * turned);
}

/// The class of each row of a round.
std::vector<std::size_t> round_of(const std::vector<Class>& classes) {
  std::vector<std::size_t> round;
  for (std::size_t index = 0; index < classes.size(); ++index) {
    round.insert(round.end(), classes[index].weight, index);
  }
  return round;
}

Point draw_point(const Class& of, double deviation, Random& random) {
  const Point centre = of.path(random.uniform());
  return {centre.x + deviation * random.normal(), centre.y + deviation * random.normal()};
}

double squared_distance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

} // namespace

Table ClassSource::draw(std::size_t size, std::uint32_t seed) const {
  Random random(seed);
  const auto round = round_of(classes);
  std::vector<double> x(size);
  std::vector<double> y(size);
  ChoiceColumn labels;
  for (std::size_t row = 0; row < size; ++row) {
    const std::size_t choice = round[row % round.size()];
    const Class& of = classes[choice];
    const Point point = draw_point(of, deviation, random);
    x[row] = snapped(point.x, thousandths);
    y[row] = snapped(point.y, thousandths);
    labels.add(choice, of.name);
  }
  return {{number_column("x", x), number_column("y", y), std::move(labels).finish("class")}};
}

std::vector<double> ClassSource::shares_at(Point point) const {
  // Densities are taken relative to the nearest stop's, so that they do not all vanish far away.
  double nearest = std::numeric_limits<double>::infinity();
  for (const Class& of : classes) {
    for (const Point stop : of.stops) {
      nearest = std::min(nearest, squared_distance(point, stop));
    }
  }
  constexpr double negligible = -30;
  std::vector<double> shares;
  for (const Class& of : classes) {
    double density = 0;
    for (const Point stop : of.stops) {
      const double power = (nearest - squared_distance(point, stop)) / (2 * deviation * deviation);
      density += power < negligible ? 0 : std::exp(power);
    }
    shares.push_back(density * static_cast<double>(of.weight) /
                     static_cast<double>(of.stops.size()));
  }
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) {
    share /= total;
  }
  return shares;
}

std::size_t ClassSource::bayes_class(Point point) const {
  const auto shares = shares_at(point);
  return static_cast<std::size_t>(std::ranges::max_element(shares) - shares.begin());
}

double ClassSource::bayes_error() const {
  constexpr std::size_t draws = 3000;
  Random random(1);
  const auto round = round_of(classes);
  double wrong = 0;
  for (std::size_t row = 0; row < draws; ++row) {
    const Point point = draw_point(classes[round[row % round.size()]], deviation, random);
    wrong += 1 - std::ranges::max(shares_at(point));
  }
  return wrong / draws;
}

Table CurveSource::draw(std::size_t size, std::uint32_t seed) const {
  Random random(seed);
  std::vector<double> x(size);
  std::vector<double> y(size);
  for (std::size_t row = 0; row < size; ++row) {
    x[row] = snapped(random.uniform(x_min, x_max), thousandths);
    y[row] = snapped(value_at(x[row]) + deviation * random.normal(), thousandths);
  }
  return {{number_column("x", x), number_column("y", y)}};
}

std::optional<ClassSource> class_source(std::string_view key, double noise) {
  const double cloud = 0.25 + 3 * noise;
  const double band = 0.1 + 1.3 * noise;
  if (key == "blobs") {
    return ClassSource{{along("apple", 1, 1, [](double) { return Point{2.9, 3.6}; }),
                        along("lemon", 1, 1, [](double) { return Point{5.0, 5.8}; }),
                        along("plum", 1, 1, [](double) { return Point{7.1, 3.6}; })},
                       cloud};
  }
  if (key == "moons") {
    return ClassSource{
        {along("apple", 80, 1, [](double t) { return around({3.5, 4.2}, 3, pi * t); }),
         along("lemon", 80, 1, [](double t) { return around({6.5, 5.7}, 3, -pi * t); })},
        band};
  }
  if (key == "circles") {
    return ClassSource{
        {along("apple", 200, 1, [](double t) { return around({5, 5}, 4, 2 * pi * t); }),
         along("lemon", 100, 1, [](double t) { return around({5, 5}, 2, 2 * pi * t); })},
        band};
  }
  if (key == "spirals") {
    return ClassSource{{along("apple", 200, 1, [](double t) { return spiral(t, 0); }),
                        along("lemon", 200, 1, [](double t) { return spiral(t, pi); })},
                       0.1 + 0.6 * noise};
  }
  if (key == "xor") {
    return ClassSource{
        {along("apple", 2, 1, [](double t) { return t < 0.5 ? Point{3, 3} : Point{7, 7}; }),
         along("lemon", 2, 1, [](double t) { return t < 0.5 ? Point{3, 7} : Point{7, 3}; })},
        cloud};
  }
  if (key == "diagonal") {
    return ClassSource{
        {along("apple", 80, 1, [](double t) { return Point{1.5 + 5.4 * t, 3.1 + 5.4 * t}; }),
         along("lemon", 80, 1, [](double t) { return Point{3.1 + 5.4 * t, 1.5 + 5.4 * t}; })},
        0.25 + 2 * noise};
  }
  if (key == "imbalanced") {
    return ClassSource{{along("apple", 1, 9, [](double) { return Point{4.2, 5.0}; }),
                        along("lemon", 1, 1, [](double) { return Point{6.9, 5.4}; })},
                       cloud};
  }
  return std::nullopt;
}

std::optional<CurveSource> curve_source(std::string_view key, double noise) {
  const double deviation = 2.5 * noise;
  if (key == "line") {
    return CurveSource{[](double x) { return 1.5 + 0.7 * x; }, deviation};
  }
  if (key == "sine") {
    return CurveSource{[](double x) { return 5 + 3 * std::sin(x); }, deviation};
  }
  if (key == "step") {
    return CurveSource{[](double x) { return x < 3.5 ? 2.0 : (x < 7 ? 8.0 : 4.5); }, deviation};
  }
  return std::nullopt;
}

} // namespace knn::inline data
