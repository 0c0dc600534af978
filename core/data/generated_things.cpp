// The generated sets that imitate measurements of real things.
#include "data/choice_column.hpp"
#include "data/columns.hpp"
#include "data/generators.hpp"

#include <array>

namespace knn::inline data {
namespace {

struct Fruit {
  std::string_view name;
  /// Centimetres.
  double width;
  double height;
};

// Three of the four weigh much the same, so mass is a poor guide although its numbers are largest.
constexpr auto fruits = std::to_array<Fruit>(
    {{"apple", 7.7, 6.8}, {"lemon", 6.6, 8.9}, {"mandarin", 6.0, 4.6}, {"orange", 7.4, 7.8}});

constexpr auto questions = std::to_array<std::string_view>(
    {"flies", "swims", "has fur", "has feathers", "lays eggs", "has legs", "has fins", "has teeth",
     "hunts", "lives in groups"});

constexpr auto replies = std::to_array<std::string_view>({"no", "yes"});

struct Animal {
  std::string_view kind;
  /// The usual answer to each question.
  std::string_view answers;
};

constexpr auto animals = std::to_array<Animal>({{"bird", "ynnyyynnny"},
                                                {"fish", "nynnynyyny"},
                                                {"mammal", "nnynnynyyy"},
                                                {"reptile", "nynnyynyyn"}});

} // namespace

Table draw_fruit(std::size_t size, double noise, std::uint32_t seed) {
  constexpr double grams_per_box_cm3 = 0.42;
  const double spread = 0.01 + 0.1 * noise;
  Random random(seed);
  std::vector<double> masses(size);
  std::vector<double> widths(size);
  std::vector<double> heights(size);
  ChoiceColumn names;
  for (std::size_t row = 0; row < size; ++row) {
    const Fruit& fruit = fruits[row % fruits.size()];
    const double growth = std::exp(spread * random.normal());
    const double width = fruit.width * growth * std::exp(0.6 * spread * random.normal());
    const double height = fruit.height * growth * std::exp(0.6 * spread * random.normal());
    const double density = grams_per_box_cm3 * std::exp(2 * spread * random.normal());
    masses[row] = snapped(density * width * width * height, 1);
    widths[row] = snapped(width, 10);
    heights[row] = snapped(height, 10);
    names.add(row % fruits.size(), fruit.name);
  }
  return {{number_column("mass (g)", masses), number_column("width (cm)", widths),
           number_column("height (cm)", heights), std::move(names).finish("fruit")}};
}

Table draw_yes_no(std::size_t size, double noise, std::uint32_t seed) {
  Random random(seed);
  std::array<ChoiceColumn, questions.size()> answers;
  ChoiceColumn kinds;
  for (std::size_t row = 0; row < size; ++row) {
    const Animal& animal = animals[row % animals.size()];
    for (std::size_t question = 0; question < questions.size(); ++question) {
      const bool unusual = random.uniform() < 0.4 * noise;
      const std::size_t reply = (animal.answers[question] == 'y') != unusual ? 1 : 0;
      answers[question].add(reply, replies[reply]);
    }
    kinds.add(row % animals.size(), animal.kind);
  }
  Table table;
  for (std::size_t question = 0; question < questions.size(); ++question) {
    table.columns.push_back(std::move(answers[question]).finish(std::string(questions[question])));
  }
  table.columns.push_back(std::move(kinds).finish("animal"));
  return table;
}

} // namespace knn::inline data
