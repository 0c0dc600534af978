// Model-written stroke paths: four ways of writing each digit.
#pragma once

#include "data/strokes.hpp"

#include <array>
#include <sstream>

namespace knn {

struct WrittenDigit {
  double digit;
  /// "x y x y ..." on a square of 100, y downwards. A comma lifts the pen, and a point that is
  /// given twice is a corner.
  const char* path;
};

// clang-format off
inline constexpr auto written_digits = std::to_array<WrittenDigit>({
  {0, "50 10 28 20 22 50 30 82 50 92 72 80 78 50 70 18 50 10"},
  {0, "58 12 36 22 26 55 32 86 52 88 68 60 70 25 54 10"},
  {0, "50 15 20 25 14 52 24 80 52 88 82 76 86 46 72 18 42 16"},
  {0, "45 8 32 30 32 70 46 94 64 80 68 40 58 10 46 12"},
  {1, "50 10 50 90"},
  {1, "58 10 52 50 44 90"},
  {1, "32 32 54 10 54 10 54 90"},
  {1, "36 26 52 10 52 10 52 90, 32 90 72 90"},
  {2, "26 28 36 10 62 10 72 30 58 56 26 88 26 88 78 88"},
  {2, "30 20 50 8 68 20 62 48 40 78 24 88 24 88 50 84 80 86"},
  {2, "28 26 44 10 66 16 68 44 48 80 26 90 20 76 40 70 60 84 80 88"},
  {2, "24 14 70 12 70 12 26 88 26 88 78 88"},
  {3, "28 18 50 8 70 20 64 40 44 48 44 48 68 54 74 76 54 92 26 84"},
  {3, "30 12 62 10 66 32 42 46 42 46 72 52 70 82 28 90"},
  {3, "26 12 72 12 72 12 44 44 44 44 72 50 74 80 48 92 26 82"},
  {3, "36 20 58 8 76 22 50 46 50 46 70 60 58 86 22 86"},
  {4, "60 10 20 64 20 64 82 64, 62 10 62 92"},
  {4, "32 10 24 56 24 56 78 56, 64 14 62 92"},
  {4, "48 8 22 62 22 62 80 60, 62 36 56 94"},
  {4, "64 92 64 10 64 10 18 66 18 66 84 66"},
  {5, "72 10 32 10 32 10 28 46 28 46 56 38 76 56 70 84 46 92 26 82"},
  {5, "34 12 30 46 30 46 60 42 72 66 56 90 28 86, 34 12 76 10"},
  {5, "76 12 40 12 30 36 56 46 72 66 56 90 26 84"},
  {5, "80 10 42 14 42 14 34 44 34 44 62 44 68 72 44 90 20 80"},
  {6, "64 10 38 26 26 60 34 88 60 90 74 70 60 50 36 54 28 68"},
  {6, "54 8 34 40 28 74 48 92 72 80 68 56 44 58 32 74"},
  {6, "70 16 50 8 30 30 26 70 44 92 70 84 72 56 50 48 28 62"},
  {6, "62 8 36 44 28 78 46 92 68 76 60 58 32 68"},
  {7, "24 12 76 12 76 12 42 90"},
  {7, "24 12 74 12 74 12 44 90, 36 52 78 52"},
  {7, "24 24 26 12 26 12 74 12 74 12 58 46 50 90"},
  {7, "22 16 50 14 76 10 76 10 56 48 38 92, 30 54 76 48"},
  {8, "68 18 48 8 28 20 36 40 66 58 72 80 50 92 28 80 34 58 64 38 68 18"},
  {8, "50 10 30 18 32 40 50 46 68 40 70 18 50 10, 50 46 26 56 26 84 50 92 74 84 74 56 50 46"},
  {8, "72 16 50 8 34 24 54 50 62 76 42 92 24 78 46 50 74 24"},
  {8, "50 48 30 32 38 10 62 10 68 30 50 48 30 68 36 90 64 90 70 68 50 48"},
  {9, "70 22 52 8 30 16 28 40 50 48 70 34 70 20 70 20 72 60 62 88 32 88"},
  {9, "70 16 46 8 26 24 34 48 58 46 70 16 70 16 66 92"},
  {9, "68 28 56 10 32 12 26 36 46 50 70 40 70 26 70 26 74 70 56 92 30 84"},
  {9, "74 18 52 8 32 26 40 46 62 40 74 18 74 18 52 92"},
});
// clang-format on

/// Cuts corners, which turns the straight steps into curves.
inline PenStroke rounded(PenStroke stroke) {
  for (int round = 0; round < 3; ++round) {
    PenStroke finer{stroke.front()};
    for (std::size_t at = 1; at < stroke.size(); ++at) {
      const Point a = stroke[at - 1];
      const Point b = stroke[at];
      for (const double share : {0.25, 0.75}) {
        finer.push_back({a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)});
      }
    }
    finer.push_back(stroke.back());
    stroke = finer;
  }
  return stroke;
}

/// `size` is a share of the pad, from `corner`. `slant` leans it to the right.
inline std::vector<PenStroke> strokes_of(const char* path, double size = 1, Point corner = {},
                                         double slant = 0) {
  std::vector<PenStroke> strokes;
  std::istringstream all(path);
  for (std::string part; std::getline(all, part, ',');) {
    std::istringstream numbers(part);
    PenStroke stroke;
    for (double x = 0, y = 0; numbers >> x >> y;) {
      stroke.push_back({corner.x + size * (x + slant * (50 - y)) / 100, corner.y + size * y / 100});
    }
    strokes.push_back(rounded(stroke));
  }
  return strokes;
}

} // namespace knn
