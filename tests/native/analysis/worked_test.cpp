// The worked sums, checked as a student would: by reading them into a calculator.
#include "analysis/scenes.hpp"
#include "analysis/worked/distance.hpp"
#include "analysis/worked/vote.hpp"
#include "knn/model.hpp"
#include "text/numbers.hpp"

#include <cmath>

namespace knn {
namespace {

class Calculator {
public:
  static double of(std::string_view text) {
    Calculator calculator(text);
    const double value = calculator.sum();
    REQUIRE(calculator.rest_.empty());
    return value;
  }

private:
  explicit Calculator(std::string_view text) : rest_(text) {}

  bool take(std::string_view sign) {
    const bool found = rest_.starts_with(sign);
    rest_.remove_prefix(found ? sign.size() : 0);
    return found;
  }
  double until(std::string_view end) {
    const double value = sum();
    REQUIRE(take(end));
    return value;
  }
  double atom() {
    if (take("(")) {
      return until(")");
    }
    if (take("|")) {
      return std::abs(until("|"));
    }
    if (take("√(")) {
      return std::sqrt(until(")"));
    }
    if (take("exp(")) {
      return std::exp(until(")"));
    }
    if (take("max(")) {
      double largest = sum();
      while (!take(")")) {
        REQUIRE(take(", "));
        largest = std::max(largest, sum());
      }
      return largest;
    }
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789.e+-"));
    take(digits);
    return parse_number(digits).value();
  }
  double power() {
    if (take("−")) {
      return -power();
    }
    const double base = atom();
    return take("²") ? base * base : take("^") ? std::pow(base, atom()) : base;
  }
  double product() {
    for (double value = power();;) {
      if (take(" × ")) {
        value *= power();
      } else if (take(" ÷ ")) {
        value /= power();
      } else {
        return value;
      }
    }
  }
  double sum() {
    for (double value = product();;) {
      if (take(" + ")) {
        value += product();
      } else if (take(" − ")) {
        value -= product();
      } else {
        return value;
      }
    }
  }

  std::string_view rest_;
};

/// Whether `value` rounds to `text` at the last digit that is written.
bool rounds_to(double value, std::string text) {
  if (text.ends_with(" %")) {
    return percent_text(value) == text;
  }
  const std::size_t e = std::min(text.find('e'), text.size());
  const double decimals = static_cast<double>(e - std::min(text.find('.') + 1, e)) *
                          (text.find('.') == text.npos ? 0 : 1);
  const double exponent = e < text.size() ? *parse_number(text.substr(e + 1)) : 0;
  return std::abs(value - Calculator::of(text)) <=
         0.5 * std::pow(10, exponent - decimals) * (1 + 1e-9) + 1e-14 * std::abs(value);
}

void check_on_paper(const WorkedStep& step) {
  for (const WorkedLine& line : step.lines) {
    for (const std::string& form : line.forms) {
      CAPTURE(line.equation());
      CHECK(rounds_to(Calculator::of(form), line.result));
    }
  }
}

void check_all(const std::string& patch, Point at) {
  CAPTURE(patch);
  const Fitted fitted = fitted_with(patch);
  const Explanation why = explain(fitted, fitted.plane.query_at(at));
  for (std::size_t rank = 0; rank < std::min<std::size_t>(why.neighbours.size(), 6); ++rank) {
    const ExplainedNeighbour& neighbour = why.neighbours[rank];
    const auto steps = work_out_distance(fitted, why.query, neighbour.example);
    std::ranges::for_each(steps, check_on_paper);
    CHECK(steps.back().lines.back().result == written(neighbour.distance, 3).text);

    const auto [weight, answer] = work_out_vote(fitted, why, rank);
    check_on_paper(weight);
    check_on_paper(answer);
    CHECK(answer.lines.back().result ==
          (why.shares.empty()
               ? written(why.prediction, 4).text
               : percent_text(why.shares[static_cast<std::size_t>(why.prediction)])));
  }
}

std::vector<std::string> lines_of(const std::vector<WorkedStep>& steps) {
  std::vector<std::string> lines;
  for (const WorkedStep& step : steps) {
    for (const WorkedLine& line : step.lines) {
      lines.push_back(line.label + ": " + line.equation());
    }
  }
  return lines;
}

std::vector<std::string> worked(std::string_view patch, std::vector<double> query) {
  return lines_of(work_out_distance(fitted_with(patch), query, 0));
}

TEST_CASE(
    "worked sums hold on paper and end at the model's distance, for every metric and scaling") {
  for (const std::string rows :
       {R"("dataset": "blobs")", R"("dataset": "blobs", "featureWeights": [0.5, 10])",
        R"("dataset": "iris", "table": {"features": [0, 1, 2, 3]}, "testSize": 0.25,
           "featureWeights": [1, 0, 2, 0.25])",
        R"("dataset": "wine")", R"("dataset": "blobs", "noiseFeatures": 7)"}) {
    for (const char* metric :
         {R"("euclidean")", R"("manhattan")", R"("chebyshev")", R"("minkowski", "p": 3)",
          R"("minkowski", "p": 0.5)", R"("minkowski", "p": 1)", R"("minkowski", "p": 2000)",
          R"("cosine")", R"("hamming")", R"("mahalanobis")"}) {
      for (const char* scaling : {"none", "zscore", "minmax"}) {
        check_all("{" + rows + R"(, "metric": )" + metric + R"(, "scaling": ")" + scaling + "\"}",
                  {4.37, 2.9});
      }
    }
  }
}

