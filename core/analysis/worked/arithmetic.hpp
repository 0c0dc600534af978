// Sums written out for a student to check on paper. Each line is computed from the rounded numbers
// that it shows, so it holds to its last digit.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline analysis {

/// "softness: 4.2 − 3.912 = 0.288".
struct WorkedLine {
  /// May be empty.
  std::string label;
  /// Expressions that each give the result, the fullest first. None where there are too many terms.
  std::vector<std::string> forms;
  std::string result;

  /// Without the label.
  std::string equation() const;
  /// The same with only the first form.
  std::string short_equation() const;
};

struct WorkedStep {
  std::string title;
  /// The formula, or a sentence. May be empty.
  std::string rule;
  std::vector<WorkedLine> lines;
};

/// A number as it is written, and the value that the writing stands for.
struct Written {
  std::string text;
  double value = 0;

  /// In brackets if it is negative, for use after an operator or before a power.
  std::string operand() const;
};

/// Rounded to significant digits, halves away from 0, with a true minus sign.
Written written(double value, int digits);
/// A cell or a setting: whole if it is short, and otherwise rounded.
Written written_datum(double value, int digits);

std::string joined(std::span<const std::string> terms, std::string_view between);

/// Steps worked with some number of digits.
struct Working {
  std::vector<WorkedStep> steps;
  /// How far rounding has taken the result from the model's own. 0 if they are written alike.
  double miss = 0;

  /// Takes in the miss of a value that should be `truth` to so many digits.
  void compare(double value, double truth, int digits);
};

/// The working with the fewest digits, from `least` up, that arrives at the model's result, or else
/// the one that comes closest.
std::vector<WorkedStep> with_enough_digits(int least, const std::function<Working(int)>& work);

} // namespace knn::inline analysis
