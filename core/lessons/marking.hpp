// Whether an answer is right or a goal is reached, and what to say about it.
#pragma once

#include "lessons/lesson.hpp"
#include "lessons/variables.hpp"

namespace knn::inline lessons {

/// Every variable that the step's texts and its challenge need.
VariableNames variables_of(const Step& step);

/// Those without which the challenge cannot be marked.
VariableNames variables_to_mark(const Challenge& challenge);

/// The error is for a challenge that no answer could meet on the scene that `variables` are of.
Status check_markable(const Challenge& challenge, const LessonVariables& variables);

/// What the builder checks of each step of a `finished_lesson` before it is shared: a variable that
/// the scene lacks, and a goal that asks for the impossible. It does not search for a solution, but
/// may fit a model. A lesson that is opened is not held to this, since its student can skip a step.
Status check_feasible(const Step& step);
/// The same with `variables_of` the step, measured on its scene.
Status check_feasible(const Step& step, const LessonVariables& variables);

/// The bound, if it is written as a number. "90%" is 0.9, or 90 for a variable that is a
/// percentage.
std::optional<double> written_bound(const Condition& condition);

/// `variables` has a value for each that the condition names.
bool holds(const Condition& condition, const LessonVariables& variables);

/// The answers to pick from. Empty for a challenge that is typed or done.
std::vector<std::string> options_of(const Challenge& challenge, const Scene& scene,
                                    const LessonVariables& variables);

struct Mark {
  bool right = false;
  /// What the student gave, or for a goal the variables that they reached.
  std::string answer;
  std::string feedback;

  bool operator==(const Mark&) const = default;
};

/// `given` is one of `options_of` or what was typed, and plays no part in a goal. `variables` are
/// `variables_of` the step, measured on the student's scene. The error is for an answer that cannot
/// be marked, such as a blank one, and does not count as a try.
Result<Mark> mark(const Challenge& challenge, std::string_view given,
                  const LessonVariables& variables);

/// As `mark`, for the copy that a student has. Without a key, any sound answer counts as `right`.
Result<Mark> respond(Marking marking, const Challenge& challenge, std::string_view given,
                     const LessonVariables& variables);

/// Which of the challenge's own options reads as `given`.
std::optional<std::size_t> choice_of(const Challenge& challenge, std::string_view given,
                                     const LessonVariables& variables);

/// An answer that was kept, as it reads now: a choice's text follows the language and the scene.
std::string answer_now(const Challenge& challenge, const std::string& answer,
                       std::optional<std::size_t> choice, const LessonVariables& variables);

/// The answer that was stored for a goal, which is English, in the reader's language.
std::string shown_goal_answer(Marking marking, const Challenge& goal, std::string stored);

} // namespace knn::inline lessons