TEST_CASE("worked weights end at the model's vote or average, for every weighting") {
  for (const std::string rows :
       {R"("dataset": "blobs")", R"("task": "regression", "dataset": "sine")",
        R"("task": "regression", "dataset": "sine", "aggregate": "median")"}) {
    for (const char* weights : {"uniform", "distance", "inverse-square", "gaussian"}) {
      for (const char* k : {"1", "4", "5", "40"}) {
        // Among the points, on one of them, and far from all.
        for (const Point at : {Point{5, 2.5}, Point{3.753, 5.386}, Point{300, -70}}) {
          check_all("{" + rows + R"(, "weights": ")" + weights + R"(", "k": )" + k + "}", at);
        }
      }
    }
  }
}

TEST_CASE("a worked distance shows scaling and feature weights as steps of their own") {
  CHECK(worked(R"({"data": {"X": [[0, 10], [2, 0]], "y": ["a", "b"], "featureNames": ["u", "v"]},
                   "scaling": "minmax", "featureWeights": [1, 10]})",
               {0.6, 9.6}) ==
        std::vector<std::string>{"u: 0.6 − 0 = 0.6", "v: 9.6 − 10 = −0.4", "u: 0.6 ÷ 2 = 0.3",
                                 "v: −0.4 ÷ 10 = −0.04", "u: 0.3 × 1 = 0.3", "v: −0.04 × 10 = −0.4",
                                 ": √(0.3² + (−0.4)²) = √(0.09 + 0.16) = 0.5"});
}

TEST_CASE("large close values keep their difference, and a zero vector is at cosine distance 1") {
  CHECK(worked(R"({"data": {"X": [[1700000000.25], [5]], "y": ["a", "b"], "featureNames": ["t"]}})",
               {1700000002})
            .front() == "t: 1700000002 − 1700000000.25 = 1.75");
  CHECK(worked(R"({"data": {"X": [[0, 0], [1, 1]], "y": ["a", "b"]}, "metric": "cosine"})", {1, 0})
            .back() == ": 1");
  CHECK(written(0.105 * 0.105, 4).text == "0.01103");
}

TEST_CASE("Hamming compares texts as texts, and sums up the features that get no line") {
  const Fitted fitted = fitted_with(R"({"dataset": "yes-no", "metric": "hamming"})");
  const auto lines = lines_of(work_out_distance(fitted, fitted.examples->x.row(0), 0));
  CHECK((lines.front().ends_with(": both yes") || lines.front().ends_with(": both no")));
  CHECK(lines[most_worked_features - 1] == "5 others: 0 differ");
  CHECK(lines.back() == "0 of 10 differ: 0 ÷ 10 = 0");
}

} // namespace
} // namespace knn
